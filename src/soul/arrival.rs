//! From a destination to the spot where the new unit stands.

use std::ops::ControlFlow;

use super::{
    Candidate,
    task::{Desk, Findings, Job},
};
use crate::{geometry::Position, ground::Probe, settings::SoulSettings};

const NEAR_RADIUS: f64 = 10.0;
const WIDE_RADIUS: f64 = 50.0;
const DEATH_RADIUS: f64 = 100.0;
/// A position that went through the game's JSON comes back within this.
const SAME_PLACE: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
enum Leg {
    Flight { seconds_left: f64 },
    OnDestination,
    ResolveSpawn,
    Probe(usize),
}

#[derive(Debug)]
pub(super) struct Arrival {
    pub destination: Position,
    /// The destination, unless `resolveSpawn` has named another place.
    target: Candidate,
    death: Position,
    leg: Leg,
    has_callbacks: bool,
}

impl Arrival {
    pub fn new(settings: &SoulSettings, target: Candidate, death: Position) -> Self {
        Self {
            destination: target.position,
            target,
            death,
            leg: Leg::Flight {
                seconds_left: settings.arrival_seconds,
            },
            has_callbacks: true,
        }
    }

    /// Leaves out the flight and the callbacks.
    pub fn hurry(&mut self, desk: &mut Desk) {
        if !matches!(self.leg, Leg::Probe(_)) {
            desk.cancel();
            self.leg = Leg::Flight { seconds_left: 0.0 };
            self.has_callbacks = false;
        }
    }

    /// Breaks with the spawn position, or with `None` where the engine's placement is kept.
    pub fn step(
        &mut self,
        settings: &SoulSettings,
        desk: &mut Desk,
        findings: Option<Findings>,
        dt: f64,
    ) -> ControlFlow<Option<Position>> {
        let next = match (&mut self.leg, findings) {
            (Leg::Flight { seconds_left }, _) => {
                *seconds_left -= dt;
                if *seconds_left > 0.0 {
                    return ControlFlow::Continue(());
                }
                Leg::OnDestination
            }
            (_, None) => return ControlFlow::Continue(()),
            (Leg::OnDestination, Some(_)) => Leg::ResolveSpawn,
            (Leg::ResolveSpawn, Some(Findings { position, .. })) => {
                let is_elsewhere =
                    |place: &Position| place.distance(self.destination).0 > SAME_PLACE;
                self.target = position
                    .filter(is_elsewhere)
                    .map_or(self.target, Candidate::at);
                Leg::Probe(0)
            }
            (Leg::Probe(index), Some(Findings { sample, .. })) => match sample.judge() {
                Ok(spot) => return ControlFlow::Break(Some(spot)),
                Err(_) => Leg::Probe(*index + 1),
            },
        };
        self.begin(next, settings, desk)
    }

    fn begin(
        &mut self,
        leg: Leg,
        settings: &SoulSettings,
        desk: &mut Desk,
    ) -> ControlFlow<Option<Position>> {
        self.leg = leg;
        desk.assign(match leg {
            Leg::OnDestination if self.has_callbacks && settings.on_destination => {
                Job::OnDestination
            }
            Leg::ResolveSpawn if self.has_callbacks && settings.resolve_spawn => Job::ResolveSpawn,
            Leg::Flight { .. } | Leg::OnDestination => {
                return self.begin(Leg::ResolveSpawn, settings, desk);
            }
            Leg::ResolveSpawn => return self.begin(Leg::Probe(0), settings, desk),
            Leg::Probe(_) if self.target.is_exact => {
                return ControlFlow::Break(Some(self.target.position));
            }
            Leg::Probe(index) => match self.probes().get(index) {
                Some(probe) => Job::Sample(*probe),
                None => return ControlFlow::Break(None),
            },
        });
        ControlFlow::Continue(())
    }

    fn probes(&self) -> [Probe; 4] {
        [
            (self.target.position, NEAR_RADIUS),
            (self.target.position, WIDE_RADIUS),
            (self.death, DEATH_RADIUS),
            (self.death, 0.0),
        ]
        .map(|(centre, radius)| Probe { centre, radius })
    }
}
