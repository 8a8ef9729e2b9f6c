//! What a journal tells, sorted by whom it happened to.

use std::collections::BTreeMap;

use ff_horror::{
    journal::format::{Area, Header, Place},
    settings::Side,
    units::Seconds,
};
use serde_json::{Map, Value as Json};

use super::Timeline;

/// Where a player is in [`Night::players`].
pub type PlayerIndex = usize;

/// All of a night but the director's decisions, of which a replay has its own.
#[derive(Debug, Default)]
pub struct Night {
    /// The journal's first line.
    pub header: Header,
    /// The time of the first record.
    pub start: Seconds,
    /// The time of the last.
    pub end: Seconds,
    /// The last values of each section.
    pub settings: BTreeMap<String, Map<String, Json>>,
    /// In the order in which they first joined.
    pub players: Vec<Player>,
    /// By name.
    pub squads: Vec<Squad>,
    /// In the order of time.
    pub hordes: Vec<Horde>,
    /// By id, and by whether it is a safe area.
    pub areas: BTreeMap<(String, bool), Timeline<Area>>,
    /// What a reader should know of the journal itself, as sentences.
    pub notes: Vec<String>,
}

/// One person, however often they joined.
#[derive(Debug, Default)]
pub struct Player {
    /// The last that they had.
    pub name: String,
    /// Where the squad that they spent most time in is in [`Night::squads`].
    pub squad: usize,
    /// The name and side of their group, while they were on the server.
    pub groups: Timeline<(String, Side)>,
    /// Where they were. There is no place while they were away.
    pub path: Timeline<Place>,
    /// In the order of time.
    pub deaths: Vec<Death>,
    /// When gas wounded them, and how often.
    pub wounds: Vec<(Seconds, u32)>,
    /// When they were warned of a supply, and how long it had left.
    pub supply_warnings: Vec<(Seconds, Seconds)>,
}

impl Player {
    /// In the whole night.
    pub fn wound_count(&self) -> u64 {
        self.wounds.iter().map(|(_, count)| u64::from(*count)).sum()
    }
}

/// One death, and the way back.
#[derive(Debug, Default)]
pub struct Death {
    /// When they died.
    pub time: Seconds,
    /// When they came back or left, or else the end of the night.
    pub until: Seconds,
    /// It goes on with the death before it, after a rejoin, and does not count as another.
    pub is_resumed: bool,
    /// They came back.
    pub has_returned: bool,
    /// As the journal words it.
    pub cause: String,
    /// Where.
    pub at: Place,
    /// When the body was shielded, and by which player.
    pub shield: Option<(Seconds, Option<String>)>,
    /// Empty without soul respawn.
    pub phases: Timeline<String>,
}

impl Death {
    /// How long they were dead.
    pub fn length(&self) -> Seconds {
        self.until - self.time
    }

    /// How long the soul was in its body with no shield.
    pub fn shield_wait(&self) -> Seconds {
        let shielded = self.shield.as_ref().map_or(self.until, |(time, _)| *time);
        let waiting = self.phases.between(self.time, shielded);
        let waiting = waiting.filter(|span| span.value == "wake");
        waiting.map(|span| span.length()).sum()
    }
}

/// The players who spent most of their night in one group.
#[derive(Debug)]
pub struct Squad {
    /// The group's name, with its side if two groups have the same.
    pub name: String,
    /// Never empty.
    pub players: Vec<PlayerIndex>,
}

/// A horde, as it was spawned.
#[derive(Debug)]
pub struct Horde {
    /// When.
    pub time: Seconds,
    /// How many units it had.
    pub units: u32,
    /// Where it appeared.
    pub at: Place,
    /// Whom it hunted.
    pub players: Vec<PlayerIndex>,
}

impl Night {
    /// A setting's last value, or null if the journal lacks it.
    pub fn setting(&self, section: &str, key: &str) -> &Json {
        let value = self
            .settings
            .get(section)
            .and_then(|values| values.get(key));
        value.unwrap_or(&Json::Null)
    }

    /// The hordes that hunted any of these players.
    pub fn hordes_of(&self, players: &[PlayerIndex]) -> impl Iterator<Item = &Horde> {
        let is_meant = |horde: &&Horde| horde.players.iter().any(|it| players.contains(it));
        self.hordes.iter().filter(is_meant)
    }
}
