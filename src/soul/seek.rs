//! The orb's flight in search of a destination.

use serde::{Deserialize, Serialize};

use super::{
    task::{Findings, Job, TaskSlot},
    wait::count_while,
};
use crate::{
    geometry::Position,
    settings::SoulSettings,
    units::{Metres, Seconds},
};

/// How many destinations one search may name.
pub const MOST_CANDIDATES: usize = 16;
/// How many points of the orb's path one step may hold.
pub const MOST_PATH_POINTS: usize = 64;
/// How many straight pieces of the path are kept while the first search is under way.
const MOST_PIECES_KEPT: usize = 512;

/// The orb in flight.
#[derive(Clone, Debug, Deserialize)]
pub struct Orb {
    /// Where the flight began. The player can be far from there before its first step.
    pub start: Position,
    /// The way that it has flown since the last step. It is now at the last point.
    pub path: Vec<Position>,
}

/// The ball that the orb cannot leave.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Leash {
    /// The nearest destination.
    pub centre: Position,
    /// How far from it the orb may be.
    pub radius: Metres,
}

/// An object's bounding box, turned about the vertical only.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Bounds {
    /// Where the model's own origin is.
    pub origin: Position,
    /// Degrees clockwise from north.
    pub heading: f64,
    /// The lower corner, in the model's space.
    pub min: Position,
    /// The upper corner.
    pub max: Position,
}

/// A place where the soul can come back.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Candidate {
    /// Where it is.
    pub position: Position,
    /// Present for an object.
    pub bounds: Option<Bounds>,
    /// The ground there is not judged.
    #[serde(default)]
    pub is_exact: bool,
}

impl Candidate {
    /// A plain position.
    pub fn at(position: Position) -> Self {
        Self {
            position,
            bounds: None,
            is_exact: false,
        }
    }

    /// To the nearest point of the bounding box, or to the position.
    pub fn distance(&self, orb: Position) -> Metres {
        let Some(Bounds {
            origin,
            heading,
            min,
            max,
        }) = self.bounds
        else {
            return self.position.distance(orb);
        };
        let (sin, cos) = heading.to_radians().sin_cos();
        let (east, north) = (orb.x - origin.x, orb.y - origin.y);
        let inside = Position::new(
            east * cos - north * sin,
            east * sin + north * cos,
            orb.z - origin.z,
        );
        // Not `clamp`, which panics on a box that is inside out.
        inside.distance(Position::new(
            inside.x.max(min.x).min(max.x),
            inside.y.max(min.y).min(max.y),
            inside.z.max(min.z).min(max.z),
        ))
    }

    /// How near an orb comes that flies straight from one point to the other.
    fn distance_to_flight(&self, [from, to]: [Position; 2]) -> Metres {
        const ROUNDS: usize = 30;
        let at = |share: f64| {
            let mix = |from: f64, to: f64| from + (to - from) * share;
            self.distance(Position::new(
                mix(from.x, to.x),
                mix(from.y, to.y),
                mix(from.z, to.z),
            ))
        };
        // The distance to a box has one minimum along a line, so a ternary search finds it.
        let (mut low, mut high) = (0.0, 1.0);
        for _ in 0..ROUNDS {
            let third = (high - low) / 3.0;
            if at(low + third) < at(high - third) {
                high -= third;
            } else {
                low += third;
            }
        }
        at(low).min(at(1.0))
    }
}

#[derive(Debug, Default)]
pub(super) struct Seek {
    has_departed: bool,
    /// The pieces of the path, since the departure, that no search has been held against.
    unchecked: Vec<[Position; 2]>,
    /// `None` until the first search is back.
    candidates: Option<Vec<Candidate>>,
    flown: Seconds,
    time_without_candidate: Seconds,
    next_search: Seconds,
    is_hurried: bool,
    /// `None` until a destination is known.
    pub leash: Option<Leash>,
}

impl Seek {
    /// Ends the flight at the nearest destination, as soon as one search is back.
    pub fn hurry(&mut self) {
        self.is_hurried = true;
    }

    pub fn search(
        &mut self,
        settings: &SoulSettings,
        tasks: &mut TaskSlot,
        findings: Option<Findings>,
    ) {
        if let Some(findings) = findings {
            self.candidates = Some(findings.candidates);
        }
        if tasks.task().is_none() && self.flown >= self.next_search {
            // Steps do not fall on the interval, and must not stretch it.
            self.next_search = (self.next_search + settings.search_interval).max(self.flown);
            tasks.assign(Job::Search);
        }
    }

    /// Returns the destination once there is one.
    pub fn fly(
        &mut self,
        settings: &SoulSettings,
        orb: Option<Orb>,
        death: Position,
        dt: Seconds,
    ) -> Option<Candidate> {
        let position = orb.as_ref().and_then(|orb| orb.path.last().copied());
        if let Some(orb) = &orb {
            self.note_path(settings, orb);
        }
        let position = position.unwrap_or(death);
        let nearest = (self.candidates.iter().flatten().copied())
            .min_by(|one, other| one.distance(position).total_cmp(&other.distance(position)));
        if let (Some(orb), Some(nearest)) = (&orb, nearest) {
            self.tie_leash(settings, orb.start, position, nearest.position);
        }
        self.flown += dt;
        count_while(&mut self.time_without_candidate, nearest.is_none(), dt);

        let is_over = self.flown >= settings.seek_timeout
            || self.time_without_candidate >= settings.no_candidate_timeout
            || (self.is_hurried && self.candidates.is_some());
        (self.first_reached(settings))
            .or_else(|| is_over.then(|| nearest.unwrap_or(Candidate::at(death))))
    }

    fn tie_leash(
        &mut self,
        settings: &SoulSettings,
        start: Position,
        orb: Position,
        centre: Position,
    ) {
        let radius = match self.leash {
            Some(leash) if leash.centre == centre => leash.radius,
            // A destination that moves or goes must not drag the orb across the map.
            Some(leash) => leash.radius.max(orb.distance(centre)),
            None => {
                let distances = self
                    .candidates
                    .iter()
                    .flatten()
                    .map(|place| start.distance(place.position));
                distances.fold(Metres::INFINITY, Metres::min) + settings.leash_slack
            }
        };
        self.leash = (settings.leash_slack > Metres::ZERO).then_some(Leash { centre, radius });
    }

    fn note_path(&mut self, settings: &SoulSettings, orb: &Orb) {
        let mut last = None;
        for &point in &orb.path {
            self.has_departed |= orb.start.distance(point) > settings.departure_distance;
            if self.has_departed {
                self.unchecked.push([last.unwrap_or(point), point]);
                last = Some(point);
            }
        }
        let surplus = self.unchecked.len().saturating_sub(MOST_PIECES_KEPT);
        self.unchecked.drain(..surplus);
    }

    fn first_reached(&mut self, settings: &SoulSettings) -> Option<Candidate> {
        let candidates = self.candidates.as_ref()?;
        self.unchecked.drain(..).find_map(|piece| {
            let distances = candidates
                .iter()
                .map(|place| (place.distance_to_flight(piece), *place));
            let (distance, place) = distances.min_by(|one, other| one.0.total_cmp(&other.0))?;
            (distance <= settings.arrival_distance).then_some(place)
        })
    }
}
