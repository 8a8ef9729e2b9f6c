//! Small mods and missions, played on the stage. Most checks are `expect` calls in the SQF.

mod ace;
mod boot;
mod cba;
mod extension;
mod gear;
mod modules;
mod movement;
mod munitions;
mod music;
mod network;
mod objects;
mod radios;
mod rehearsal;
mod respawn;
mod roles;
mod screen;
mod terrain;
mod variants;
mod zen;

use ff_stage::{Addon, EventKind, Mission, Options, Outcome};

/// On one line, so that a script keeps its line numbers.
const PRELUDE: &str = "\
    expect = {[call _this, toString _this] call rehearsal_fnc_expect}; \
    on = rehearsal_fnc_on; \
    see = {[0, _this] call rehearsal_fnc_inspect}; \
    p0 = [0, {player}] call on; ";

/// A run being put together.
#[derive(Default)]
pub struct Play {
    pub options: Options,
    addons: Vec<Addon>,
    files: Vec<(String, String)>,
}

impl Play {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn with(mut self, change: impl FnOnce(&mut Options)) -> Self {
        change(&mut self.options);
        self
    }

    pub fn file(mut self, path: &str, text: &str) -> Self {
        self.files.push((path.to_owned(), text.to_owned()));
        self
    }

    /// An addon under the prefix `x\test\NAME`.
    pub fn addon(mut self, name: &str, files: &[(&str, &str)]) -> Self {
        let prefix = format!("x\\test\\{name}\r\n");
        let files = files
            .iter()
            .copied()
            .chain([("$PBOPREFIX$", prefix.as_str())]);
        self.addons
            .push(Addon::new(format!("addons/{name}"), files));
        self
    }

    pub fn script(self, rehearsal: &str) -> Self {
        self.file("rehearsal.sqf", &format!("{PRELUDE}{rehearsal}"))
    }

    pub fn mission(&self) -> Mission {
        Mission::new("test", self.files.clone())
    }

    pub fn outcome(self) -> Outcome {
        ff_stage::run(
            &self.options,
            &self.addons,
            &self.mission(),
            |_, _| None,
            |_| {},
        )
        .expect("the run is set up")
    }

    /// Plays a rehearsal in which `{condition} call expect` checks a condition,
    /// `on` is `rehearsal_fnc_on`, `topic call see` inspects player 0, and `p0` is player 0's first unit.
    #[track_caller]
    pub fn passes(self, rehearsal: &str) -> Outcome {
        assert_passed(self.script(rehearsal).outcome())
    }

    /// Like [`Self::passes`], with player 0 as the host, so that the script runs on their machine.
    #[track_caller]
    pub fn passes_as_host(self, rehearsal: &str) -> Outcome {
        self.with(|options| options.hosted = true).passes(rehearsal)
    }

    /// The message of the one script error that this rehearsal makes.
    #[track_caller]
    pub fn error(self, rehearsal: &str) -> String {
        let outcome = self.script(rehearsal).outcome();
        assert_eq!(outcome.errors.len(), 1, "{}", timeline(&outcome));
        outcome.errors[0].to_string()
    }
}

pub fn timeline(outcome: &Outcome) -> String {
    outcome
        .events
        .iter()
        .map(|event| format!("{event}\n"))
        .collect()
}

#[track_caller]
pub fn assert_passed(outcome: Outcome) -> Outcome {
    assert!(outcome.passed(), "{}", timeline(&outcome));
    let checked =
        |event: &ff_stage::Event| matches!(event.kind, EventKind::ExpectationPassed { .. });
    assert!(outcome.events.iter().any(checked), "nothing was checked");
    outcome
}
