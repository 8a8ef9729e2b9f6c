//! The orb's flight in search of a destination.

use serde::Deserialize;

use super::{
    task::{Findings, Job, TaskSlot},
    wait::count_while,
};
use crate::{
    geometry::Position,
    settings::SoulSettings,
    units::{Metres, Seconds},
};

/// The orb in flight.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Orb {
    /// Where the flight began. The player can be far from there before its first step.
    pub start: Position,
    /// Where it is now.
    pub position: Position,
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
}

#[derive(Debug, Default)]
pub(super) struct Seek {
    has_departed: bool,
    /// `None` until the first search is back.
    candidates: Option<Vec<Candidate>>,
    flown: Seconds,
    time_without_candidate: Seconds,
    next_search: Seconds,
    is_hurried: bool,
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
        if let Some(Orb { start, position }) = orb {
            self.has_departed |= start.distance(position) > settings.departure_distance;
        }
        let orb = orb.map_or(death, |orb| orb.position);
        let nearest = (self.candidates.iter().flatten().copied())
            .min_by(|one, other| one.distance(orb).total_cmp(&other.distance(orb)));
        self.flown += dt;
        count_while(&mut self.time_without_candidate, nearest.is_none(), dt);

        let has_arrived = self.has_departed
            && nearest.is_some_and(|nearest| nearest.distance(orb) <= settings.arrival_distance);
        let is_over = has_arrived
            || self.flown >= settings.seek_timeout
            || self.time_without_candidate >= settings.no_candidate_timeout
            || (self.is_hurried && self.candidates.is_some());
        is_over.then(|| nearest.unwrap_or(Candidate::at(death)))
    }
}
