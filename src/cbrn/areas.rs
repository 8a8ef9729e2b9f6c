//! Gas zones and safe areas.

use serde::{Deserialize, Serialize};

use super::{Birth, Cloud, Place, Wind};
use crate::{
    areas::{Anchor, SafeArea},
    geometry::Position,
    units::{Metres, Seconds},
};

/// Of each kind, in a config and again added by script.
pub const MOST_AREAS: usize = 10_000;

/// The two kinds of area.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum AreaKind {
    /// Gas.
    Zone,
    /// A place that no gas reaches.
    SafeArea,
}

impl AreaKind {
    /// Names an added area in warnings.
    pub fn path(self, id: &str) -> String {
        match self {
            Self::Zone => format!("zone \"{id}\""),
            Self::SafeArea => format!("safe area \"{id}\""),
        }
    }

    /// The key of the config that lists them.
    pub fn setting(self) -> &'static str {
        match self {
            Self::Zone => "zones",
            Self::SafeArea => "safeAreas",
        }
    }
}

/// A round column of gas.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Zone {
    /// Where danger ends.
    pub radius: Metres,
    /// Where danger begins to fall.
    pub inner_radius: Metres,
    /// Full danger if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strength: Option<f64>,
    /// Its floor.
    #[serde(rename = "minASL", skip_serializing_if = "Option::is_none")]
    pub min_asl: Option<Metres>,
    /// Its ceiling.
    #[serde(rename = "maxASL", skip_serializing_if = "Option::is_none")]
    pub max_asl: Option<Metres>,
    /// In lower case. Toxic if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent: Option<Box<str>>,
    /// How it changes with time.
    #[serde(flatten)]
    pub cloud: Cloud,
}

impl Zone {
    /// The danger at a horizontal distance from its centre.
    pub fn danger(&self, distance: Metres, height: Metres, age: Seconds, max_danger: f64) -> f64 {
        let size = self.cloud.size(age);
        let (radius, inner_radius) = (self.radius * size, self.inner_radius * size);
        if distance > radius || self.vertical_gap(height) > Metres::ZERO {
            return 0.0;
        }
        let strength = self.strength.unwrap_or(max_danger) * self.cloud.strength(age);
        if distance <= inner_radius {
            return strength;
        }
        strength * ((radius - distance) / (radius - inner_radius))
    }

    /// How far a height lies below its floor or above its ceiling.
    pub fn vertical_gap(&self, height: Metres) -> Metres {
        let below = self.min_asl.map_or(Metres::ZERO, |floor| floor - height);
        let above = self.max_asl.map_or(Metres::ZERO, |top| height - top);
        below.max(above)
    }
}

/// What lies around an area's centre.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Shape {
    /// Gas.
    Zone(Zone),
    /// Shelter from it.
    Safe(SafeArea),
}

impl Shape {
    /// No point of it is farther from the centre, horizontally.
    pub fn reach(&self) -> Metres {
        match self {
            Self::Zone(zone) => zone.radius,
            Self::Safe(area) => area.reach(),
        }
    }
}

/// A zone or a safe area.
#[derive(Clone, Debug, PartialEq)]
pub struct Area {
    /// Where it is.
    pub anchor: Anchor,
    /// What it is.
    pub shape: Shape,
    /// How it began.
    pub birth: Birth,
}

impl Area {
    /// The zone, if it is one.
    pub fn zone(&self) -> Option<&Zone> {
        match &self.shape {
            Shape::Zone(zone) => Some(zone),
            Shape::Safe(_) => None,
        }
    }

    /// How it changes with time. A safe area does not.
    pub fn cloud(&self) -> Cloud {
        self.zone().map(|zone| zone.cloud).unwrap_or_default()
    }

    /// How long it has been there at a time of the mission.
    pub fn age(&self, now: Seconds) -> Seconds {
        (now - self.birth.time).max(Seconds::ZERO)
    }

    /// Where it is at a time of the mission, unless it follows something.
    pub fn centre(&self, now: Seconds, wind: &Wind) -> Option<Position> {
        let Anchor::Fixed(origin) = self.anchor else {
            return None;
        };
        let [east, north] = self.cloud().travel(&self.birth, now, wind);
        Some(Position::new(origin.x + east, origin.y + north, origin.z))
    }

    /// The height to hold against its floor and ceiling. A drifting cloud rides on the ground.
    pub fn height_of(&self, place: &Place) -> Metres {
        match self.cloud().drift {
            Some(_) => Metres(place.at.z) - place.ground.max(Metres::ZERO) + self.birth.ground,
            None => Metres(place.at.z),
        }
    }
}
