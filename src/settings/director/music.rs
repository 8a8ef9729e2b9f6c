//! The moods, and the settings that say which music goes with each.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::{
    Warnings,
    settings::{Kind, OptionalNumber, Record, Shape, describe},
    units::Seconds,
};

/// In `extraTracks`, and in each pool.
pub const MOST_TRACKS: usize = 500;
/// Keeps every reply that names tracks or classes within the boundary's limit.
const LONGEST_NAME: usize = 100;

/// How tense the music is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mood {
    /// No threat.
    #[default]
    Quiet,
    /// Enemies or gunfire are near.
    Tension,
    /// A fight.
    Combat,
}

impl Mood {
    /// From the lowest up.
    pub const ALL: [Self; 3] = [Self::Quiet, Self::Tension, Self::Combat];

    /// As users write it.
    pub fn name(self) -> &'static str {
        ["quiet", "tension", "combat"][self as usize]
    }

    /// Its pool, unless the mission gives another.
    pub fn base_game_tracks(self) -> &'static [&'static str] {
        match self {
            Self::Quiet => &[
                "AmbientTrack03_F",
                "BackgroundTrack01_F",
                "BackgroundTrack01a_F",
                "BackgroundTrack02_F_EPC",
                "BackgroundTrack03_F_EPC",
                "LeadTrack01_F_EPC",
                "EventTrack03_F_EPC",
            ],
            Self::Tension => &[
                "AmbientTrack04_F",
                "AmbientTrack04a_F",
                "AmbientTrack01_F",
                "AmbientTrack01a_F",
                "LeadTrack06_F",
                "AmbientTrack01_F_EPB",
                "BackgroundTrack01_F_EPB",
                "BackgroundTrack01_F_EPC",
                "BackgroundTrack04_F_EPC",
                "LeadTrack03_F_EPC",
            ],
            Self::Combat => &[
                "LeadTrack03_F",
                "LeadTrack04_F",
                "LeadTrack04a_F",
                "LeadTrack05_F",
                "BackgroundTrack03_F",
                "LeadTrack02_F_EPB",
                "LeadTrack04_F_EPC",
                "LeadTrack05_F_EPC",
            ],
        }
    }
}

/// A track that a mission adds to the catalog.
#[derive(Clone, Debug, PartialEq)]
pub struct ExtraTrack {
    /// What pools and requests call it.
    pub key: String,
    /// Its class in CfgMusic.
    pub class: String,
    /// In place of CfgMusic's.
    pub duration: Option<Seconds>,
}

/// Track keys, by mood.
#[derive(Clone, Debug, PartialEq)]
pub struct MoodPools([Vec<String>; 3]);

impl MoodPools {
    /// The keys in one mood's pool.
    pub fn of(&self, mood: Mood) -> &[String] {
        &self.0[mood as usize]
    }
}

pub(super) fn custom(expected: &'static str, default: &str) -> Shape {
    let default = default.into();
    Shape::Custom { expected, default }
}

/// The good items of a list, with a warning for whatever is past `most`.
pub(super) fn read_list<T>(
    items: &[Json],
    most: usize,
    path: &str,
    warnings: &mut Warnings,
    mut read: impl FnMut(&Json, &str, &mut Warnings) -> Option<T>,
) -> Vec<T> {
    if items.len() > most {
        let count = items.len();
        warnings.add(
            crate::WarningKind::OverLimit,
            path,
            format!("{count} entries are over the limit of {most}; the rest are left out"),
        );
    }
    let items = items.iter().take(most).enumerate();
    items
        .filter_map(|(index, item)| read(item, &format!("{path}[{index}]"), warnings))
        .collect()
}

/// A key or a class name, in the case that it was written in.
pub(super) struct Name;

impl Name {
    pub fn clean(text: &str) -> Option<String> {
        let name = text.trim();
        let fits = (1..=LONGEST_NAME).contains(&name.len());
        (fits && !name.contains(char::is_control)).then(|| name.into())
    }
}

impl Kind for Name {
    type Value = String;
    fn initial(&self) -> String {
        String::new()
    }
    fn read(&self, value: &Json, _: &str, _: &mut Warnings) -> Option<String> {
        Self::clean(value.as_str()?)
    }
    fn shape(&self) -> Shape {
        custom("a name of 1 to 100 bytes", "\"\"")
    }
}

/// One key alone needs no array.
struct Keys;

impl Kind for Keys {
    type Value = Vec<String>;
    fn initial(&self) -> Vec<String> {
        Vec::new()
    }
    fn read(&self, value: &Json, path: &str, warnings: &mut Warnings) -> Option<Vec<String>> {
        if let Some(key) = value.as_str() {
            return Some(vec![Name::clean(key)?]);
        }
        let key = |item: &Json, path: &str, warnings: &mut Warnings| {
            let key = Name.read(item, path, warnings);
            if key.is_none() {
                let (expected, got) = (Name.shape().expected(), describe(item));
                warnings.add(
                    crate::WarningKind::BadValue,
                    path,
                    format!("expected {expected}, got {got}"),
                );
            }
            key
        };
        Some(read_list(
            value.as_array()?,
            MOST_TRACKS,
            path,
            warnings,
            key,
        ))
    }
    fn shape(&self) -> Shape {
        custom("an array of track keys", "[]")
    }
}

pub(super) struct Tracks;

impl Kind for Tracks {
    type Value = Vec<ExtraTrack>;
    fn initial(&self) -> Vec<ExtraTrack> {
        Vec::new()
    }
    fn read(&self, value: &Json, path: &str, warnings: &mut Warnings) -> Option<Vec<ExtraTrack>> {
        let track = |item: &Json, path: &str, warnings: &mut Warnings| {
            Record::read(item, path, warnings, |record| {
                let key = record.required("key", &Name);
                let class = record.required("class", &Name);
                let duration = record.optional("duration", &OptionalNumber::new(1.0, 86400.0, "s"));
                Some(ExtraTrack {
                    key: key?,
                    class: class?,
                    duration: duration.flatten().map(Seconds),
                })
            })
        };
        Some(read_list(
            value.as_array()?,
            MOST_TRACKS,
            path,
            warnings,
            track,
        ))
    }
    fn shape(&self) -> Shape {
        custom("an array of tracks", "[]")
    }
}

pub(super) struct Pools;

impl Kind for Pools {
    type Value = MoodPools;
    fn initial(&self) -> MoodPools {
        let keys = |mood: Mood| {
            mood.base_game_tracks()
                .iter()
                .map(|&key| key.into())
                .collect()
        };
        MoodPools(Mood::ALL.map(keys))
    }
    fn read(&self, value: &Json, path: &str, warnings: &mut Warnings) -> Option<MoodPools> {
        Record::entries(value)?;
        Record::read(value, path, warnings, |record| {
            let mut pools = self.initial();
            for mood in Mood::ALL {
                if let Some(keys) = record.optional(mood.name(), &Keys) {
                    pools.0[mood as usize] = keys;
                }
            }
            Some(pools)
        })
    }
    fn shape(&self) -> Shape {
        custom("a HashMap of track keys by mood", "createHashMap")
    }
}
