//! One death, step by step.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::{
    Candidate, Death, Leash, Life, MOST_CANDIDATES, MOST_PATH_POINTS, Observation, Task,
    arrival::Arrival, seek::Seek, task::TaskSlot, wait::ShieldWait, wake::Bar,
};
use crate::{
    Refusal, RunsFor, System, Warnings,
    geometry::Position,
    settings::{SoulSettings, WakeMode},
    units::Seconds,
};

const LONGEST_STEP: Seconds = Seconds(5.0);
/// The shim ends a slow callback itself, and may then run the built-in search for as long again.
const TASK_GRACE: Seconds = Seconds(5.0);
/// A soul that has not heard from the server by then is let back all the same.
const WAIT_FOR_LIFE: Seconds = Seconds(30.0);
/// A waiting soul sees its own body for this long before it may watch a friend.
const WATCH_DELAY: Seconds = Seconds(3.0);

/// How far a soul has come, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    /// It has no life left, and watches until it is given one.
    Gone,
    /// It struggles in the body, and needs a shield.
    #[default]
    Wake,
    /// The orb leaves the body.
    Rise,
    /// The player flies the orb.
    Seek,
    /// The orb settles, and a spot for the new unit is looked for.
    Arrival,
    /// The respawn is released.
    Ready,
}

/// What the shim is to show and do. The first fields have the names of the state that missions see.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// How far the soul has come.
    pub phase: Phase,
    /// By any means, a timeout included.
    #[serde(rename = "shielded")]
    pub is_shielded: bool,
    /// The filled share of the wake bar.
    pub progress: f64,
    /// The bar fills with no key.
    #[serde(rename = "automatic")]
    pub is_automatic: bool,
    /// The bar was filled, and not skipped.
    #[serde(rename = "awake")]
    pub is_awake: bool,
    /// Nobody within `wipeScope` could help.
    pub is_alone: bool,
    /// That has lasted for `wipeTimeout`.
    pub is_wiped: bool,
    /// The player may look through the eyes of friends.
    pub may_watch: bool,
    /// Until an unshielded body counts as shielded; `None` if it waits without end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_left: Option<Seconds>,
    /// How far the orb may fly.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leash: Option<Leash>,
    /// Why the sequence was cut short.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recovery: Option<&'static str>,
    /// Where the orb settles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub destination: Option<Position>,
    /// What the shim is to find out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub task: Option<Task>,
    /// When ready, `None` keeps the engine's placement.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spawn: Option<Position>,
}

/// A phase, with what it has to remember.
#[derive(Debug)]
enum State {
    Gone(ShieldWait),
    Wake(ShieldWait),
    Rise(Seconds),
    Seek(Seek),
    Arrival(Arrival),
    Ready(Option<Position>),
}

/// One player's way from a death to the next unit.
#[derive(Debug)]
pub struct Sequence {
    settings: SoulSettings,
    death: Position,
    time_dead: Seconds,
    state: State,
    bar: Bar,
    tasks: TaskSlot,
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
            time_dead: Seconds::ZERO,
            state: State::Wake(ShieldWait::default()),
            bar: Bar::default(),
            tasks: TaskSlot::after(death.last_task),
            is_shielded: false,
            is_awake: false,
            skips: 0,
            recovery: None,
        };
        if death.is_under_way {
            sequence.recover("the session was lost");
            // A library that keeps losing sessions would otherwise start over for ever.
            if death.is_recovering {
                sequence.state = State::Ready(None);
            }
        }
        sequence
    }

    fn configure(&mut self, settings: SoulSettings) {
        self.settings = settings;
    }
}

impl Sequence {
    /// Takes what has happened, and says how things are to be.
    pub fn step(&mut self, seen: Observation, warnings: &mut Warnings) -> Result<Status, Refusal> {
        let candidates = (seen.findings.as_ref()).map_or(0, |found| found.candidates.len());
        Refusal::check_limit("candidates", candidates, MOST_CANDIDATES)?;
        let points = seen.orb.as_ref().map_or(0, |orb| orb.path.len());
        Refusal::check_limit("points of a path", points, MOST_PATH_POINTS)?;

        self.is_shielded |= seen.is_shielded;
        // A forced respawn needs no life.
        let life = if seen.force_respawn {
            Life::Granted
        } else {
            seen.life
        };
        self.follow_life(life);
        if let Some(cause) = seen.cause_for_recovery() {
            self.recover(cause);
        }
        let mut dt = seen.dt.clamp(Seconds::ZERO, LONGEST_STEP);
        self.time_dead += dt;
        if seen.skips > self.skips {
            self.skips += 1;
            self.skip();
            dt = Seconds::ZERO;
        }
        // Recovery can be quicker than the server's word that no life is left.
        let awaits_life = life == Life::Unknown
            && self.time_dead < WAIT_FOR_LIFE
            && matches!(self.state, State::Arrival(_));
        if !awaits_life && let Some(next) = self.advance(seen, dt, warnings) {
            self.enter(next);
        }
        Ok(self.status())
    }

