//! The journal's lines, as `docs/debrief.md` states them.
//!
//! Users keep these files, so every later release must read them. A new record, or a new field with
//! a default, is allowed. Any other change needs a new [`FORMAT`], and a reader for the old one.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use crate::{
    settings::{Mood, Side},
    units::{MachineId, Metres, Seconds},
};

/// The version of the format that this release writes.
pub const FORMAT: u32 = 1;
/// What the first line's `journal` says.
pub const SIGNATURE: &str = "ff_horror";

/// The first line.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Header {
    /// Always [`SIGNATURE`].
    pub journal: String,
    /// The version of the format.
    pub format: u32,
    /// The release of the mod that wrote it.
    pub release: String,
    /// The mission's name.
    pub mission: String,
    /// The terrain's name.
    pub world: String,
    /// When the file was begun, in UTC.
    pub started: String,
}

/// Every other line.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Line {
    /// The mission's time, to about a second.
    pub t: Seconds,
    /// What happened then.
    #[serde(flatten)]
    pub record: Record,
}

/// Whole metres east and north.
pub type Place = [i32; 2];

/// Something that happened. A player is named by their machine, so by another id after a rejoin.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Record {
    /// The server's settings of one system, from now on.
    Settings {
        /// `soul`, `cbrn` or `director`.
        section: String,
        /// By key.
        values: Map<String, Json>,
    },
    /// A player has joined, or has another name or squad.
    Player(Identity),
    /// A player has gone.
    Left {
        /// Who.
        player: MachineId,
    },
    /// Where the players are.
    Positions {
        /// Each player, and their metres east and north.
        of: Vec<(MachineId, i32, i32)>,
    },
    /// The director starts.
    Director {
        /// Of its random choices.
        seed: u64,
        /// What it goes on from, if it ran before. Only the release that wrote this is sure to read it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        resume: Option<Json>,
    },
    /// The director has learnt how long some tracks are.
    Tracks {
        /// By class; 0 for one that the server lacks.
        lengths: Vec<(String, Seconds)>,
    },
    /// The director is told what has happened since its last step.
    Step(Box<Step>),
    /// An audience has formed, or something about it has changed.
    Audience(Audience),
    /// An audience is no more.
    AudienceEnded {
        /// Which.
        audience: u32,
    },
    /// The audiences whose numbers have changed.
    Levels {
        /// Each audience, and its threat, gunfire charge and intensity.
        of: Vec<(u32, u8, u8, u8)>,
    },
    /// A horde has been spawned.
    Horde(Horde),
    /// A zone, cloud or safe area has appeared, moved or changed.
    Area(Area),
    /// It is gone.
    AreaRemoved {
        /// As in its [`Area`].
        id: String,
        /// Likewise.
        #[serde(default, skip_serializing_if = "is_default")]
        safe: bool,
    },
    /// Gas has wounded a player.
    Wounds {
        /// Who.
        player: MachineId,
        /// How often.
        count: u32,
    },
    /// A player was warned of a low supply.
    Supply {
        /// Who.
        player: MachineId,
        /// `filter` or `air`.
        supply: String,
        /// What is left of it.
        left: Seconds,
    },
    /// A player has died.
    Death {
        /// Who.
        player: MachineId,
        /// The killer's name or class, `gas`, ACE's word for it, or `unknown`.
        cause: String,
        /// Where.
        at: Place,
        /// It is no new death: they quit while dead, and have joined again.
        #[serde(default, skip_serializing_if = "is_default")]
        resumed: bool,
    },
    /// A dead player's soul has entered a phase.
    Soul {
        /// Whose.
        player: MachineId,
        /// As missions see it.
        phase: String,
    },
    /// A dead player's body was shielded.
    Shield {
        /// Whose.
        player: MachineId,
        /// The helper's name. There is none for Zeus or a timeout.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by: Option<String>,
    },
    /// A dead player is back.
    Return {
        /// Who.
        player: MachineId,
    },
    /// The last line, unless the server was shut down or crashed.
    End {
        /// `ended`, `off` or `limit`.
        reason: String,
    },
    /// A record that a later release has added.
    #[serde(other)]
    Unknown,
}

/// Who a player is.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Identity {
    /// Their machine.
    pub player: MachineId,
    /// Counts the people in this journal from 0. It stays the same after a rejoin.
    pub person: usize,
    /// As the game shows it.
    pub name: String,
    /// Their group's name.
    pub squad: String,
    /// Their group's side.
    pub side: Side,
}

/// One step of the director. Any of the first five lists that is left out is as in the step before.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Step {
    /// The time since the step before.
    pub dt: Seconds,
    /// The players who are in play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub living: Option<Vec<MachineId>>,
    /// Those who are dead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dead: Option<Vec<MachineId>>,
    /// Those who are hidden.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hidden: Option<Vec<MachineId>>,
    /// Those of the living who are unconscious.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub down: Option<Vec<MachineId>>,
    /// Those of the living who have any of the game's damage, with it in percent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damaged: Option<Vec<(MachineId, f64)>>,
    /// Each player, and their metres east, north and up. Not every step is told these.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub places: Option<Vec<(MachineId, f64, f64, f64)>>,
    /// Those of them whose group is new, with a key that all in the group share.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<(MachineId, String)>,
    /// The wounds that ACE has dealt, in percent.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wounds: Vec<(MachineId, f64)>,
    /// The players who were killed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub deaths: Vec<MachineId>,
    /// The players whom a new horde hunts.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hunted: Vec<MachineId>,
    /// The audiences whose horde did not come, each with the cause.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub failures: Vec<(u32, String)>,
    /// Who is out of a horde's reach: in the `air`, on `water` or in a `sanctuary`. Only a step that
    /// may send a horde is told this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unreachable: Option<Vec<(MachineId, String)>>,
    /// The reports that came in.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reports: Vec<Report>,
    /// What Zeus or a script asked for, as `FFATM_fnc_zeusRequest` takes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<Vec<Json>>,
    /// Whom that is for, if not for everyone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Vec<MachineId>>,
}

/// A sensor's report: the player, their side, the report's age, the players in their crowd, and
/// then enemies, aware enemies, weighted danger, shots a second, new shots and close enemies.
pub type Report = (MachineId, Side, Seconds, u32, [f64; 6]);

/// What the director has decided for some players.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Audience {
    /// Its id.
    pub audience: u32,
    /// Its members.
    pub players: Vec<MachineId>,
    /// The mood in force.
    pub mood: Mood,
    /// What decides it: `auto`, `horde`, `forced` or `priority`.
    pub source: String,
    /// The key of the track that is heard. There is none in silence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub track: Option<String>,
    /// `build`, `peak`, `fade` or `rest`. There is none while pacing is off.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pace: Option<String>,
    /// A horde is due.
    #[serde(skip_serializing_if = "is_default")]
    pub due: bool,
}

/// A horde, as it was spawned.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Horde {
    /// The pool that its classes came from.
    pub pool: String,
    /// How many units it has.
    pub units: u32,
    /// Where it appeared.
    pub at: Place,
    /// Whom it hunts.
    pub players: Vec<MachineId>,
}

/// A part of the gas field, as it is now.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Area {
    /// A zone and a safe area may have the same one.
    pub id: String,
    /// It is a safe area.
    #[serde(skip_serializing_if = "is_default")]
    pub safe: bool,
    /// Its centre.
    pub at: Place,
    /// For a safe area, the first of its two half widths.
    pub radius: Metres,
    /// A safe area's other half width, its angle in degrees, and whether it is a rectangle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shape: Option<(Metres, f64, bool)>,
    /// A zone's agent.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub agent: String,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
