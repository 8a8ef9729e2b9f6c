//! Setting a run up, and playing it frame by frame.

use ff_sqf::{Code, ErrorKind, Files, Script, Tolerance, Value};

use crate::{
    Addon, DEFAULT_LIMIT_SECONDS, DEFAULT_PLAYERS, DEFAULT_SECONDS, Event, EventKind, Extension,
    Inspector, MAX_PLAYERS, MachineInfo, Mission, Options, Outcome, Probe, SetupError, boot,
    commands::extension::Loader,
    configs::{Configs, is_foreign},
    game::{FRAMES_PER_SECOND, Game, SERVER},
    library::{self, Library},
    lifecycle,
    network::frames,
    players,
    reference::{self, RealGame},
    scenario::{self, Scenario},
    world::terrain::Terrain,
};

const REHEARSAL: &str = "rehearsal.sqf";
/// A run with this many distinct errors has nothing more to show.
const MOST_ERRORS: usize = 100;
/// What a mission's scripts may take in all under inspection, and what each second played adds.
const INSPECTION_STEPS: u64 = 25_000_000;
const INSPECTION_STEPS_A_SECOND: f64 = 100_000.0;
const LONGEST_LATENCY_SECONDS: u64 = 60;

/// Follows a run from outside.
pub trait Watcher {
    /// Before the start: the scripts that it has compiled from the same mission's [`Sources`](crate::Sources),
    /// by path. An inspection does not compile them again.
    fn compiled(&mut self) -> Vec<(String, Code)> {
        Vec::new()
    }
    /// At the end of the frame that it happens in.
    fn event(&mut self, _event: &Event) {}
    /// After the start, and after each frame.
    fn frame(&mut self, _game: Probe) {}
    /// Once the outcome is settled, unless code ran without end.
    fn end(&mut self, _game: &mut Inspector, _outcome: &Outcome) {}
}

impl<F: FnMut(&Event)> Watcher for F {
    fn event(&mut self, event: &Event) {
        self(event);
    }
}

/// Plays a mission with a mod's addons loaded.
///
/// `load_extension` is asked once for each machine and library name, and again after a saved game
/// is loaded; `None` means that the library fails to load there. `observe` is handed each event at
/// the end of the frame that it happens in. Script errors do not end the run: see [`Outcome`].
pub fn run(
    options: &Options,
    addons: &[Addon],
    mission: &Mission,
    load_extension: impl FnMut(&MachineInfo, &str) -> Option<Box<dyn Extension>> + 'static,
    mut observe: impl FnMut(&Event),
) -> Result<Outcome, SetupError> {
    run_watched(options, addons, mission, load_extension, &mut observe)
}

/// Like [`run`], with a closer look.
pub fn run_watched(
    options: &Options,
    addons: &[Addon],
    mission: &Mission,
    load_extension: impl FnMut(&MachineInfo, &str) -> Option<Box<dyn Extension>> + 'static,
    watcher: &mut dyn Watcher,
) -> Result<Outcome, SetupError> {
    let mut game = set_up(options, addons, mission, Box::new(load_extension))?;
    if options.is_inspection {
        for (path, code) in watcher.compiled() {
            game.library.commands.adopt(path, code);
        }
    }
    ff_sqf::limits::restart_memory_count();
    play(&mut game, watcher);
    let mut outcome = finish(&mut game);
    find_endless_scripts(&mut game, &mut outcome, watcher);
    if !game.has_run_away {
        watcher.end(&mut Inspector(&mut game), &outcome);
    }
    Ok(outcome)
}

/// A run may be over before a scheduled loop has used up its steps.
fn find_endless_scripts(game: &mut Game, outcome: &mut Outcome, watcher: &mut dyn Watcher) {
    for machine in game.connected() {
        for script in game.machines[machine].runtime.scripts() {
            if !game.has_run_away {
                game.on(machine, |game| script.hurry(game));
            }
        }
    }
    for event in std::mem::take(&mut game.outcome).events {
        if let EventKind::ScriptError(failure) = &event.kind
            && failure.error.kind == ErrorKind::Runaway
        {
            watcher.event(&event);
            outcome.errors.push(failure.clone());
            outcome.events.push(event);
        }
    }
}

