//! The air at a place: safe places first, then the mission's provider, or else the fog and the zones.

use serde::{Deserialize, Serialize};

use super::{AgentId, Air, Area, AreaKind, Field, Pages, Shape, fog::fog_clearance, fog_danger};
use crate::{
    geometry::Position,
    settings::CbrnSettings,
    units::{Metres, Seconds},
};

/// No rest lets a player move farther.
pub const FARTHEST_REST: Metres = Metres(500.0);
/// Whatever else went wrong, a resting player asks again after this long.
const LONGEST_REST: Seconds = Seconds(120.0);
/// Positions and times lose digits on their way through JSON.
const MARGIN: (Metres, Seconds) = (Metres(0.5), Seconds(0.5));

/// An area that follows an object or marker, which the shim found near the place.
#[derive(Clone, Debug, Deserialize)]
pub struct Followed {
    /// Which kind.
    pub kind: AreaKind,
    /// The key of an added area, or the name of a config's page.
    pub name: String,
    /// On that page.
    #[serde(default)]
    pub slot: Option<usize>,
    /// `None` if the object or marker is gone.
    pub position: Option<Position>,
}

/// What the shim found out about a place. It leaves out whatever the settings do not use.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Senses {
    /// From `safePredicate`.
    pub is_safe: bool,
    /// From `dangerProvider`.
    pub provided: Option<f64>,
    /// `fogParams`: value, decay and base.
    pub fog: [f64; 3],
    /// From `fogTopProvider`.
    pub fog_top: Option<Metres>,
    /// Every followed area that may reach the place.
    pub followed: Vec<Followed>,
}

/// Where and when the air is taken.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Place {
    /// A unit's eyes, or any position.
    pub at: Position,
    /// The height of the ground there, also under the sea.
    pub ground: Metres,
    /// The time of the mission.
    pub now: Seconds,
    /// What only the game can tell.
    pub senses: Senses,
}

/// The air stays clean within this distance of a place for this long, unless the field, the settings
/// or the senses change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rest {
    /// In any direction.
    pub distance: Metres,
    /// From the time that was asked about.
    pub seconds: Seconds,
}

/// All that decides the air for one session.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    /// The library's.
    pub field: &'a Field,
    /// The session's own areas.
    pub pages: &'a Pages,
    /// The session's.
    pub settings: &'a CbrnSettings,
}

impl<'a> Surroundings<'a> {
    /// Each area that may come within a distance of the place, with its centre.
    pub(super) fn near(
        self,
        place: &'a Place,
        within: Metres,
    ) -> impl Iterator<Item = (&'a Area, Position)> {
        let wind = self.field.wind.unwrap_or_default();
        let indexes = self.pages.indexes().chain([&self.field.index]);
        let placed = indexes
            .flat_map(move |index| index.near(place.at, within))
            .filter_map(move |area| Some((area, area.centre(place.now, &wind)?)));
        let followed = place.senses.followed.iter().filter_map(move |followed| {
            let area = match followed.slot {
                Some(slot) => self.pages.followed(followed.kind, &followed.name, slot),
                None => self.field.get(followed.kind, &followed.name),
            };
            area.zip(followed.position)
        });
        placed.chain(followed)
    }

    /// Before shelter and protection. No danger in it is above `maxDanger`.
    pub fn air(self, place: &'a Place) -> Air {
        let (senses, max_danger) = (&place.senses, self.settings.max_danger);
        if senses.is_safe {
            return Air::default();
        }
        let fog = || fog_danger(self.settings, Metres(place.at.z), senses);
        let mut air = Air::of(
            AgentId::TOXIC,
            senses.provided.unwrap_or_else(fog).min(max_danger),
        );
        for (area, centre) in self.near(place, Metres::ZERO) {
            match &area.shape {
                Shape::Safe(safe) if safe.contains(centre, place.at) => return Air::default(),
                Shape::Zone(zone) if senses.provided.is_none() => {
                    let (distance, height) =
                        (centre.horizontal_distance(place.at), area.height_of(place));
                    let danger = zone.danger(distance, height, area.age(place.now), max_danger);
                    air.add(
                        zone.agent_among(&self.settings.agents),
                        danger.min(max_danger),
                    );
                }
                _ => {}
            }
        }
        air
    }

    /// How far and how long the air is sure to stay clean: clear of all gas, or deep in a safe area.
    pub fn rest(self, place: &'a Place) -> Option<Rest> {
        let senses = &place.senses;
        let is_up_to_callbacks = senses.is_safe || senses.provided.is_some();
        let mut clear = Rest {
            distance: match senses.provided {
                _ if senses.is_safe => FARTHEST_REST,
                Some(danger) if danger > 0.0 => Metres::ZERO,
                Some(_) => FARTHEST_REST,
                None => fog_clearance(self.settings, Metres(place.at.z), senses, FARTHEST_REST),
            },
            seconds: LONGEST_REST,
        };
        let mut deepest = Metres::ZERO;
        for (area, centre) in self.near(place, FARTHEST_REST) {
            match &area.shape {
                Shape::Safe(safe) => {
                    deepest = deepest.max(safe.depth(centre, place.at).unwrap_or_default());
                }
                Shape::Zone(_) if is_up_to_callbacks => {}
                Shape::Zone(_) => clear.keep_clear_of(area, centre, place),
            }
        }
        let sheltered = Rest {
            distance: deepest.min(FARTHEST_REST),
            seconds: LONGEST_REST,
        };
        let candidates = [clear, sheltered].into_iter().filter_map(Rest::less_margin);
        candidates.max_by(|a, b| a.distance.total_cmp(&b.distance))
    }
}

impl Rest {
    /// Shortens the rest so that a zone cannot reach it, even at its full size and top speed.
    fn keep_clear_of(&mut self, area: &Area, centre: Position, place: &Place) {
        let cloud = area.cloud();
        let time_left = cloud.time_left(area.age(place.now));
        let Some(zone) = area.zone().filter(|_| time_left > Seconds::ZERO) else {
            return;
        };
        let gap = centre.horizontal_distance(place.at) - zone.radius;
        if cloud.drift.is_none() {
            let gap = gap.max(zone.vertical_gap(Metres(place.at.z)));
            self.distance = self.distance.min(gap);
            return;
        }
        // The player may use up to half of the gap, and the cloud the rest.
        self.distance = self.distance.min(gap / 2.0);
        let arrival = Seconds((gap - self.distance).0 / cloud.top_speed());
        if arrival < time_left {
            self.seconds = self.seconds.min(arrival);
        }
    }

    fn less_margin(self) -> Option<Self> {
        let rest = Self {
            distance: self.distance - MARGIN.0,
            seconds: self.seconds - MARGIN.1,
        };
        (rest.distance > Metres::ZERO && rest.seconds > Seconds::ZERO).then_some(rest)
    }
}