    fn follow_life(&mut self, life: Life) {
        match (&self.state, life == Life::Denied) {
            (State::Gone(_), true) => {}
            (State::Gone(_), false) => self.enter(State::Wake(ShieldWait::default())),
            (_, true) => {
                self.recovery = None;
                self.enter(State::Gone(ShieldWait::default()));
            }
            (_, false) => {}
        }
    }

    /// Returns the next state, once this one is over.
    fn advance(
        &mut self,
        mut seen: Observation,
        dt: Seconds,
        warnings: &mut Warnings,
    ) -> Option<State> {
        let Self {
            settings, tasks, ..
        } = self;
        let patience = settings.callback_timeout * 2.0 + TASK_GRACE;
        let findings = tasks.collect(seen.findings.take(), dt, patience);
        match &mut self.state {
            State::Gone(wait) => {
                wait.step(settings, &seen, dt);
                None
            }
            State::Wake(wait) => {
                wait.step(settings, &seen, dt);
                self.is_shielded |= wait.time_left(settings) == Some(Seconds::ZERO);
                self.is_awake =
                    (self.bar).step(settings, seen.keys, self.is_shielded, dt, warnings);
                self.is_awake.then_some(State::Rise(Seconds::ZERO))
            }
            State::Rise(time) => {
                *time += dt;
                (*time >= settings.rise_seconds).then(|| State::Seek(Seek::default()))
            }
            State::Seek(seek) => {
                seek.search(settings, tasks, findings);
                let destination = seek.fly(settings, seen.orb, self.death, dt)?;
                let arrival = Arrival::new(settings, destination, self.death);
                Some(State::Arrival(arrival))
            }
            State::Arrival(arrival) => match arrival.step(settings, tasks, findings, dt) {
                ControlFlow::Break(spawn) => Some(State::Ready(spawn)),
                ControlFlow::Continue(()) => None,
            },
            State::Ready(_) => None,
        }
    }

    fn enter(&mut self, state: State) {
        self.tasks.cancel();
        self.state = state;
    }

    fn skip(&mut self) {
        match &mut self.state {
            State::Wake(_) => {
                self.is_shielded = true;
                self.enter(State::Rise(Seconds::ZERO));
            }
            State::Rise(_) => self.enter(State::Seek(Seek::default())),
            State::Seek(seek) => seek.hurry(),
            State::Arrival(arrival) => arrival.hurry(&mut self.tasks),
            State::Gone(_) | State::Ready(_) => {}
        }
    }

    /// Goes straight to finding a spot at the death position.
    fn recover(&mut self, cause: &'static str) {
        if self.recovery.is_none() && !matches!(self.state, State::Gone(_) | State::Ready(_)) {
            self.recovery = Some(cause);
            let mut arrival = Arrival::new(&self.settings, Candidate::at(self.death), self.death);
            arrival.hurry(&mut self.tasks);
            self.enter(State::Arrival(arrival));
        }
    }

    fn status(&self) -> Status {
        let mut status = Status {
            is_shielded: self.is_shielded,
            progress: self.bar.share(&self.settings),
            is_automatic: self.bar.mode(&self.settings) == WakeMode::Automatic,
            is_awake: self.is_awake,
            recovery: self.recovery,
            task: self.tasks.task(),
            ..Status::default()
        };
        if let State::Gone(wait) | State::Wake(wait) = &self.state {
            status.is_alone = wait.is_alone();
            status.is_wiped = wait.is_wiped(&self.settings);
        }
        status.phase = match &self.state {
            State::Gone(_) => {
                status.may_watch = true;
                Phase::Gone
            }
            State::Wake(_) if self.is_shielded => Phase::Wake,
            State::Wake(wait) => {
                status.may_watch =
                    self.settings.watch_while_waiting && self.time_dead >= WATCH_DELAY;
                status.time_left = wait.time_left(&self.settings);
                Phase::Wake
            }
            State::Rise(_) => Phase::Rise,
            State::Seek(seek) => {
                status.leash = seek.leash;
                Phase::Seek
            }
            State::Arrival(arrival) => {
                status.destination = Some(arrival.destination);
                Phase::Arrival
            }
            State::Ready(spawn) => {
                status.spawn = *spawn;
                Phase::Ready
            }
        };
        status
    }
}