fn check(options: &Options) -> Result<(), String> {
    match options {
        Options {
            players: Some(count),
            ..
        } if *count > MAX_PLAYERS => Err(format!("a run has at most {MAX_PLAYERS} players")),
        Options {
            players: Some(0 | 2..),
            single: true,
            ..
        } => Err("a single-player game has one player".to_owned()),
        Options {
            players: Some(0),
            hosted: true,
            ..
        } => Err("a hosted game needs at least one player".to_owned()),
        Options {
            seconds: Some(seconds),
            ..
        } if !(seconds.is_finite() && *seconds >= 0.0) => {
            Err(format!("a run cannot last {seconds} seconds"))
        }
        _ if options.latency.as_secs() > LONGEST_LATENCY_SECONDS => Err(format!(
            "the latency is at most {LONGEST_LATENCY_SECONDS} s"
        )),
        _ => Ok(()),
    }
}

/// A game with its files and configs loaded, and a server that has not booted.
pub fn load(
    options: &Options,
    addons: &[Addon],
    mission: &Mission,
    loader: Loader,
) -> Result<Game, SetupError> {
    let mut files = Files::new();
    mission.mount(&mut files)?;
    let sole_script = mission.mount_sole_script(&mut files)?;
    let addon_files = addons
        .iter()
        .map(|addon| addon.mount(&mut files))
        .collect::<Result<Vec<_>, _>>()?
        .concat();
    let mut library = Library::new(options);
    if options.is_inspection {
        reference::declare_all(&mut library.commands);
    }
    for (name, text) in &library.scripts {
        library::mount(&mut files, name, text);
    }
    let mut game = Game {
        options: options.clone(),
        configs: Configs::load(&mut files, &addon_files, options)?,
        scenario: Scenario::read(&files)?,
        library,
        files,
        mission_name: mission.short_name(),
        sole_script,
        has_run_away: false,
        tolerance: None,
        addon_prefixes: addons.iter().map(Addon::display_prefix).collect(),
        extension_loader: loader,
        outcome: Outcome::default(),
        frame: 0,
        here: SERVER,
        machines: Vec::new(),
        players: Vec::new(),
        headless: Vec::new(),
        pause: Default::default(),
        network: Default::default(),
        world: Default::default(),
    };
    if options.is_inspection {
        tolerate(&mut game);
    }
    game.world.terrain = Terrain::of_world(&mission.terrain().unwrap_or_default());
    players::add_machine(&mut game, "server".to_owned());
    for gap in std::mem::take(&mut game.configs.gaps) {
        game.note(gap.to_string());
        game.outcome.gaps.push(gap.into());
    }
    Ok(game)
}

/// Lets the mission's code carry on past what the stage lacks.
fn tolerate(game: &mut Game) {
    let seconds = game.options.seconds.unwrap_or(DEFAULT_SECONDS);
    let steps = INSPECTION_STEPS.saturating_add((seconds * INSPECTION_STEPS_A_SECOND) as u64);
    let addon_prefixes = game.addon_prefixes.clone();
    let tolerance = Tolerance::new(RealGame { addon_prefixes }, steps);
    if game
        .configs
        .gaps
        .iter()
        .any(|gap| gap.kind != ErrorKind::Forgiven)
    {
        tolerance.raise_doubt();
    }
    game.tolerance = Some(tolerance.into());
    game.files.allow_absent_includes(Some(is_foreign));
}

