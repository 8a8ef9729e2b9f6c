//! Plays a mission, and counts what each machine does in the windows that the mission marks.

use std::{cell::Cell, collections::HashMap, rc::Rc};

use anyhow::{Context, Result, bail, ensure};
use ff_rehearse::Rehearsal;
use ff_stage::{Counters, Event, EventKind, Extension, Outcome, Probe, Watcher};

use crate::{Budget, Row, heap::Usage, row::Profile};

/// What `bench_fnc_start` logs before a window's name.
pub const START: &str = "bench starts ";
/// What `bench_fnc_stop` logs.
pub const STOP: &str = "bench stops";

/// What one machine did in a window.
#[derive(Clone, Debug, Default)]
pub struct Cost {
    /// SQF commands a second.
    pub commands: f64,
    /// Messages sent a second.
    pub messages: f64,
    /// Bytes sent a second.
    pub bytes: f64,
    /// Frames a second with any command. Only the server and player 0 are followed frame by frame.
    pub working_frames: f64,
    /// The simulated seconds of the frames in which it sent something, on the same condition.
    pub sent_at: Vec<f64>,
    files: Profile,
    busiest_frame: Profile,
}

impl Cost {
    /// The commands a second.
    pub fn commands_row(&self, measure: &str, budget: Budget) -> Row {
        Row {
            profile: self.files.clone(),
            ..Row::new(measure, self.commands, "/s", budget)
        }
    }

    /// The commands a second beyond those of another window.
    pub fn added_row(&self, without: &Self, measure: &str, budget: Budget) -> Row {
        let before = without.files.iter().cloned().collect();
        let row = Row::new(measure, self.commands - without.commands, "/s", budget);
        Row {
            profile: growth(&before, &self.files.iter().cloned().collect(), 1.0),
            ..row.detail(format!(
                "{:.0} against {:.0}",
                self.commands, without.commands
            ))
        }
    }

    /// The most commands in one frame, of the server or player 0.
    pub fn busiest_frame_row(&self, measure: &str, budget: Budget) -> Row {
        Row {
            profile: self.busiest_frame.clone(),
            ..Row::new(measure, total(&self.busiest_frame), "", budget)
        }
    }
}

/// A stretch of a mission, from `bench_fnc_start` to `bench_fnc_stop`.
#[derive(Clone, Debug)]
pub struct Window {
    /// Its length in simulated time.
    pub seconds: f64,
    /// The server's cost.
    pub server: Cost,
    /// Those of the players who were there at its start, by their numbers.
    pub clients: Vec<Cost>,
    /// What the server's library held at its end, in MB.
    pub held_megabytes: f64,
    /// The most that the server's library had held by then.
    pub peak_megabytes: f64,
}

impl Window {
    /// A figure of all clients together.
    pub fn sum(&self, figure: fn(&Cost) -> f64) -> f64 {
        self.clients.iter().map(figure).sum()
    }

    /// The client that ran the most commands.
    pub fn busiest_client(&self) -> &Cost {
        let clients = self.clients.iter();
        clients
            .max_by(|a, b| a.commands.total_cmp(&b.commands))
            .expect("a mission has a player")
    }
}

/// A played mission.
pub struct Run {
    windows: HashMap<String, Window>,
    /// What the stage says of the whole run.
    pub outcome: Outcome,
}

impl Run {
    /// The simulated second and the number of each `[name, number] call bench_fnc_note`.
    pub fn notes(&self, name: &str) -> Vec<(f64, f64)> {
        let prefix = format!("bench notes {name}: ");
        let note = |event: &Event| match &event.kind {
            EventKind::Log(line) => Some((event.time, line.strip_prefix(&prefix)?.parse().ok()?)),
            _ => None,
        };
        self.outcome.events.iter().filter_map(note).collect()
    }

    /// The window of this name.
    pub fn window(&self, name: &str) -> Result<&Window> {
        self.windows
            .get(name)
            .with_context(|| format!("the mission has no window {name:?}"))
    }
}

/// Fails on a script error, and unless the mission found itself set up as meant.
pub fn play(mut rehearsal: Rehearsal) -> Result<Run> {
    let mut meter = Meter::default();
    let (usage, tamper) = (Rc::clone(&meter.usage), rehearsal.tamper.take());
    rehearsal.tamper = Some(Rc::new(move |machine, mut library| {
        if machine.is_server {
            library = Box::new(Weighed(library, Rc::clone(&usage)));
        }
        match &tamper {
            Some(tamper) => tamper(machine, library),
            None => Some(library),
        }
    }));
    let outcome = rehearsal.play_watched(&mut meter)?;
    if let Some(failure) = outcome
        .errors
        .iter()
        .chain(&outcome.failed_expectations)
        .next()
    {
        bail!("{}", failure.report);
    }
    let is_check = |event: &Event| matches!(event.kind, EventKind::ExpectationPassed { .. });
    ensure!(
        outcome.events.iter().any(is_check),
        "the mission checked nothing"
    );
    Ok(Run {
        windows: meter.windows,
        outcome,
    })
}

