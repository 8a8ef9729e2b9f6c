//! The hordes' settings: named pools of weighted classes, and the choices.

use serde::Serialize;
use serde_json::Value as Json;

use super::music::{Name, custom};
use crate::{
    WarningKind, Warnings,
    settings::{Choice, Kind, Record, Shape, describe},
};

const MOST_POOLS: usize = 100;
/// So many of the longest class names fit in one reply.
const MOST_CLASSES: usize = 64;
const HEAVIEST: f64 = 1e6;

const WBK: [(&str, &[(&str, u32)]); 3] = [
    (
        "default",
        &[
            ("Zombie_O_Walker_Civ", 5),
            ("Zombie_O_Shambler_Civ", 3),
            ("Zombie_O_RC_Civ", 2),
            ("Zombie_O_RA_Civ", 1),
            ("Zombie_O_Crawler_Civ", 1),
        ],
    ),
    (
        "walkers",
        &[("Zombie_O_Walker_Civ", 2), ("Zombie_O_Shambler_Civ", 1)],
    ),
    ("runners", &[("Zombie_O_RA_Civ", 1), ("Zombie_O_RC_Civ", 1)]),
];

/// When a horde's music starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HordeCue {
    /// When it is spawned.
    Spawn,
    /// When it is near a player, or is hurt.
    Contact,
}

impl HordeCue {
    pub(super) const CHOICE: Choice<Self> =
        Choice(&[("spawn", Self::Spawn), ("contact", Self::Contact)]);
}

/// What may hide a horde as it appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HordeApproach {
    /// Cover and distance.
    Hidden,
    /// Also the players' backs, darkness and fog.
    Behind,
}

impl HordeApproach {
    pub(super) const CHOICE: Choice<Self> =
        Choice(&[("hidden", Self::Hidden), ("behind", Self::Behind)]);
}

/// Which machine creates a horde's units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HordeOwner {
    /// Always the server.
    Server,
    /// A headless client, where there is one.
    Headless,
}

impl HordeOwner {
    pub(super) const CHOICE: Choice<Self> =
        Choice(&[("server", Self::Server), ("headless", Self::Headless)]);
}

/// The classes from which a horde is drawn.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HordePool {
    /// As the mission spelt it.
    pub name: String,
    /// Each with a weight above 0.
    pub classes: Vec<(String, f64)>,
}

impl HordePool {
    /// Letter case does not matter.
    pub fn is_named(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }
}

pub(super) struct HordePools;

impl Kind for HordePools {
    type Value = Vec<HordePool>;

    fn initial(&self) -> Vec<HordePool> {
        let pool = |(name, classes): (&str, &[(&str, u32)])| HordePool {
            name: name.into(),
            classes: classes
                .iter()
                .map(|&(class, weight)| (class.into(), weight.into()))
                .collect(),
        };
        WBK.map(pool).into()
    }

    fn read(&self, value: &Json, path: &str, warnings: &mut Warnings) -> Option<Vec<HordePool>> {
        let mut entries = Record::entries(value)?;
        cut(&mut entries, MOST_POOLS, "pools", path, warnings);
        let pool = |(name, classes): (&str, &Json)| {
            let Some(name) = Name::clean(name) else {
                warnings.add(
                    WarningKind::BadValue,
                    path,
                    "a pool needs a name of 1 to 100 bytes",
                );
                return None;
            };
            let classes = read_classes(classes, &format!("{path}.{name}"), warnings);
            Some(HordePool { name, classes })
        };
        // Of two pools with one name the later counts, as in a HashMap.
        let mut pools = Vec::<HordePool>::new();
        for pool in entries.into_iter().filter_map(pool) {
            pools.retain(|earlier| !earlier.is_named(&pool.name));
            pools.push(pool);
        }
        Some(pools)
    }

    fn shape(&self) -> Shape {
        let default = serde_json::json!(WBK).to_string().replace(',', ", ");
        custom("a HashMap of weighted classes by pool name", &default)
    }
}

fn cut<T>(items: &mut Vec<T>, most: usize, what: &str, path: &str, warnings: &mut Warnings) {
    if items.len() > most {
        let count = items.len();
        warnings.add(
            WarningKind::OverLimit,
            path,
            format!("{count} {what} are over the limit of {most}; the rest are left out"),
        );
        items.truncate(most);
    }
}

/// Takes a HashMap of weights, or an array of classes and `[class, weight]` pairs. A number after a
/// class is its weight too, as for `selectRandomWeighted`.
fn read_classes(value: &Json, path: &str, warnings: &mut Warnings) -> Vec<(String, f64)> {
    let one = Json::from(1);
    let mut warn = |got: &Json| {
        let got = describe(got);
        warnings.add(
            WarningKind::BadValue,
            path,
            format!("expected a class name with a weight from 0 to {HEAVIEST}, got {got}"),
        );
    };
    let mut given = Record::entries(value).unwrap_or_default();
    if given.is_empty() && value.as_object().is_none_or(|map| !map.is_empty()) {
        let items = value
            .as_array()
            .map_or(std::slice::from_ref(value), Vec::as_slice);
        let mut items = items.iter().peekable();
        while let Some(item) = items.next() {
            match (item, item.as_array().map(Vec::as_slice)) {
                (Json::String(class), _) => {
                    given.push((
                        class,
                        items.next_if(|next| next.is_number()).unwrap_or(&one),
                    ));
                }
                (_, Some([Json::String(class), weight])) => given.push((class, weight)),
                _ => warn(item),
            }
        }
    }

    let mut classes = Vec::new();
    for (class, weight) in given {
        let is_class = |name: &String| {
            name.chars()
                .all(|it| it.is_ascii_alphanumeric() || it == '_')
        };
        let share = weight
            .as_f64()
            .filter(|share| (0.0..=HEAVIEST).contains(share));
        match (Name::clean(class).filter(is_class), share) {
            (Some(_), Some(0.0)) => {}
            (Some(class), Some(share)) => classes.push((class, share)),
            _ => warn(&serde_json::json!([class, weight])),
        }
    }
    cut(&mut classes, MOST_CLASSES, "classes", path, warnings);
    classes
}
