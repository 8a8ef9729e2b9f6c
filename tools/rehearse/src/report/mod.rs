//! One self-contained page about a check, a run or a journal.
//!
//! `night` draws a [`Debrief`], which a [`Recorder`] makes of a run. A [`DangerMap`] measures the
//! danger once a check or a run is over, and `map` and `altitude` draw that.

mod altitude;
mod canvas;
mod lanes;
mod map;
mod movements;
mod night;
mod plot;
mod recorder;
mod rows;

use std::{fs, path::Path};

use anyhow::Context;
use ff_stage::{Mission, Outcome};
use minijinja::{Environment, Value, context};

pub use recorder::Recorder;

use crate::{
    check::{Checked, Code, Finding, Findings},
    debrief::Debrief,
    setup::{DangerMap, Topic},
};

/// What a page shows.
pub struct Report<'a> {
    mission: String,
    kind: &'static str,
    verdict: String,
    /// A debrief neither passes nor fails.
    has_passed: Option<bool>,
    findings: Vec<Finding>,
    topics: &'a [Topic],
    danger_map: Option<&'a DangerMap>,
    night: Option<Value>,
}

impl<'a> Report<'a> {
    /// The page of `ff-rehearse check`.
    pub fn of_check(mission: &Mission, checked: &'a Checked) -> Self {
        Self {
            mission: mission.short_name(),
            kind: "Check",
            verdict: checked.findings.summary(),
            has_passed: Some(checked.has_passed()),
            findings: checked.findings.shown(),
            topics: &checked.topics,
            danger_map: checked.danger_map.as_ref(),
            night: None,
        }
    }

    /// The page of `ff-rehearse run`.
    pub fn of_run(
        mission: &Mission,
        outcome: &Outcome,
        verdict: String,
        recording: &'a mut Recorder,
    ) -> anyhow::Result<Self> {
        let mut findings = Findings::default();
        for failure in outcome.errors.iter().chain(&outcome.failed_expectations) {
            findings.error(Code::ScriptError, &failure.message, &failure.error);
        }
        findings.finish(mission.name());
        let debrief = recording.debrief()?;
        let scales = recording.danger_map.as_ref().and_then(|map| map.scales);
        let gas = scales.map(|(_, threshold)| night::Gas {
            breathing: &recording.breathing,
            threshold,
        });
        Ok(Self {
            mission: mission.short_name(),
            kind: "Rehearsal",
            verdict,
            has_passed: Some(outcome.passed()),
            findings: findings.shown(),
            topics: &recording.topics,
            danger_map: recording.danger_map.as_ref(),
            night: Some(night::describe(&debrief, gas)),
        })
    }

    /// The page of `ff-rehearse debrief`.
    pub fn of_debrief(debrief: &Debrief) -> Self {
        Self {
            mission: debrief.night.header.mission.clone(),
            kind: "Debrief",
            verdict: debrief.description(),
            has_passed: None,
            findings: Vec::new(),
            topics: &[],
            danger_map: None,
            night: Some(night::describe(debrief, None)),
        }
    }

    /// The page's HTML.
    pub fn render(&self) -> anyhow::Result<String> {
        let mut places = Vec::new();
        if let Some(danger_map) = self.danger_map {
            places.extend(map::figures(danger_map, self.night.is_some())?);
            places.extend(altitude::figure(danger_map)?);
        }
        let mut templates = Environment::new();
        // The name's ending turns escaping on.
        let page = concat!(include_str!("night.html"), include_str!("page.html"));
        templates.add_template("page.html", page)?;
        Ok(templates.get_template("page.html")?.render(context! {
            mission => self.mission,
            kind => self.kind,
            verdict => self.verdict,
            has_passed => self.has_passed,
            findings => self.findings,
            topics => self.topics,
            places,
            night => self.night,
            page_style => include_str!("page.css"),
            night_style => include_str!("night.css"),
            scripts => [include_str!("map.js"), include_str!("controls.js")],
            version => ff_horror::VERSION,
        })?)
    }

    /// Writes the page to a file.
    pub fn write(&self, file: &Path) -> anyhow::Result<()> {
        fs::write(file, self.render()?).with_context(|| format!("cannot write {}", file.display()))
    }
}