/// A library whose memory is counted.
struct Weighed(Box<dyn Extension>, Rc<Cell<Usage>>);

impl Extension for Weighed {
    fn call(&mut self, function: &str, args: &[String]) -> (String, i32) {
        let mut usage = self.1.get();
        let (reply, code) = usage.charge(|| self.0.call(function, args));
        // The reply is the caller's to free.
        usage.held -= reply.capacity() as isize;
        self.1.set(usage);
        (reply, code)
    }
}

type Commands = HashMap<String, f64>;

fn commands(game: Probe, player: Option<usize>) -> Commands {
    let files = game.commands_by_file(player).into_iter();
    files.map(|(path, count)| (path, count as f64)).collect()
}

fn growth(before: &Commands, after: &Commands, divisor: f64) -> Profile {
    let grown = |(path, count): (&String, &f64)| {
        let more = count - before.get(path).unwrap_or(&0.0);
        (more > 1e-6).then(|| (path.clone(), more / divisor))
    };
    let mut files: Profile = after.iter().filter_map(grown).collect();
    files.sort_by(|a, b| b.1.total_cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
    files
}

fn total(profile: &Profile) -> f64 {
    profile.iter().map(|(_, count)| count).sum()
}

/// One machine in an open window.
struct Tally {
    player: Option<usize>,
    counters_at_start: Counters,
    at_start: Commands,
    at_last_frame: Commands,
    working_frames: f64,
    messages_sent: u64,
    sent_at: Vec<f64>,
    busiest_frame: Profile,
}

impl Tally {
    fn start(game: Probe, player: Option<usize>) -> Self {
        Self {
            player,
            counters_at_start: game.counters(player),
            at_start: commands(game, player),
            at_last_frame: commands(game, player),
            working_frames: 0.0,
            messages_sent: game.counters(player).messages_sent,
            sent_at: Vec::new(),
            busiest_frame: Profile::new(),
        }
    }

    fn frame(&mut self, game: Probe) {
        let now = commands(game, self.player);
        let frame = growth(&self.at_last_frame, &now, 1.0);
        self.at_last_frame = now;
        let messages_sent = game.counters(self.player).messages_sent;
        if std::mem::replace(&mut self.messages_sent, messages_sent) < messages_sent {
            self.sent_at.push(game.seconds());
        }
        self.working_frames += f64::from(!frame.is_empty());
        if total(&frame) > total(&self.busiest_frame) {
            self.busiest_frame = frame;
        }
    }

    fn stop(self, game: Probe, seconds: f64) -> Cost {
        let now = game.counters(self.player);
        let rate = |count: fn(&Counters) -> u64| {
            (count(&now) - count(&self.counters_at_start)) as f64 / seconds
        };
        Cost {
            commands: rate(|it| it.sqf_commands),
            messages: rate(|it| it.messages_sent),
            bytes: rate(|it| it.bytes_sent),
            working_frames: self.working_frames / seconds,
            files: growth(&self.at_start, &commands(game, self.player), seconds),
            busiest_frame: self.busiest_frame,
            sent_at: self.sent_at,
        }
    }
}

struct OpenWindow {
    name: String,
    start: f64,
    /// The server first.
    machines: Vec<Tally>,
}

#[derive(Default)]
struct Meter {
    usage: Rc<Cell<Usage>>,
    /// The lines logged in this frame.
    lines: Vec<String>,
    open: Option<OpenWindow>,
    windows: HashMap<String, Window>,
}

impl Meter {
    fn start(&mut self, game: Probe, name: &str) {
        let players = game.players().map(|(player, _)| Some(player));
        let machines = [None].into_iter().chain(players);
        self.open = Some(OpenWindow {
            name: name.into(),
            start: game.seconds(),
            machines: machines.map(|player| Tally::start(game, player)).collect(),
        });
    }

    fn stop(&mut self, game: Probe) {
        let Some(open) = self.open.take() else { return };
        let seconds = game.seconds() - open.start;
        let mut costs = open
            .machines
            .into_iter()
            .map(|tally| tally.stop(game, seconds));
        let Usage { held, peak } = self.usage.get();
        let window = Window {
            seconds,
            server: costs.next().unwrap_or_default(),
            clients: costs.collect(),
            held_megabytes: held as f64 / 1e6,
            peak_megabytes: peak as f64 / 1e6,
        };
        self.windows.insert(open.name, window);
    }
}

impl Watcher for Meter {
    fn event(&mut self, event: &Event) {
        if let EventKind::Log(line) = &event.kind {
            self.lines.push(line.clone());
        }
    }

    fn frame(&mut self, game: Probe) {
        if let Some(open) = &mut self.open {
            open.machines
                .iter_mut()
                .take(2)
                .for_each(|tally| tally.frame(game));
        }
        for line in std::mem::take(&mut self.lines) {
            match line.strip_prefix(START) {
                Some(name) => self.start(game, name),
                None if line == STOP => self.stop(game),
                None => {}
            }
        }
    }
}
