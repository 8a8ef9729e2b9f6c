//! Which clouds a camera sees from outside, and how long that choice holds. The shim moves, grows
//! and fades them by itself in between, so a cloud in sight costs few requests.

use serde::{Deserialize, Serialize};

use super::{
    Anchor, Area, Cbrn, Drift, Field, Place, Reply, Rest, Surroundings, Zone, pages::Texts,
};
use crate::{
    Refusal, Shared, Warnings,
    geometry::Position,
    units::{Metres, Seconds},
};

/// A cloud whose edge is farther from the camera is not drawn.
pub const SIGHT_RANGE: Metres = Metres(600.0);
/// However far all gas is, the shim looks again after so much.
pub const LONGEST_LOOK: Rest = Rest {
    distance: Metres(500.0),
    seconds: Seconds(600.0),
};
/// However near it is, the shim does not look again before so much.
const SHORTEST_LOOK: Rest = Rest {
    distance: Metres(20.0),
    seconds: Seconds(5.0),
};
/// Nothing says how fast an object will go, so the choice holds only this long near a zone that follows one.
const FOLLOWING_LOOK: Seconds = Seconds(15.0);
/// Each has one particle source, so this fixes the number of particles.
const MOST_SHOWN: usize = 6;
/// One source cannot fill a larger radius. Of a larger zone it draws the nearest part.
const LARGEST_PATCH: Metres = Metres(60.0);
/// The choice holds until a distance to gas may have changed by this share.
const TOLERANCE: f64 = 0.25;
/// Stands for a change that is long over, or will never come.
const LONG_AGO: [Seconds; 2] = [Seconds(-2.0), Seconds(-1.0)];
const NEVER: [Seconds; 2] = [Seconds(1e6), Seconds(2e6)];

/// Where the camera is.
#[derive(Deserialize)]
pub struct Viewpoint {
    place: Place,
    #[serde(default)]
    texts: Texts,
}

/// What one particle source draws. Times count from the question.
#[derive(Debug, PartialEq, Serialize)]
struct Patch {
    /// East and north.
    centre: [f64; 2],
    /// In m/s.
    velocity: [f64; 2],
    /// It moves with this one of the place's followed areas.
    #[serde(skip_serializing_if = "Option::is_none")]
    follows: Option<usize>,
    /// Once it has grown.
    radius: Metres,
    /// It lies on the ground, but not below the first of these or above the second.
    heights: [Metres; 2],
    /// When it begins to grow, and when it has its full radius.
    growth: [Seconds; 2],
    /// When it begins to fade, and when it is gone.
    fading: [Seconds; 2],
    /// Its share of full danger.
    density: f64,
    colour: [f64; 3],
}

/// What to draw, nearest first, and until when.
#[derive(Debug, Serialize)]
pub struct View {
    patches: Vec<Patch>,
    #[serde(flatten)]
    holds: Rest,
}

/// A zone as it lies from the camera.
struct Seen<'a> {
    area: &'a Area,
    zone: &'a Zone,
    centre: Position,
    /// Its index among the place's followed areas.
    follows: Option<usize>,
    age: Seconds,
    /// Now.
    radius: Metres,
    /// From the camera to its edge, horizontally. It is negative inside.
    gap: Metres,
}

impl Cbrn {
    /// The clouds that are to be drawn for a camera.
    pub fn sights(
        &mut self,
        Viewpoint { place, texts }: Viewpoint,
        field: Shared<Field>,
        warnings: &mut Warnings,
    ) -> Result<Reply<View>, Refusal> {
        self.config
            .answer(&texts, field, warnings, |around, has_all_pages, _| {
                let mut view = around.view(&place);
                if !has_all_pages {
                    view.holds = SHORTEST_LOOK;
                }
                view
            })
    }
}

impl<'a> Surroundings<'a> {
    fn view(self, place: &'a Place) -> View {
        let near = self.near(place, SIGHT_RANGE + LONGEST_LOOK.distance);
        // A provider takes the place of all zones.
        let mut all: Vec<_> = near
            .filter(|_| !self.settings.danger_provider)
            .filter_map(|(area, centre)| Seen::of(area, centre, place))
            .collect();
        all.sort_by(|a, b| a.gap.total_cmp(&b.gap));

        let mut view = View {
            patches: Vec::new(),
            holds: LONGEST_LOOK,
        };
        for seen in all {
            let is_shown = seen.gap <= SIGHT_RANGE
                && view.patches.len() < MOST_SHOWN
                && !seen.surrounds(place);
            if is_shown {
                view.patches.push(self.patch(&seen, place));
                view.holds.seconds = view.holds.seconds.min(seen.zone.cloud.time_left(seen.age));
            }
            if seen.follows.is_some() {
                view.holds.seconds = view.holds.seconds.min(FOLLOWING_LOOK);
            }
            if !is_shown || seen.is_large() {
                view.shorten_for(&seen, place);
            }
        }
        view
    }

