//! One self-contained page about a check or a run.
//!
//! A [`Recorder`] follows a run, a [`DangerMap`] measures the danger once it is over, and the other
//! modules draw what those two hold.

mod altitude;
mod canvas;
mod map;
mod recorder;
mod timelines;

use std::{fs, path::Path};

use anyhow::Context;
use ff_stage::{Mission, Outcome};
use minijinja::{Environment, context};

pub use recorder::Recorder;

use crate::{
    check::{Checked, Code, Finding, Findings},
    setup::{DangerMap, Topic},
};

pub struct Report<'a> {
    mission: String,
    kind: &'static str,
    verdict: String,
    has_passed: bool,
    findings: Vec<Finding>,
    topics: &'a [Topic],
    danger_map: Option<&'a DangerMap>,
    recording: Option<&'a Recorder>,
}

impl<'a> Report<'a> {
    pub fn of_check(mission: &Mission, checked: &'a Checked) -> Self {
        Self {
            mission: mission.short_name(),
            kind: "Check",
            verdict: checked.findings.summary(),
            has_passed: checked.has_passed(),
            findings: checked.findings.shown(),
            topics: &checked.topics,
            danger_map: checked.danger_map.as_ref(),
            recording: None,
        }
    }

    pub fn of_run(
        mission: &Mission,
        outcome: &Outcome,
        verdict: String,
        recording: &'a Recorder,
    ) -> Self {
        let mut findings = Findings::default();
        for failure in outcome.errors.iter().chain(&outcome.failed_expectations) {
            findings.error(Code::ScriptError, &failure.message, &failure.error);
        }
        findings.finish(mission.name());
        Self {
            mission: mission.short_name(),
            kind: "Rehearsal",
            verdict,
            has_passed: outcome.passed(),
            findings: findings.shown(),
            topics: &recording.topics,
            danger_map: recording.danger_map.as_ref(),
            recording: Some(recording),
        }
    }

    pub fn render(&self) -> anyhow::Result<String> {
        let players = self
            .recording
            .map_or(&[][..], |recording| &recording.players);
        let mut places = Vec::new();
        if let Some(danger_map) = self.danger_map {
            places.extend(map::figures(danger_map, players)?);
            places.extend(altitude::figure(danger_map)?);
        }
        let times = self.recording.map(timelines::figures).transpose()?;
        let mut templates = Environment::new();
        // The name's ending turns escaping on.
        templates.add_template("page.html", include_str!("page.html"))?;
        Ok(templates.get_template("page.html")?.render(context! {
            mission => self.mission,
            kind => self.kind,
            verdict => self.verdict,
            has_passed => self.has_passed,
            findings => self.findings,
            topics => self.topics,
            places,
            times,
            tracks => self.recording.map(timelines::track_list),
            version => ff_horror::VERSION,
        })?)
    }

    pub fn write(&self, file: &Path) -> anyhow::Result<()> {
        fs::write(file, self.render()?).with_context(|| format!("cannot write {}", file.display()))
    }
}
