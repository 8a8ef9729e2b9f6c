//! Keeps a journal of a run, without the mission's knowing.
//!
//! Switching the mod's own journal on would change the run's commands and its random numbers. So a
//! second library gets a copy of each request to the server's, and writes the journal. What the shim
//! would tell it of the players is read from outside the game.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use ff_horror::units::Seconds;
use ff_stage::{Extension, Inspector, MachineInfo, Outcome, PlayerView, Probe, Watcher};
use serde_json::{Value as Json, json};
use tempfile::TempDir;

use crate::{
    Library, Rehearsal,
    debrief::Debrief,
    journals::{self, JOURNAL_COMMAND},
    setup::{DangerMap, Setup, Topic, explain},
    shim,
};

/// More would not show. Past this, samples are taken half as often.
const MOST_SAMPLES: u64 = 1200;
const FIRST_STRIDE: u64 = 5;
const MOST_ZONES: usize = 300;

/// One player's gas at one time.
pub struct Breath {
    pub time: Seconds,
    pub exposure: f64,
    /// Of the supply in use.
    pub minutes: f64,
}

/// By the player's name.
pub type Breathing = BTreeMap<String, Vec<Breath>>;

/// The library that writes the journal.
struct Scribe {
    library: Box<dyn Extension>,
    mission: String,
    time: f64,
    /// What each player's own library has noted in this frame.
    notes: Vec<(usize, Json)>,
}

impl Scribe {
    fn tell(&mut self, mut news: Json) {
        news["time"] = self.time.into();
        journals::tell(&mut *self.library, &news);
    }

    fn start(&mut self) {
        self.tell(json!({ "start": [self.mission, ""] }));
    }
}

/// A machine's library, with the scribe listening in.
struct Overheard {
    library: Box<dyn Extension>,
    is_server: bool,
    player: Option<usize>,
    scribe: Rc<RefCell<Scribe>>,
}

impl Extension for Overheard {
    fn call(&mut self, function: &str, arguments: &[String]) -> (String, i32) {
        let (reply, code) = self.library.call(function, arguments);
        let mut scribe = self.scribe.borrow_mut();
        if self.is_server && function != JOURNAL_COMMAND {
            scribe.library.call(function, arguments);
            if function == "reset" {
                scribe.start();
            }
        }
        if let Some(player) = self.player.filter(|_| reply.contains(r#""notes":"#)) {
            let reply: Json = serde_json::from_str(&reply).unwrap_or_default();
            scribe.notes.push((player, reply["notes"].clone()));
        }
        (reply, code)
    }
}

/// Follows a run for its report.
pub struct Recorder {
    scribe: Rc<RefCell<Scribe>>,
    folder: TempDir,
    /// As they were last seen.
    players: BTreeMap<usize, PlayerView>,
    /// Of those who were found dead then.
    bodies: Vec<PlayerView>,
    frames: u64,
    stride: u64,
    pub(super) breathing: Breathing,
    pub(super) topics: Vec<Topic>,
    pub(super) danger_map: Option<DangerMap>,
    debrief: Option<anyhow::Result<Debrief>>,
}

impl Recorder {
    /// Listens in on a rehearsal's libraries. It must then watch the run too.
    pub fn attach(rehearsal: &mut Rehearsal) -> anyhow::Result<Self> {
        let folder = TempDir::new()?;
        let scribe = Rc::new(RefCell::new(Scribe {
            library: Library::Logging(folder.path().into()).load()?,
            mission: rehearsal.mission.short_name(),
            time: 0.0,
            notes: Vec::new(),
        }));
        scribe.borrow_mut().start();
        let (shared, earlier) = (Rc::clone(&scribe), rehearsal.tamper.take());
        rehearsal.tamper = Some(Rc::new(move |machine: &MachineInfo, library| {
            let overheard: Box<dyn Extension> = Box::new(Overheard {
                library,
                is_server: machine.is_server,
                player: machine.player,
                scribe: Rc::clone(&shared),
            });
            match &earlier {
                Some(tamper) => tamper(machine, overheard),
                None => Some(overheard),
            }
        }));
        Ok(Self {
            scribe,
            folder,
            players: BTreeMap::new(),
            bodies: Vec::new(),
            frames: 0,
            stride: FIRST_STRIDE,
            breathing: Breathing::new(),
            topics: Vec::new(),
            danger_map: None,
            debrief: None,
        })
    }

