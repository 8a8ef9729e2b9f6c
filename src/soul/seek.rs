//! The orb's flight in search of a destination.

use serde::Deserialize;

use super::{
    task::{Desk, Findings, Job},
    wake::run_while,
};
use crate::{geometry::Position, settings::SoulSettings};

/// The player can be far from the start before the first step of the flight.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Orb {
    pub start: Position,
    pub position: Position,
}

/// An object's bounding box, turned about the vertical only.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Bounds {
    /// Where the model's own origin is.
    pub origin: Position,
    /// Degrees clockwise from north.
    pub heading: f64,
    pub min: Position,
    pub max: Position,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Candidate {
    pub position: Position,
    pub bounds: Option<Bounds>,
    /// The ground there is not judged.
    #[serde(default)]
    pub is_exact: bool,
}

impl Candidate {
    pub fn at(position: Position) -> Self {
        Self {
            position,
            bounds: None,
            is_exact: false,
        }
    }

    pub fn distance(&self, orb: Position) -> f64 {
        let Some(Bounds {
            origin,
            heading,
            min,
            max,
        }) = self.bounds
        else {
            return self.position.distance(orb).0;
        };
        let (sin, cos) = heading.to_radians().sin_cos();
        let (east, north) = (orb.x - origin.x, orb.y - origin.y);
        let inside = Position::new(
            east * cos - north * sin,
            east * sin + north * cos,
            orb.z - origin.z,
        );
        // Not `clamp`, which panics on a box that is inside out.
        inside
            .distance(Position::new(
                inside.x.max(min.x).min(max.x),
                inside.y.max(min.y).min(max.y),
                inside.z.max(min.z).min(max.z),
            ))
            .0
    }
}

#[derive(Debug, Default)]
pub(super) struct Seek {
    has_departed: bool,
    /// `None` until the first search is back.
    candidates: Option<Vec<Candidate>>,
    seconds: f64,
    seconds_without_candidate: f64,
    next_search: f64,
    is_hurried: bool,
}

impl Seek {
    /// Ends the flight at the nearest destination, as soon as one search is back.
    pub fn hurry(&mut self) {
        self.is_hurried = true;
    }

    pub fn search(&mut self, settings: &SoulSettings, desk: &mut Desk, findings: Option<Findings>) {
        if let Some(findings) = findings {
            self.candidates = Some(findings.candidates);
        }
        if desk.task().is_none() && self.seconds >= self.next_search {
            // Steps do not fall on the interval, and must not stretch it.
            self.next_search = (self.next_search + settings.search_interval).max(self.seconds);
            desk.assign(Job::Search);
        }
    }

    /// Returns the destination once there is one.
    pub fn fly(
        &mut self,
        settings: &SoulSettings,
        orb: Option<Orb>,
        death: Position,
        dt: f64,
    ) -> Option<Candidate> {
        if let Some(Orb { start, position }) = orb {
            self.has_departed |= start.distance(position).0 > settings.departure_distance;
        }
        let orb = orb.map_or(death, |orb| orb.position);
        let nearest = (self.candidates.iter().flatten().copied())
            .min_by(|one, other| one.distance(orb).total_cmp(&other.distance(orb)));
        self.seconds += dt;
        run_while(&mut self.seconds_without_candidate, nearest.is_none(), dt);

        let has_arrived = self.has_departed
            && nearest.is_some_and(|nearest| nearest.distance(orb) <= settings.arrival_distance);
        let is_over = has_arrived
            || self.seconds >= settings.seek_timeout
            || self.seconds_without_candidate >= settings.no_candidate_timeout
            || (self.is_hurried && self.candidates.is_some());
        is_over.then(|| nearest.unwrap_or(Candidate::at(death)))
    }
}
