use serde_json::Value as Json;

use super::{Callback, Choice, Flag, Heading, Kind, Names, Number, Personal, Shape, Whole};
use crate::{
    WarningKind, Warnings,
    units::{Metres, Seconds},
};

/// How a player fills the wake bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WakeMode {
    /// By pressing the key again and again.
    Mash,
    /// By holding it down.
    Hold,
    /// With no key.
    Automatic,
}

const WAKE_MODES: Choice<WakeMode> = Choice(&[
    ("mash", WakeMode::Mash),
    ("hold", WakeMode::Hold),
    ("automatic", WakeMode::Automatic),
]);

/// Who shares a stock of lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LivesScope {
    /// Nobody: each player has their own.
    Player,
    /// The players of a group.
    Group,
    /// The players of a side.
    Side,
}

const LIVES_SCOPES: Choice<LivesScope> = Choice(&[
    ("player", LivesScope::Player),
    ("group", LivesScope::Group),
    ("side", LivesScope::Side),
]);

/// Whose absence makes a wipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WipeScope {
    /// Every player of the side.
    Side,
    /// Those of the group.
    Group,
    /// Those of the side within `helpRadius`.
    Nearby,
}

const WIPE_SCOPES: Choice<WipeScope> = Choice(&[
    ("side", WipeScope::Side),
    ("group", WipeScope::Group),
    ("nearby", WipeScope::Nearby),
]);

/// How radio mods treat a soul.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadVoice {
    /// By their own rules.
    Unchanged,
    /// As a spectator, from death to return.
    Spectator,
}

const DEAD_VOICES: Choice<DeadVoice> = Choice(&[
    ("unchanged", DeadVoice::Unchanged),
    ("spectator", DeadVoice::Spectator),
]);

/// A count, or -1 for no limit.
struct Limit(Number);

impl Limit {
    const fn up_to(max: f64) -> Self {
        Self(Number {
            is_whole: true,
            ..Number::new(-1.0, -1.0, max, "")
        })
    }
}

impl Kind for Limit {
    type Value = Option<u32>;
    fn initial(&self) -> Option<u32> {
        None
    }
    fn read(&self, value: &Json, path: &str, warnings: &mut Warnings) -> Option<Option<u32>> {
        let given = self.0.read(value, path, warnings)?;
        let count = given.round();
        if count != given {
            let text = format!("{given} is not a whole number, so {} is used", count as i32);
            warnings.add(WarningKind::BadValue, path, text);
        }
        Some((count >= 0.0).then_some(count as u32))
    }
    fn shape(&self) -> Shape {
        self.0.shape()
    }
}

