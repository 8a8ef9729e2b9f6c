//! One death, step by step.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::{
    Candidate, Findings, Keys, Orb, Task,
    arrival::Arrival,
    seek::Seek,
    task::Desk,
    wake::{Bar, Vigil},
};
use crate::{
    Refusal, RunsFor, System, Warnings,
    geometry::Position,
    settings::{SoulSettings, WakeMode},
};

const LONGEST_STEP: f64 = 5.0;
const MOST_CANDIDATES: usize = 64;
/// The shim ends a slow callback itself, and may then run the built-in search for as long again.
const TASK_GRACE: f64 = 5.0;
/// Where ACE puts a body that is in a bag.
const MORGUE: Position = Position::new(-5000.0, -5000.0, 0.0);
const MORGUE_RADIUS: f64 = 100.0;

/// What the shim knows of a death when the session opens.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Death {
    pub position: Position,
    /// An earlier session has answered, and is lost.
    pub is_under_way: bool,
    pub is_recovering: bool,
    pub last_task: u32,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Body {
    pub position: Position,
    /// It is hidden, in a vehicle or deep under the sea, or the server has no record of its soul.
    pub is_unreachable: bool,
    pub is_bagged: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Observation {
    pub dt: f64,
    /// `None` once it is deleted.
    pub body: Option<Body>,
    pub keys: Keys,
    pub is_shielded: bool,
    /// No player of the same side is alive.
    pub is_alone: bool,
    pub orb: Option<Orb>,
    pub findings: Option<Findings>,
    /// How often Zeus has said to skip ahead, since the death.
    pub skips: u32,
    pub force_respawn: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    #[default]
    Wake,
    Rise,
    Seek,
    Arrival,
    Ready,
}

/// What the shim is to show and do.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    pub phase: Phase,
    pub is_shielded: bool,
    /// The filled share of the wake bar.
    pub progress: f64,
    pub is_automatic: bool,
    /// The bar was filled, and not skipped.
    pub is_awake: bool,
    /// Why the sequence was cut short.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recovery: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub destination: Option<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub task: Option<Task>,
    /// When ready, `None` keeps the engine's placement.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spawn: Option<Position>,
}

#[derive(Debug)]
enum Stage {
    Wake(Vigil),
    Rise { seconds: f64 },
    Seek(Seek),
    Arrival(Arrival),
    Ready(Option<Position>),
}

#[derive(Debug)]
pub struct Sequence {
    settings: SoulSettings,
    death: Position,
    stage: Stage,
    bar: Bar,
    desk: Desk,
    is_shielded: bool,
    is_awake: bool,
    skips: u32,
    recovery: Option<&'static str>,
}

impl System for Sequence {
    const RUNS_FOR: RunsFor = RunsFor::Player;
    type Settings = SoulSettings;
    type Mirror = Death;

    fn open(settings: SoulSettings, _: u64, death: Death) -> Self {
        let mut sequence = Self {
            settings,
            death: death.position,
            stage: Stage::Wake(Vigil::default()),
            bar: Bar::default(),
            desk: Desk::after(death.last_task),
            is_shielded: false,
            is_awake: false,
            skips: 0,
            recovery: None,
        };
        if death.is_under_way {
            sequence.recover("the session was lost");
            // A library that keeps losing sessions would otherwise start over for ever.
            if death.is_recovering {
                sequence.stage = Stage::Ready(None);
            }
        }
        sequence
    }

    fn configure(&mut self, settings: SoulSettings) {
        self.settings = settings;
    }
}

impl Sequence {
    pub fn step(&mut self, seen: Observation, warnings: &mut Warnings) -> Result<Scene, Refusal> {
        let candidates = seen
            .findings
            .as_ref()
            .map_or(0, |found| found.candidates.len());
        Refusal::check_limit("candidates", candidates, MOST_CANDIDATES)?;

        self.is_shielded |= seen.is_shielded;
        if let Some(cause) = cause_for_recovery(&seen) {
            self.recover(cause);
        }
        let mut dt = seen.dt.clamp(0.0, LONGEST_STEP);
        if seen.skips > self.skips {
            self.skips += 1;
            self.skip();
            dt = 0.0;
        }
        if let Some(next) = self.advance(seen, dt, warnings) {
            self.enter(next);
        }
        Ok(self.scene())
    }

