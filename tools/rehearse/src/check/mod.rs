//! What is wrong with a mission, and what its settings mean.
//!
//! [`check`] first reads every file without running it (`reading`). Then it plays the mission's
//! first seconds (`played`), and asks the mod what it was given: see [`Setup`].

mod cba;
mod code;
mod finding;
mod folder;
mod music;
mod places;
mod played;
mod reading;
mod settings;
mod soul;
mod warnings;

use std::fmt;

use ff_sqf::Error;
use ff_stage::{Inspector, Outcome, Probe, SetupError, Sources, Watcher};
use serde_json::{Value as Json, json};

pub use code::Code;
pub use finding::{Finding, Findings, Place, Severity};

use self::{
    played::{Judge, NotFollowed},
    reading::Names,
};
use crate::{
    Rehearsal,
    setup::{DangerMap, Setup, Topic, ValueInForce, explain},
};

/// Long enough for a start that waits a little, and to tell an endless loop from a long one.
pub const DEFAULT_SECONDS: f64 = 15.0;
/// It rises only if a field of the JSON is removed or changes its meaning.
const JSON_FORMAT: u32 = 1;

/// The result of a check.
#[derive(Default)]
pub struct Checked {
    /// What is wrong.
    pub findings: Findings,
    /// What the settings mean. Empty if the start could not be played.
    pub topics: Vec<Topic>,
    /// Each setting of the systems in use, with where it came from.
    pub settings: Vec<ValueInForce>,
    /// Only if it was asked for.
    pub danger_map: Option<DangerMap>,
}

struct Checker<'a> {
    sources: &'a Sources,
    names: Names,
    /// The scripts that reading has compiled and something refers to, until the play takes them.
    compiled: Vec<(String, ff_sqf::Code)>,
    not_followed: NotFollowed,
    checked: Checked,
    terrain: Option<String>,
    wants_map: bool,
    has_ended: bool,
    progress: &'a mut dyn FnMut(f64),
}

/// `progress` is told the simulated seconds as they pass.
pub fn check(
    mut rehearsal: Rehearsal,
    wants_map: bool,
    progress: &mut dyn FnMut(f64),
) -> anyhow::Result<Checked> {
    rehearsal.options.is_inspection = true;
    rehearsal.options.players = Some(1);
    rehearsal.options.seconds.get_or_insert(DEFAULT_SECONDS);
    let sources = Sources::open(&rehearsal.addons, &rehearsal.mission)?;
    let mut checked = Checked::default();
    if folder::check(&sources, rehearsal.mission.name(), &mut checked.findings) {
        let mut not_followed = NotFollowed::default();
        let (names, compiled) = reading::read(&sources, &mut checked.findings, &mut not_followed);
        let mut checker = Checker {
            names,
            compiled,
            sources: &sources,
            not_followed,
            checked,
            terrain: rehearsal.mission.terrain(),
            wants_map,
            has_ended: false,
            progress,
        };
        folder::check_names(&sources, &checker.names, &mut checker.checked.findings);
        checker.play(&rehearsal)?;
        checked = checker.checked;
        checker.not_followed.report(&mut checked.findings);
    }
    checked.findings.finish(rehearsal.mission.name());
    Ok(checked)
}

impl Checker<'_> {
    fn play(&mut self, rehearsal: &Rehearsal) -> anyhow::Result<()> {
        // The game does not start with a broken config either.
        let failures = match self
            .sources
            .faults
            .is_empty()
            .then(|| rehearsal.play_watched(self))
        {
            None => Vec::new(),
            Some(Ok(outcome)) => outcome.errors,
            Some(Err(error)) => match error.downcast()? {
                SetupError::BadFile(failure) => vec![*failure],
                other => return Err(other.into()),
            },
        };
        if !self.has_ended {
            self.checked.findings.is_partial = true;
            self.judge(failures.iter().map(|failure| &failure.error));
        }
        Ok(())
    }

    fn judge<'e>(&mut self, errors: impl Iterator<Item = &'e Error>) {
        let mut judge = Judge {
            sources: self.sources,
            names: &self.names,
            findings: &mut self.checked.findings,
            not_followed: &mut self.not_followed,
        };
        errors.for_each(|error| judge.error(error));
    }
}

impl Watcher for Checker<'_> {
    fn compiled(&mut self) -> Vec<(String, ff_sqf::Code)> {
        std::mem::take(&mut self.compiled)
    }

    fn frame(&mut self, game: Probe) {
        (self.progress)(game.seconds());
    }

    fn end(&mut self, game: &mut Inspector, outcome: &Outcome) {
        self.has_ended = true;
        let mut setup = Setup::read(game);
        self.checked.topics = explain(game, &mut setup);
        self.checked.settings = setup.values();
        self.checked.danger_map = self
            .wants_map
            .then(|| DangerMap::measure(game, &mut setup, &[], &Default::default()));

        let loaded = game.probe().files().preprocessed_paths();
        self.names
            .count_as_used(&loaded, &mut self.checked.findings);
        self.not_followed
            .gather(game.probe(), &outcome.gaps, &mut self.checked.findings);
        self.judge(
            outcome
                .errors
                .iter()
                .map(|failure| &failure.error)
                .chain(setup.errors()),
        );
        let findings = &mut self.checked.findings;
        findings.is_partial |= !self.not_followed.is_empty();
        played::note_waiting(game.probe(), findings);
        soul::check(game, &setup, self.terrain.as_deref(), findings);
        settings::check(game.probe(), &setup, findings);
        cba::check(game, findings);
        music::check(game.probe(), &setup, findings);
    }
}

impl Checked {
    /// Whether there is no error.
    pub fn has_passed(&self) -> bool {
        self.findings.count(Severity::Error) == 0
    }

    /// What `--json` prints.
    pub fn to_json(&self) -> Json {
        json!({
            "format": JSON_FORMAT,
            "passed": self.has_passed(),
            "errors": self.findings.count(Severity::Error),
            "warnings": self.findings.count(Severity::Warning),
            "silenced": self.findings.silenced(),
            "isPartial": self.findings.is_partial,
            "findings": self.findings.all(),
            "settings": self.settings,
            "topics": self.topics,
        })
    }

    /// The result for a mission that could not be opened.
    pub fn of_failure(mission: &str, cause: &str) -> Self {
        let mut checked = Self::default();
        checked
            .findings
            .error(Code::NotAMission, cause, Place::file(mission));
        checked
    }
}

impl fmt::Display for Checked {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for finding in self.findings.shown() {
            writeln!(out, "{finding}")?;
        }
        for topic in &self.topics {
            writeln!(out, "{topic}")?;
        }
        writeln!(out, "{}", self.findings.summary())
    }
}