crate::settings! {
    pub struct SoulSettings for Heading { name: "soul", title: "Soul respawn", prefix: "FF_horror_" };

    /// While off, a mission with the `FF_Horror_Soul` template respawns its dead at once.
    enabled: bool = "enabled", "Enabled", Flag(true);
    /// `night` sets the values of the Night column.
    preset: super::Preset = "preset", "Preset", super::Preset::CHOICE;
    /// Has the server write a journal of all three systems, for `ff-rehearse debrief`. Any one config may ask for it.
    journal: bool = "journal", "Journal", Flag(false), night true;
    /// The new unit gets the gear of the dead one, and the old body is deleted.
    keep_loadout: bool = "keepLoadout", "Keep the loadout", Flag(true);
    /// How many times a player may come back. -1 is no limit. The server's value counts.
    lives: Option<u32> = "lives", "Lives", Limit::up_to(1000.0);
    /// Who shares those lives. The server's value counts.
    lives_scope: LivesScope = "livesScope", "Lives are shared by", LIVES_SCOPES;
    /// A player who quits while dead is dead again on rejoining, at the same place and with the same gear. The server's value counts.
    remember_dead: bool = "rememberDead", "Remember the dead", Flag(false), night true;
    /// With `spectator`, TFAR and ACRE treat the soul as a spectator from death to return.
    dead_voice: DeadVoice = "deadVoice", "Voice of the dead", DEAD_VOICES, night "spectator";

    /// The DIK code of the key that fills the wake bar; 57 is Space. A key bound under Configure Addons replaces it.
    wake_key: u32 = "wakeKey", "Wake key", Personal(Whole::new(57, 1, 255, ""));
    /// Whether the wake key is pressed again and again, held down, or not needed.
    wake_mode: WakeMode = "wakeMode", "Waking", Personal(WAKE_MODES);
    /// The camera stands by the body and does not circle it.
    still_camera: bool = "stillCamera", "Still camera", Personal(Flag(false));
    /// Fades are black and not white.
    dim_flash: bool = "dimFlash", "Dim flash", Personal(Flag(false));

    /// The progress at which the soul wakes.
    wake_goal: f64 = "wakeGoal", "Wake goal", Number::new(100.0, 1.0, 1000.0, "");
    /// The progress that one press gives.
    wake_per_press: f64 = "wakePerPress", "Progress for a press", Number::new(5.0, 0.1, 1000.0, "");
    /// Presses beyond this rate do not count.
    max_press_rate: f64 = "maxPressRate", "Fastest pressing", Number::new(8.0, 1.0, 30.0, "1/s");
    /// The rate of presses that holding and automatic waking count as.
    assisted_press_rate: f64 = "assistedPressRate", "Assisted pressing", Number::new(4.0, 1.0, 30.0, "1/s");
    /// The progress that the bar always loses.
    wake_decay: f64 = "wakeDecay", "Decay", Number::new(4.0, 0.0, 100.0, "1/s");
    /// Without a shield, the bar also loses this much times its filled share.
    unshielded_decay: f64 = "unshieldedDecay", "Decay without a shield", Number::new(40.0, 0.0, 1000.0, "1/s");
    /// The share of the bar that can be filled without a shield.
    unshielded_cap: f64 = "unshieldedCap", "Cap without a shield", Number::new(0.3, 0.0, 1.0, "");
    /// Waking turns automatic when a shielded player sends no key event for this long.
    no_keys_timeout: Seconds = "noKeysTimeout", "Wait for keys", Number::new(10.0, 1.0, 600.0, "s");

    /// How near to the body a helper must be.
    shield_distance: Metres = "shieldDistance", "Shield distance", Number::new(5.0, 1.0, 50.0, "m");
    /// Living players see a mark on each body within this distance that awaits a shield. 0 shows none.
    marker_distance: Metres = "markerDistance", "Marker distance", Number::new(50.0, 0.0, 1000.0, "m");
    /// A body counts as shielded after this long with no player in `wipeScope` who could help.
    wipe_timeout: Seconds = "wipeTimeout", "Wipe timeout", Number::new(30.0, 0.0, 3600.0, "s");
    /// Whose absence runs `wipeTimeout`: the side's players, the group's, or the side's within `helpRadius`.
    wipe_scope: WipeScope = "wipeScope", "Wipe scope", WIPE_SCOPES, night "nearby";
    /// Under the wipe scope `nearby`, a friend farther than this from the body cannot help.
    help_radius: Metres = "helpRadius", "Help radius", Number::new(500.0, 1.0, 50000.0, "m");
    /// An unshielded soul can watch through living friends, and is called back by the shield.
    watch_while_waiting: bool = "watchWhileWaiting", "Watch while waiting", Flag(false), night true;
    /// A body counts as shielded this long after death. 0 is never.
    unshielded_timeout: Seconds = "unshieldedTimeout", "Unshielded timeout", Number::new(0.0, 0.0, 3600.0, "s"), night 240;
    /// A body that is out of reach (hidden, in a vehicle, deep under the sea or unknown to the server) counts as shielded after this long. 0 is never.
    unreachable_timeout: Seconds = "unreachableTimeout", "Unreachable body timeout", Number::new(300.0, 0.0, 3600.0, "s");

    /// How far from the body the camera circles.
    orbit_radius: Metres = "orbitRadius", "Camera radius", Number::new(3.0, 0.5, 50.0, "m");
    /// How high above the body the camera circles.
    orbit_height: Metres = "orbitHeight", "Camera height", Number::new(1.8, 0.0, 50.0, "m");
    /// How fast the camera circles.
    orbit_speed: f64 = "orbitSpeed", "Camera speed", Number::new(1.8, 0.0, 10.0, "rad/s");
    /// How far the orb rises from the body.
    rise_height: Metres = "riseHeight", "Rise height", Number::new(1.2, 0.0, 50.0, "m");
    /// How long the orb takes to rise.
    rise_seconds: Seconds = "riseSeconds", "Rise time", Number::new(3.0, 0.1, 60.0, "s");
    /// How long the orb takes to settle on its destination.
    arrival_seconds: Seconds = "arrivalSeconds", "Arrival time", Number::new(2.0, 0.1, 60.0, "s");

    /// Class or model file names of the objects that a soul can fly to. With none and no altar, the map's churches, chapels and crosses serve.
    destination_classes: Vec<String> = "destinationClasses", "Destination classes", Names(&[]);
    /// How far from the orb destinations are looked for.
    search_radius: Metres = "searchRadius", "Search radius", Number::new(500.0, 1.0, 5000.0, "m");
    /// With no destination within `searchRadius`, the nearest altar counts at any distance.
    far_altars: bool = "farAltars", "Far altars", Flag(false), night true;
    /// The orb cannot get farther from the nearest destination than it began, plus this. 0 is no leash.
    leash_slack: Metres = "leashSlack", "Leash slack", Number::new(0.0, 0.0, 5000.0, "m"), night 150;
    /// The time between searches.
    search_interval: Seconds = "searchInterval", "Search interval", Number::new(1.0, 0.25, 30.0, "s");
    /// The orb must get this far from its start before it can arrive.
    departure_distance: Metres = "departureDistance", "Departure distance", Number::new(3.0, 0.0, 100.0, "m");
    /// The orb arrives this near to a position, or to an object's bounding box.
    arrival_distance: Metres = "arrivalDistance", "Arrival distance", Number::new(3.0, 0.5, 100.0, "m");
    /// Lines point from the orb to the nearest destinations.
    show_lines: bool = "showLines", "Show lines", Flag(true);
    /// After this long with no destination in reach, the player respawns where they died.
    no_candidate_timeout: Seconds = "noCandidateTimeout", "Wait for a destination", Number::new(60.0, 1.0, 3600.0, "s");
    /// After this long without arriving, the nearest destination is taken.
    seek_timeout: Seconds = "seekTimeout", "Seek timeout", Number::new(180.0, 1.0, 3600.0, "s");

    /// A callback that takes longer is ended and skipped.
    callback_timeout: Seconds = "callbackTimeout", "Callback timeout", Number::new(10.0, 0.5, 120.0, "s");
    /// Gets `[state, orbPosition]` and returns objects or positions, in place of the built-in search.
    find_destinations: bool = "findDestinations", "Find destinations", Callback;
    /// Gets `[state, position]` once the orb has settled.
    on_destination: bool = "onDestination", "On destination", Callback;
    /// Gets `[state, position]`, and may return another position or an object to respawn at.
    resolve_spawn: bool = "resolveSpawn", "Resolve the spawn", Callback;
    /// Gets `[unit, state]` once the new unit has its place and gear.
    on_respawn: bool = "onRespawn", "On respawn", Callback;
}