    fn patch(self, seen: &Seen, place: &Place) -> Patch {
        const NO_LIMIT: Metres = Metres(1e5);
        const AT_ONCE: Seconds = Seconds(0.1);
        let (Seen { zone, age, .. }, cloud) = (seen, seen.zone.cloud);
        let (centre, radius) = seen.nearest_part(place.at);
        let growing = cloud
            .grow_seconds
            .filter(|span| age < span && !seen.is_large());
        let left = Some(cloud.time_left(*age)).filter(|left| *left < LONGEST_LOOK.seconds * 10.0);
        let fade = cloud.fade_seconds.unwrap_or_default().max(AT_ONCE);
        // A drifting cloud rides on the ground.
        let limit = |height: Option<Metres>| height.filter(|_| cloud.drift.is_none());
        let (max_danger, agents) = (self.settings.max_danger, &self.settings.agents);
        Patch {
            centre,
            velocity: match cloud.drift {
                None => [0.0; 2],
                Some(Drift::Wind) => self.field.wind.unwrap_or_default().velocity,
                Some(Drift::Steady(velocity)) => velocity,
            },
            follows: seen.follows,
            radius,
            heights: [
                limit(zone.min_asl).unwrap_or(-NO_LIMIT),
                limit(zone.max_asl).unwrap_or(NO_LIMIT),
            ],
            growth: growing.map_or(LONG_AGO, |span| [-*age, span - *age]),
            fading: left.map_or(NEVER, |left| [left - fade, left]),
            density: (zone.strength.unwrap_or(max_danger) / max_danger).min(1.0),
            colour: zone.agent_among(agents).get(self.settings).colour,
        }
    }
}

impl<'a> Seen<'a> {
    /// `None` for whatever holds no gas.
    fn of(area: &'a Area, centre: Position, place: &Place) -> Option<Self> {
        let (zone, age) = (area.zone()?, area.age(place.now));
        let radius = zone.radius * zone.cloud.size(age);
        let has_gas = zone.radius > Metres::ZERO
            && zone.strength != Some(0.0)
            && zone.cloud.time_left(age) > Seconds::ZERO;
        let mut followed = place.senses.followed.iter();
        let follows = match area.anchor {
            Anchor::Slot(_) => followed.position(|other| other.position == Some(centre)),
            Anchor::Fixed(_) => None,
        };
        has_gas.then(|| Self {
            area,
            zone,
            centre,
            follows,
            age,
            radius,
            gap: centre.horizontal_distance(place.at) - radius,
        })
    }

    fn is_large(&self) -> bool {
        self.zone.radius > LARGEST_PATCH
    }

    /// Inside a large zone, the gas around the player is all that there is to see.
    fn surrounds(&self, place: &Place) -> bool {
        self.is_large() && self.gap < Metres::ZERO && self.vertical_gap(place) <= Metres::ZERO
    }

    fn vertical_gap(&self, place: &Place) -> Metres {
        self.zone.vertical_gap(self.area.height_of(place))
    }

    /// The centre and radius of the circle to draw.
    fn nearest_part(&self, camera: Position) -> ([f64; 2], Metres) {
        let Position { x, y, .. } = self.centre;
        if !self.is_large() {
            return ([x, y], self.zone.radius);
        }
        let (radius, distance) = (self.radius.min(LARGEST_PATCH), self.gap + self.radius);
        let share = ((self.radius - radius) / distance).min(1.0);
        (
            [x + (camera.x - x) * share, y + (camera.y - y) * share],
            radius,
        )
    }
}

impl View {
    /// Ends the view before a zone can come into sight, or the part of it that is drawn is wrong.
    fn shorten_for(&mut self, seen: &Seen, place: &Place) {
        let cloud = seen.zone.cloud;
        let mut slack = (seen.gap - SIGHT_RANGE).max(seen.gap.abs() * TOLERANCE);
        if seen.gap < Metres::ZERO && seen.zone.max_asl.or(seen.zone.min_asl).is_some() {
            slack = slack.min(seen.vertical_gap(place).abs());
        }
        let slack = slack.max(SHORTEST_LOOK.distance);
        let growing = cloud.grow_seconds.filter(|span| seen.age < *span);
        let speed = cloud.top_speed() + growing.map_or(0.0, |span| seen.zone.radius.0 / span.0);
        let arrival = Seconds(slack.0 / speed).max(SHORTEST_LOOK.seconds);
        self.holds.distance = self.holds.distance.min(slack);
        if arrival < cloud.time_left(seen.age) {
            self.holds.seconds = self.holds.seconds.min(arrival);
        }
    }
}
