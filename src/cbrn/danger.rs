//! The danger at a place: safe places, then the provider, or else the stronger of fog and zones.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::Value as Json;

use super::{MOST_AREAS, Placed, SafeArea, Zone, index::Index};
use crate::{Refusal, Warnings, geometry::Position, settings::CbrnSettings};

const LONGEST_ID: usize = 400;

/// What the shim found out about a place. It leaves out whatever the settings do not use.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Senses {
    pub is_safe: bool,
    pub provided: Option<f64>,
    /// `fogParams`: value, decay and base.
    pub fog: [f64; 3],
    pub fog_top: Option<f64>,
    /// Where the objects and markers in the settings are; `None` for one that is gone.
    pub slots: Vec<Option<Position>>,
    /// The same for added areas.
    pub added_slots: Vec<Option<Position>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum AreaKind {
    Zone,
    SafeArea,
}

impl AreaKind {
    pub(super) fn path(self, id: &str) -> String {
        match self {
            Self::Zone => format!("zone \"{id}\""),
            Self::SafeArea => format!("safe area \"{id}\""),
        }
    }
}

/// Adds or replaces an area, or removes it if there is no definition.
#[derive(Clone, Debug, Deserialize)]
pub struct AreaChange {
    pub kind: AreaKind,
    pub id: String,
    #[serde(default)]
    pub definition: Option<Json>,
}

/// Every zone and safe area, from the settings and added since.
#[derive(Default)]
pub struct Field {
    zones: Index<usize, Zone>,
    safe_areas: Index<usize, SafeArea>,
    added_zones: Index<String, Zone>,
    added_safe_areas: Index<String, SafeArea>,
    /// By [`AreaKind`]. Bad ones count too, so that the shim can tell whether all have arrived.
    added_ids: [HashSet<String>; 2],
}

impl Field {
    pub fn new(settings: &CbrnSettings) -> Self {
        let mut field = Self::default();
        field.configure(settings);
        field
    }

    pub fn configure(&mut self, settings: &CbrnSettings) {
        self.zones = Index::of(&settings.zones);
        self.safe_areas = Index::of(&settings.safe_areas);
    }

    pub fn added_count(&self) -> usize {
        self.added_ids.iter().map(HashSet::len).sum()
    }

    pub fn change(&mut self, change: AreaChange, warnings: &mut Warnings) -> Result<(), Refusal> {
        let AreaChange {
            kind,
            id,
            definition,
        } = change;
        Refusal::check_limit("bytes of id", id.len(), LONGEST_ID)?;
        let ids = &mut self.added_ids[kind as usize];
        if definition.is_none() {
            ids.remove(&id);
        } else if !ids.contains(&id) {
            Refusal::check_limit("added areas of one kind", ids.len() + 1, MOST_AREAS)?;
            ids.insert(id.clone());
        }
        let path = kind.path(&id);
        match kind {
            AreaKind::Zone => self.added_zones.set(
                id,
                definition.and_then(|value| Placed::read(&value, &path, warnings)),
            ),
            AreaKind::SafeArea => self.added_safe_areas.set(
                id,
                definition.and_then(|value| Placed::read(&value, &path, warnings)),
            ),
        }
        Ok(())
    }

    /// From 0 to `maxDanger`, before shelter and protection.
    pub fn danger(&self, settings: &CbrnSettings, at: Position, senses: &Senses) -> f64 {
        if senses.is_safe {
            return 0.0;
        }
        let danger = senses.provided.unwrap_or_else(|| {
            let measure = |zone: &Zone, centre| zone.danger(centre, at, settings.max_danger);
            fog_danger(settings, at.z, senses)
                .max(self.zones.highest(at, &senses.slots, measure))
                .max(self.added_zones.highest(at, &senses.added_slots, measure))
        });
        if danger <= 0.0 || self.is_in_safe_area(at, senses) {
            return 0.0;
        }
        danger.min(settings.max_danger)
    }

    fn is_in_safe_area(&self, at: Position, senses: &Senses) -> bool {
        let measure = |area: &SafeArea, centre| f64::from(area.contains(centre, at));
        self.safe_areas.highest(at, &senses.slots, measure) > 0.0
            || self
                .added_safe_areas
                .highest(at, &senses.added_slots, measure)
                > 0.0
    }
}

/// The danger of the fog alone, at a height above sea level.
pub fn fog_danger(settings: &CbrnSettings, height: f64, senses: &Senses) -> f64 {
    // Past this the power overflows, and no fog at all would come out as 0 × ∞.
    const LARGEST_EXPONENT: f64 = 200.0;
    if !settings.follow_world_fog {
        return 0.0;
    }
    let [value, decay, base] = senses.fog;
    let density = (value * (-decay * (height - base)).min(LARGEST_EXPONENT).exp()).clamp(0.0, 1.0);
    if density == 0.0 {
        return 0.0;
    }
    let (start, full) = (settings.fog_danger_start, settings.fog_danger_full);
    let ceiling = senses.fog_top.or(settings.fog_top_asl);
    let fade = ceiling.map_or(1.0, |top| ramp(top - height, settings.fog_transition));
    settings.max_danger * ramp(density - start, full - start) * fade
}

/// Rises from 0 to 1 over `width`, or in a step where there is no width.
fn ramp(distance: f64, width: f64) -> f64 {
    if width > 0.0 {
        (distance / width).clamp(0.0, 1.0)
    } else {
        f64::from(distance >= 0.0)
    }
}
