//! From a destination to the spot where the new unit stands.

use std::ops::ControlFlow;

use super::{
    Candidate,
    task::{Findings, Job, TaskSlot},
};
use crate::{
    geometry::Position,
    ground::Probe,
    settings::SoulSettings,
    units::{Metres, Seconds},
};

const NEAR_RADIUS: f64 = 10.0;
const WIDE_RADIUS: f64 = 50.0;
const DEATH_RADIUS: f64 = 100.0;
/// A position that went through the game's JSON comes back within this.
const SAME_PLACE: Metres = Metres(0.1);

/// The parts of an arrival, in order.
#[derive(Clone, Copy, Debug)]
enum Step {
    Flight { time_left: Seconds },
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
    current: Step,
    has_callbacks: bool,
}

impl Arrival {
    pub fn new(settings: &SoulSettings, target: Candidate, death: Position) -> Self {
        Self {
            destination: target.position,
            target,
            death,
            current: Step::Flight {
                time_left: settings.arrival_seconds,
            },
            has_callbacks: true,
        }
    }

    /// Leaves out the flight and the callbacks.
    pub fn hurry(&mut self, tasks: &mut TaskSlot) {
        if !matches!(self.current, Step::Probe(_)) {
            tasks.cancel();
            self.current = Step::Flight {
                time_left: Seconds::ZERO,
            };
            self.has_callbacks = false;
        }
    }

    /// Breaks with the spawn position, or with `None` where the engine's placement is kept.
    pub fn step(
        &mut self,
        settings: &SoulSettings,
        tasks: &mut TaskSlot,
        findings: Option<Findings>,
        dt: Seconds,
    ) -> ControlFlow<Option<Position>> {
        let next = match (&mut self.current, findings) {
            (Step::Flight { time_left }, _) => {
                *time_left -= dt;
                if *time_left > Seconds::ZERO {
                    return ControlFlow::Continue(());
                }
                Step::OnDestination
            }
            (_, None) => return ControlFlow::Continue(()),
            (Step::OnDestination, Some(_)) => Step::ResolveSpawn,
            (Step::ResolveSpawn, Some(Findings { position, .. })) => {
                let is_elsewhere = |place: &Position| place.distance(self.destination) > SAME_PLACE;
                self.target = position
                    .filter(is_elsewhere)
                    .map_or(self.target, Candidate::at);
                Step::Probe(0)
            }
            (Step::Probe(index), Some(Findings { sample, .. })) => match sample.judge() {
                Ok(spot) => return ControlFlow::Break(Some(spot)),
                Err(_) => Step::Probe(*index + 1),
            },
        };
        self.begin(next, settings, tasks)
    }

    fn begin(
        &mut self,
        step: Step,
        settings: &SoulSettings,
        tasks: &mut TaskSlot,
    ) -> ControlFlow<Option<Position>> {
        self.current = step;
        tasks.assign(match step {
            Step::OnDestination if self.has_callbacks && settings.on_destination => {
                Job::OnDestination
            }
            Step::ResolveSpawn if self.has_callbacks && settings.resolve_spawn => Job::ResolveSpawn,
            Step::Flight { .. } | Step::OnDestination => {
                return self.begin(Step::ResolveSpawn, settings, tasks);
            }
            Step::ResolveSpawn => return self.begin(Step::Probe(0), settings, tasks),
            Step::Probe(_) if self.target.is_exact => {
                return ControlFlow::Break(Some(self.target.position));
            }
            Step::Probe(index) => match self.probes().get(index) {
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