fn set_up(
    options: &Options,
    addons: &[Addon],
    mission: &Mission,
    loader: Loader,
) -> Result<Game, SetupError> {
    check(options).map_err(SetupError::Options)?;
    let mut game = load(options, addons, mission, loader)?;
    scenario::populate(&mut game);
    let default_count = if options.single || game.scenario.slots.len() == 1 {
        1
    } else {
        DEFAULT_PLAYERS
    };
    for _ in 0..options.players.unwrap_or(default_count) {
        players::add_player(&mut game).map_err(SetupError::Options)?;
    }
    for _ in 0..options.headless {
        crate::headless::add(&mut game).map_err(SetupError::Options)?;
    }
    Ok(game)
}

fn play(game: &mut Game, watcher: &mut dyn Watcher) {
    for machine in game.connected() {
        game.on(machine, boot::boot);
    }
    let is_rehearsed = game.files.exists(REHEARSAL) && !game.options.is_inspection;
    let limit = game.options.seconds.unwrap_or(if is_rehearsed {
        DEFAULT_LIMIT_SECONDS
    } else {
        DEFAULT_SECONDS
    });
    let (last_frame, curtain_frame) = (frames(limit), game.settling_frames());
    let mut rehearsal: Option<Script> = None;
    let mut observed = 0;
    let mut tell = |game: &Game| {
        game.outcome.events[observed..]
            .iter()
            .for_each(|event| watcher.event(event));
        watcher.frame(Probe(game));
        observed = game.outcome.events.len();
    };
    while game.frame < last_frame
        && !rehearsal.as_ref().is_some_and(Script::is_done)
        && (game.options.is_inspection || game.outcome.errors.len() < MOST_ERRORS)
        && !game.has_run_away
    {
        tell(game);
        game.frame += 1;
        if is_rehearsed && game.frame == curtain_frame {
            rehearsal = Some(
                game.spawn_file(REHEARSAL, Value::Nil)
                    .unwrap_or_else(Script::null),
            );
        }
        play_frame(game);
    }
    if let Some(script) = rehearsal.filter(|script| {
        !script.is_done() && game.frame >= last_frame && game.options.seconds.is_none()
    }) {
        game.fail(
            format!("{REHEARSAL} did not end within {limit} s, and is waiting here; --seconds gives a run more time"),
            script.location(),
        );
    }
    tell(game);
}

/// The server goes last, so that `rehearsal.sqf` finds the clients up to date.
fn play_frame(game: &mut Game) {
    game.delete_doomed();
    crate::movement::frame(game);
    crate::munitions::frame(game);
    for here in (1..game.machines.len()).chain([SERVER]) {
        let machine = &game.machines[here];
        if !machine.has_left && !game.has_run_away && game.frame >= machine.stalled_until {
            game.here = here;
            let counted_from = game.options.frames_counted_from;
            let is_counted = counted_from.is_some_and(|from| game.now() >= from);
            let before = is_counted.then(|| addon_commands(game, here));
            lifecycle::frame(game);
            if let Some(before) = before {
                let commands = addon_commands(game, here) - before;
                let counters = &mut game.machines[here].counters;
                counters.busiest_frame = commands.max(counters.busiest_frame);
                counters.working_frames += u64::from(commands > 0);
            }
        }
    }
    game.here = SERVER;
}

fn addon_commands(game: &Game, machine: usize) -> u64 {
    let by_file = game.machines[machine].runtime.executed_by_file();
    by_file
        .iter()
        .filter(|(path, _)| game.is_addon_file(path))
        .map(|(_, count)| count)
        .sum()
}

fn finish(game: &mut Game) -> Outcome {
    let mut outcome = std::mem::take(&mut game.outcome);
    outcome.seconds = game.frame as f64 / FRAMES_PER_SECOND as f64;
    for (index, machine) in game.machines.iter().enumerate() {
        let counters = crate::Counters {
            sqf_commands: addon_commands(game, index),
            ..machine.counters.clone()
        };
        // A player who has rejoined has had several machines.
        match outcome
            .counters
            .iter_mut()
            .find(|(name, _)| *name == machine.name)
        {
            Some((_, earlier)) => earlier.add(&counters),
            None => outcome.counters.push((machine.name.clone(), counters)),
        }
    }
    outcome
}
