//! Following a run by reading the variables that the mod keeps anyway.

use std::collections::BTreeMap;

use ff_horror::geometry::Position;
use ff_stage::{Inspector, Outcome, Probe, Watcher};

use crate::{
    setup::{DangerMap, Setup, Topic, explain},
    shim,
};

/// More would not show. Past this, every other sample goes, so a long run needs no more memory.
const MOST_SAMPLES: usize = 1200;
const MOST_ZONES: usize = 300;
const FIRST_STRIDE: u64 = 5;

/// A value and how long it held. There is none where nothing was going on.
pub struct Span {
    pub label: String,
    pub from: f64,
    pub to: f64,
}

#[derive(Default)]
pub struct Spans(pub Vec<Span>);

impl Spans {
    fn note(&mut self, label: Option<String>, before: f64, now: f64) {
        match (self.0.last_mut(), label) {
            (_, None) => {}
            (Some(last), Some(label)) if last.label == label && last.to == before => last.to = now,
            (_, Some(label)) => self.0.push(Span {
                label,
                from: before,
                to: now,
            }),
        }
    }
}

pub struct Sample {
    pub time: f64,
    pub exposure: f64,
    pub minutes: f64,
    /// The unit's, or the soul's while that is under way.
    pub position: Option<Position>,
    pub is_soul: bool,
    pub life: usize,
}

#[derive(Default)]
pub struct Player {
    pub name: String,
    pub samples: Vec<Sample>,
    pub phases: Spans,
}

pub struct Reading {
    pub time: f64,
    pub threat: f64,
    pub charge: f64,
}

#[derive(Default)]
pub struct Recorder {
    pub(super) players: Vec<Player>,
    pub(super) readings: Vec<Reading>,
    pub(super) moods: Spans,
    pub(super) tracks: Spans,
    pub(super) seconds: f64,
    pub(super) topics: Vec<Topic>,
    pub(super) danger_map: Option<DangerMap>,
    /// Each zone that a script or module has added, where it was last seen.
    added_zones: BTreeMap<String, (Position, f64)>,
    frames: u64,
    thinnings: u32,
}

fn keep_every_other<T>(samples: &mut Vec<T>) {
    let mut is_kept = false;
    samples.retain(|_| {
        is_kept = !is_kept;
        is_kept
    });
}

impl Recorder {
    fn follow_director(&mut self, game: Probe, is_sampled: bool) {
        let (before, now) = (self.seconds, game.seconds());
        let state = shim::director(game);
        let (mood, track) = state.as_ref().map_or((None, None), |state| {
            (state.mood.clone(), state.track.clone())
        });
        self.moods.note(mood, before, now);
        self.tracks.note(track, before, now);
        if let Some(state) = state.filter(|_| is_sampled) {
            self.readings.push(Reading {
                time: now,
                threat: state.threat,
                charge: state.charge,
            });
        }
    }

    fn follow_zones(&mut self, game: Probe) {
        if self.added_zones.len() <= MOST_ZONES {
            let zones = shim::added_zones(game, MOST_ZONES).into_iter();
            self.added_zones
                .extend(zones.map(|zone| (zone.id, (zone.centre, zone.radius))));
        }
    }

    fn follow_player(&mut self, game: Probe, player: usize, is_sampled: bool) {
        let record = &mut self.players[player];
        let soul = shim::soul(game, player);
        if is_sampled {
            let position = match &soul {
                Some(soul) => soul.position,
                None => game.unit_position(player),
            };
            record.samples.push(Sample {
                time: game.seconds(),
                exposure: shim::exposure(game, player),
                minutes: shim::supply_minutes(game, player),
                position: position
                    .filter(|at| at.iter().all(|part| part.is_finite()))
                    .map(|at| at.map(f64::from).into()),
                is_soul: soul.is_some(),
                life: game.respawns(player),
            });
        }
        let phase = soul.map(|soul| soul.phase);
        record.phases.note(phase, self.seconds, game.seconds());
    }
}

impl Watcher for Recorder {
    fn frame(&mut self, game: Probe) {
        let stride = FIRST_STRIDE << self.thinnings;
        let is_sampled = self.frames.is_multiple_of(stride);
        self.follow_director(game, is_sampled);
        if is_sampled {
            self.follow_zones(game);
        }
        for (player, name) in game.players() {
            if self.players.len() <= player {
                self.players.resize_with(player + 1, Player::default);
                self.players[player].name = name.to_owned();
            }
            self.follow_player(game, player, is_sampled);
        }
        self.seconds = game.seconds();
        self.frames += 1;
        if self.frames / stride >= MOST_SAMPLES as u64 {
            self.thinnings += 1;
            keep_every_other(&mut self.readings);
            self.players
                .iter_mut()
                .for_each(|player| keep_every_other(&mut player.samples));
        }
    }

    fn end(&mut self, game: &mut Inspector, _: &Outcome) {
        let samples = self.players.iter().flat_map(|player| &player.samples);
        let visited: Vec<_> = samples.filter_map(|sample| sample.position).collect();
        let mut setup = Setup::read(game);
        self.topics = explain(game, &mut setup);
        self.danger_map = Some(DangerMap::measure(
            game,
            &mut setup,
            &visited,
            &self.added_zones,
        ));
    }
}