    /// The night so far. Nothing is recorded after this.
    pub(super) fn debrief(&mut self) -> anyhow::Result<Debrief> {
        self.debrief.take().unwrap_or_else(|| {
            let mut scribe = self.scribe.borrow_mut();
            scribe.tell(json!({}));
            journals::finish(&mut *scribe.library);
            Debrief::read(&journals::joined(self.folder.path())?[..], None)
        })
    }

    fn look_at_players(&mut self, game: Probe) {
        let viewed = |(player, _)| Some((player, game.view_of(player)?));
        let now = game.players().filter_map(viewed).collect();
        for (player, before) in std::mem::replace(&mut self.players, now) {
            // A unit that has respawned at once is another one already.
            let has_died = |now: &PlayerView| {
                now.owner == before.owner && (!now.is_alive || now.net_id != before.net_id)
            };
            if before.is_alive && self.players.get(&player).is_some_and(has_died) {
                self.bodies.push(before);
            }
        }
    }

    fn list_players(&mut self, game: Probe) -> Json {
        let names: BTreeMap<_, _> = game.players().collect();
        let seen = self.players.iter().map(|(player, view)| {
            let name = names[player];
            self.breathing.entry(name.into()).or_default().push(Breath {
                time: Seconds(game.seconds()),
                exposure: shim::exposure(game, *player),
                minutes: shim::supply_minutes(game, *player),
            });
            // A real server does not know where a soul flies.
            let position = shim::orb(game, *player).unwrap_or(view.position);
            let living = view.is_alive.then_some((name, &view.group, view.side));
            json!([view.owner, view.uid, position, living])
        });
        seen.collect()
    }
}

impl Watcher for Recorder {
    fn frame(&mut self, game: Probe) {
        let scribe = Rc::clone(&self.scribe);
        let mut scribe = scribe.borrow_mut();
        scribe.time = game.seconds();
        for (player, notes) in std::mem::take(&mut scribe.notes) {
            if let Some(view) = game.view_of(player) {
                scribe.tell(json!({ "notes": [view.owner, notes] }));
            }
        }
        if self.frames.is_multiple_of(FIRST_STRIDE) {
            // One look later, so that a soul's report, which knows the killer, comes first.
            for body in std::mem::take(&mut self.bodies) {
                scribe.tell(json!({ "death": [body.owner, body.uid, body.net_id, body.position, "", "unknown"] }));
            }
            self.look_at_players(game);
            match self.frames.is_multiple_of(self.stride) {
                true => scribe.tell(json!({ "players": self.list_players(game) })),
                false => scribe.tell(json!({})),
            }
        }
        self.frames += 1;
        if self.frames / self.stride >= MOST_SAMPLES {
            self.stride *= 2;
        }
    }

    fn end(&mut self, game: &mut Inspector, _: &Outcome) {
        // Before the mod is asked anything, which the journal would take for part of the night.
        let debrief = self.debrief();
        let mut setup = Setup::read(game);
        self.topics = explain(game, &mut setup);
        if let Ok(Debrief { night, .. }) = &debrief {
            let position = |[east, north]: [i32; 2]| [east.into(), north.into(), 0.0].into();
            let paths = night.players.iter().flat_map(|player| player.path.spans());
            let visited: Vec<_> = paths.map(|span| position(*span.value)).collect();
            let zones = night.areas.values().filter_map(|area| area.spans().last());
            let zones = zones
                .filter(|span| !span.value.safe && span.to <= night.end)
                .take(MOST_ZONES);
            let removed = zones.map(|span| {
                (
                    span.value.id.clone(),
                    (position(span.value.at), span.value.radius.0),
                )
            });
            self.danger_map = Some(DangerMap::measure(
                game,
                &mut setup,
                &visited,
                &removed.collect(),
            ));
        }
        self.debrief = Some(debrief);
    }
}
