//! `hordeApproach`: from which side a horde comes, and who could see it appear.

use serde::Deserialize;

use crate::{
    geometry::Position,
    settings::{DirectorSettings, HordeApproach},
    units::Metres,
};

/// Players who are slower on average, in metres a second, are not going anywhere.
const WALKING_SPEED: f64 = 0.5;
/// A place is behind a player's back if it is over 100 degrees from where they look.
const BEHIND_COSINE: f64 = -0.174;

/// East, north and up.
pub type Vector = [f64; 3];

/// A living player near a search, written as an array.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Watcher {
    /// Where they are.
    pub position: Position,
    /// Where they look.
    pub facing: Vector,
}

/// A player near a horde's target, written as an array.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Traveller {
    /// In metres a second.
    pub velocity: Vector,
    /// Where they look.
    pub facing: Vector,
}

/// The light and the air at a horde's target.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Weather {
    /// 0 at night and 1 by day, as `sunOrMoon` gives it.
    pub daylight: f64,
    /// `[value, decay, base]`, as `fogParams` gives it.
    pub fog: [f64; 3],
    /// The terrain's height above the sea.
    pub ground: Metres,
}

impl Default for Weather {
    fn default() -> Self {
        Self {
            daylight: 1.0,
            fog: [0.0; 3],
            ground: Metres::ZERO,
        }
    }
}

impl Weather {
    /// The share of the sight range that is left.
    fn visibility(&self, settings: &DirectorSettings) -> f64 {
        // Far below the base the exponent would overflow.
        const LARGEST_EXPONENT: f64 = 50.0;
        let [value, decay, base] = self.fog;
        let density = value * (decay * (base - self.ground.0)).min(LARGEST_EXPONENT).exp();
        let dimmed = |amount: f64, least: f64| 1.0 - amount.clamp(0.0, 1.0) * (1.0 - least);
        let in_fog = dimmed(density, settings.horde_fog_sight);
        in_fog.min(dimmed(1.0 - self.daylight, settings.horde_dark_sight))
    }
}

/// The rules of sight for one search.
#[derive(Clone, Copy, Debug)]
pub(super) struct Approach {
    /// The compass bearing from the target, in radians, that is tried first.
    pub rear: Option<f64>,
    sight_range: Metres,
    /// How far a player notices what is behind their back.
    rear_range: Metres,
}

impl Approach {
    pub fn new(settings: &DirectorSettings, travellers: &[Traveller], weather: &Weather) -> Self {
        match settings.horde_approach {
            HordeApproach::Hidden => Self {
                rear: None,
                sight_range: settings.horde_sight_range,
                rear_range: Metres::INFINITY,
            },
            HordeApproach::Behind => Self {
                rear: rear_of(travellers),
                sight_range: settings.horde_sight_range * weather.visibility(settings),
                rear_range: settings.horde_behind_distance,
            },
        }
    }

    /// Whether a player would see a spot within `margin` of a place, if nothing stood between.
    pub fn could_see(&self, watcher: &Watcher, place: Position, margin: Metres) -> bool {
        let Watcher { position, facing } = watcher;
        let distance = position.horizontal_distance(place);
        let [east, north, _] = facing;
        let ahead = east * (place.x - position.x) + north * (place.y - position.y);
        let is_behind = ahead < BEHIND_COSINE * distance.0 * east.hypot(*north);
        let nearest = distance - margin;
        nearest <= self.sight_range && !(is_behind && nearest > self.rear_range)
    }
}

/// The bearing away from where the players go or, if they stand, from where they look.
fn rear_of(travellers: &[Traveller]) -> Option<f64> {
    let sum = |of: fn(&Traveller) -> Vector| {
        let add = |(east, north), [x, y, _]: Vector| (east + x, north + y);
        travellers.iter().map(of).fold((0.0_f64, 0.0), add)
    };
    let (east, north) = match sum(|it| it.velocity) {
        (east, north) if east.hypot(north) > WALKING_SPEED * travellers.len() as f64 => {
            (east, north)
        }
        _ => sum(|it| it.facing),
    };
    (!travellers.is_empty()).then(|| (-east).atan2(-north))
}