    fn advance(&mut self, seen: Observation, dt: f64, warnings: &mut Warnings) -> Option<Stage> {
        let Self { settings, desk, .. } = self;
        let findings = desk.collect(
            seen.findings,
            dt,
            2.0 * settings.callback_timeout + TASK_GRACE,
        );
        match &mut self.stage {
            Stage::Wake(vigil) => {
                let is_unreachable = seen.body.is_some_and(|body| body.is_unreachable);
                self.is_shielded |= vigil.step(settings, seen.is_alone, is_unreachable, dt);
                self.is_awake = self
                    .bar
                    .step(settings, seen.keys, self.is_shielded, dt, warnings);
                self.is_awake.then_some(Stage::Rise { seconds: 0.0 })
            }
            Stage::Rise { seconds } => {
                *seconds += dt;
                (*seconds >= settings.rise_seconds).then(|| Stage::Seek(Seek::default()))
            }
            Stage::Seek(seek) => {
                seek.search(settings, desk, findings);
                let destination = seek.fly(settings, seen.orb, self.death, dt)?;
                Some(Stage::Arrival(Arrival::new(
                    settings,
                    destination,
                    self.death,
                )))
            }
            Stage::Arrival(arrival) => match arrival.step(settings, desk, findings, dt) {
                ControlFlow::Break(spawn) => Some(Stage::Ready(spawn)),
                ControlFlow::Continue(()) => None,
            },
            Stage::Ready(_) => None,
        }
    }

    fn enter(&mut self, stage: Stage) {
        self.desk.cancel();
        self.stage = stage;
    }

    fn skip(&mut self) {
        match &mut self.stage {
            Stage::Wake(_) => {
                self.is_shielded = true;
                self.enter(Stage::Rise { seconds: 0.0 });
            }
            Stage::Rise { .. } => self.enter(Stage::Seek(Seek::default())),
            Stage::Seek(seek) => seek.hurry(),
            Stage::Arrival(arrival) => arrival.hurry(&mut self.desk),
            Stage::Ready(_) => {}
        }
    }

    /// Goes straight to finding a spot at the death position.
    fn recover(&mut self, cause: &'static str) {
        if self.recovery.is_none() && !matches!(self.stage, Stage::Ready(_)) {
            self.recovery = Some(cause);
            let mut arrival = Arrival::new(&self.settings, Candidate::at(self.death), self.death);
            arrival.hurry(&mut self.desk);
            self.enter(Stage::Arrival(arrival));
        }
    }

    fn scene(&self) -> Scene {
        let (phase, destination, spawn) = match &self.stage {
            Stage::Wake(_) => (Phase::Wake, None, None),
            Stage::Rise { .. } => (Phase::Rise, None, None),
            Stage::Seek(_) => (Phase::Seek, None, None),
            Stage::Arrival(arrival) => (Phase::Arrival, Some(arrival.destination), None),
            Stage::Ready(spawn) => (Phase::Ready, None, *spawn),
        };
        Scene {
            phase,
            is_shielded: self.is_shielded,
            progress: self.bar.share(&self.settings),
            is_automatic: self.bar.mode(&self.settings) == WakeMode::Automatic,
            is_awake: self.is_awake,
            recovery: self.recovery,
            destination,
            task: self.desk.task(),
            spawn,
        }
    }
}

fn cause_for_recovery(seen: &Observation) -> Option<&'static str> {
    match seen.body {
        _ if seen.force_respawn => Some("a respawn was forced"),
        None => Some("the body is gone"),
        Some(body)
            if body.is_bagged || body.position.horizontal_distance(MORGUE).0 < MORGUE_RADIUS =>
        {
            Some("the body is in a bag")
        }
        Some(_) => None,
    }
}
