//! What is wrong with a mission, and what its settings mean.
//!
//! [`check`] plays the mission's first seconds and then asks the mod what it was given: see
//! [`Setup`]. The figures come from the extension's own rules.

mod cba;
mod finding;
mod music;
mod places;
mod scripts;
mod settings;
mod soul;

use std::fmt;

use ff_stage::{Inspector, Outcome, Probe, Watcher};

pub use finding::{Finding, Findings, Severity};

use crate::{
    Rehearsal,
    setup::{DangerMap, Setup, Topic, explain},
};

/// Long enough for a start that waits a little, and to tell an endless loop from a long one.
pub const DEFAULT_SECONDS: f64 = 15.0;

#[derive(Default)]
pub struct Checked {
    pub findings: Findings,
    pub topics: Vec<Topic>,
    /// Only if it was asked for.
    pub danger_map: Option<DangerMap>,
}

struct Checker<'a> {
    terrain: Option<String>,
    wants_map: bool,
    progress: &'a mut dyn FnMut(f64),
    checked: Option<Checked>,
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
    let mut checker = Checker {
        terrain: rehearsal.mission.terrain(),
        wants_map,
        progress,
        checked: None,
    };
    let failures = match rehearsal.play_watched(&mut checker) {
        Ok(outcome) => outcome.errors,
        Err(error) => match error.downcast()? {
            ff_stage::SetupError::BadFile(failure) => vec![*failure],
            other => return Err(other.into()),
        },
    };
    Ok(checker.checked.unwrap_or_else(|| {
        let mut checked = Checked::default();
        scripts::judge_last(&failures, &mut checked.findings);
        checked
    }))
}

impl Watcher for Checker<'_> {
    fn frame(&mut self, game: Probe) {
        (self.progress)(game.seconds());
    }

    fn end(&mut self, game: &mut Inspector, outcome: &Outcome) {
        let mut checked = Checked::default();
        let findings = &mut checked.findings;
        scripts::judge(game.probe(), outcome, findings);
        let mut setup = Setup::read(game);
        settings::check(game.probe(), &setup, findings);
        cba::check(game, findings);
        soul::check(game, &setup, self.terrain.as_deref(), findings);
        music::check(game.probe(), &setup, findings);
        checked.topics = explain(game, &mut setup);
        checked.danger_map = self
            .wants_map
            .then(|| DangerMap::measure(game, &mut setup, &[], &Default::default()));
        for fault in setup.errors() {
            scripts::judge_one(game.probe(), fault, findings);
        }
        if !outcome.passed() {
            findings.is_partial = true;
        }
        self.checked = Some(checked);
    }
}

impl fmt::Display for Checked {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for finding in self.findings.sorted() {
            writeln!(out, "{finding}")?;
        }
        for topic in &self.topics {
            writeln!(out, "{topic}")?;
        }
        writeln!(out, "{}", self.findings.summary())
    }
}
