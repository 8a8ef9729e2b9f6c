//! Areas in which no horde appears.

use serde_json::Value as Json;

use super::music::{custom, read_list};
use crate::{
    Warnings,
    areas::{ANCHOR, Anchor, SAFE_AREA, SafeArea},
    settings::{Kind, Record, Shape},
};

/// In the setting, and again added during play.
pub const MOST_SANCTUARIES: usize = 100;

/// A sanctuary as a mission wrote it, which is the form of a safe area.
#[derive(Clone, Debug, PartialEq)]
pub struct Sanctuary {
    /// Names it in warnings.
    pub path: String,
    /// Where its centre is.
    pub anchor: Anchor,
    /// Its shape.
    pub area: SafeArea,
}

impl Sanctuary {
    /// `None`, with a warning, for one that cannot be used.
    pub fn read(value: &Json, path: &str, warnings: &mut Warnings) -> Option<Self> {
        Record::read(value, path, warnings, |record| {
            let anchor = record.required("position", &ANCHOR);
            let area = record.required("area", &SAFE_AREA);
            Some(Self {
                path: path.into(),
                anchor: anchor??,
                area: area??,
            })
        })
    }
}

pub(super) struct Sanctuaries;

impl Kind for Sanctuaries {
    type Value = Vec<Sanctuary>;

    fn initial(&self) -> Vec<Sanctuary> {
        Vec::new()
    }

    fn read(&self, value: &Json, path: &str, warnings: &mut Warnings) -> Option<Vec<Sanctuary>> {
        let given = value.as_array()?;
        Some(read_list(
            given,
            MOST_SANCTUARIES,
            path,
            warnings,
            Sanctuary::read,
        ))
    }

    fn shape(&self) -> Shape {
        custom("an array of HashMaps", "[]")
    }
}
