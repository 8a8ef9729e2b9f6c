//! The missions under `sqf/missions`, played with the shipped addons and the baseline.

use std::{cell::RefCell, rc::Rc};

use anyhow::{Result, bail, ensure};
use ff_rehearse::Rehearsal;
use ff_stage::{Addon, Counters, EventKind, Extension, Mission, Outcome};

/// By this simulated second a mission is set up, and breathing stress has stopped rising.
pub const SETTLED: f64 = 40.0;

fn rehearsal(
    script: &str,
    parameters: &[(&str, &dyn ToString)],
    files: &[(&str, &str)],
    players: usize,
) -> Rehearsal {
    let define =
        |(name, value): &(&str, &dyn ToString)| format!("#define {name} {}\n", value.to_string());
    let parameters: String = parameters.iter().map(define).collect();
    let common = [
        ("rehearsal.sqf", script),
        ("parameters.inc.sqf", &parameters),
        (
            "world.inc.sqf",
            include_str!("../sqf/missions/world.inc.sqf"),
        ),
    ];
    let mut rehearsal = Rehearsal::new(Mission::new("bench", common.iter().chain(files).copied()));
    // As an addon, its commands are counted like the mod's.
    let baseline = [
        ("$PBOPREFIX$", r"bench\baseline"),
        ("start.sqf", include_str!("../sqf/baseline/start.sqf")),
        ("tick.sqf", include_str!("../sqf/baseline/tick.sqf")),
    ];
    rehearsal
        .addons
        .push(Addon::new("tools/bench/sqf/baseline", baseline));
    rehearsal.options.players = Some(players);
    rehearsal
}

/// What a player does inside a zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conduct {
    Unprotected,
    Masked,
    /// Masked, where the danger is another in every tick.
    Walking,
}

/// Of players 0 and 1, one runs the mod's CBRN and the other the baseline. Player 2 runs neither.
pub fn tick(zones: usize, conduct: Conduct, mods_player: usize) -> Rehearsal {
    let parameters: [(_, &dyn ToString); 5] = [
        ("MOD", &mods_player),
        ("BASELINE", &(1 - mods_player)),
        ("ZONES", &zones),
        ("IS_MASKED", &(conduct != Conduct::Unprotected)),
        ("IS_WALKING", &(conduct == Conduct::Walking)),
    ];
    rehearsal(
        include_str!("../sqf/missions/tick.sqf"),
        &parameters,
        &[],
        3,
    )
}

/// Compares the mod with the baseline through 120 random situations.
pub fn agreement(seed: u64) -> Rehearsal {
    let mut rehearsal = rehearsal(include_str!("../sqf/missions/agreement.sqf"), &[], &[], 2);
    rehearsal.options.seed = seed;
    rehearsal
}

/// A mission with all three systems on.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub players: usize,
    pub zones: usize,
    pub zombies: usize,
    pub is_in_gas: bool,
    pub is_dead: bool,
}

impl Field {
    pub const CALM: Self = Self {
        players: 1,
        zones: 1,
        zombies: 0,
        is_in_gas: false,
        is_dead: false,
    };

    pub fn rehearsal(self) -> Rehearsal {
        let parameters: [(_, &dyn ToString); 4] = [
            ("ZONES", &self.zones),
            ("ZOMBIES", &self.zombies),
            ("IS_IN_GAS", &self.is_in_gas),
            ("IS_DEAD", &self.is_dead),
        ];
        let files = [
            (
                "description.ext",
                r#"respawn = 3; respawnTemplates[] = {"FF_Horror_Soul"};"#,
            ),
            (
                "init.sqf",
                "FF_cbrn_config = createHashMap; FFATM_config = createHashMap;",
            ),
        ];
        rehearsal(
            include_str!("../sqf/missions/field.sqf"),
            &parameters,
            &files,
            self.players,
        )
    }
}

/// Fails on a script error, and unless the mission found itself set up as meant.
pub fn play(rehearsal: &Rehearsal) -> Result<Outcome> {
    let outcome = rehearsal.play(|_| {})?;
    if let Some(failure) = outcome
        .errors
        .iter()
        .chain(&outcome.failed_expectations)
        .next()
    {
        bail!("{}", failure.report);
    }
    let mut kinds = outcome.events.iter().map(|event| &event.kind);
    ensure!(
        kinds.any(|kind| matches!(kind, EventKind::ExpectationPassed { .. })),
        "the mission checked nothing"
    );
    Ok(outcome)
}

pub fn play_until(rehearsal: &Rehearsal, seconds: f64) -> Result<Outcome> {
    let mut rehearsal = rehearsal.clone();
    rehearsal.options.seconds = Some(seconds);
    play(&rehearsal)
}

/// Two runs that differ only in length, so that their difference is the steady cost.
pub struct Steady {
    runs: [Outcome; 2],
    seconds: f64,
}

impl Steady {
    pub const SERVER: usize = 0;

    pub fn over(seconds: f64, rehearsal: &Rehearsal) -> Result<Self> {
        let runs = [
            play_until(rehearsal, SETTLED)?,
            play_until(rehearsal, SETTLED + seconds)?,
        ];
        Ok(Self { runs, seconds })
    }

    /// A count for each second. Machine 1 is player 0.
    pub fn rate(&self, machine: usize, count: fn(&Counters) -> u64) -> f64 {
        let [short, long] = self
            .runs
            .each_ref()
            .map(|run| count(&run.counters[machine].1));
        (long - short) as f64 / self.seconds
    }
}

/// Hands each call of each machine to `spy`, with the player and the machine's extension.
pub fn intercept<State: 'static>(
    rehearsal: &mut Rehearsal,
    state: State,
    spy: Spy<State>,
) -> Rc<RefCell<State>> {
    let state = Rc::new(RefCell::new(state));
    let shared = Rc::clone(&state);
    rehearsal.tamper = Some(Rc::new(move |machine, inner| {
        Some(Box::new(Intercepted {
            inner,
            player: machine.player,
            state: Rc::clone(&shared),
            spy,
        }))
    }));
    state
}

/// Gets the machine's player, the command and its arguments. Returns whether the call goes on.
pub type Spy<State> = fn(&mut State, Option<usize>, &str, &[String]) -> bool;

struct Intercepted<State> {
    inner: Box<dyn Extension>,
    player: Option<usize>,
    state: Rc<RefCell<State>>,
    spy: Spy<State>,
}

impl<State> Extension for Intercepted<State> {
    fn call(&mut self, function: &str, args: &[String]) -> (String, i32) {
        if (self.spy)(&mut self.state.borrow_mut(), self.player, function, args) {
            self.inner.call(function, args)
        } else {
            Default::default()
        }
    }
}
