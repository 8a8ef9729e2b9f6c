//! The part of the page that tells a night. A rehearsal and a debrief have the same one.

use minijinja::{Value, context};

use super::{
    lanes::lanes,
    movements,
    plot::Scale,
    recorder::{Breath, Breathing},
    rows,
};
use crate::debrief::{Debrief, Finding, squad_table};

/// What only a rehearsal knows, since a real player's machine does not send it.
pub struct Gas<'a> {
    pub breathing: &'a Breathing,
    /// The exposure that gives one wound.
    pub threshold: f64,
}

fn advice(finding: &Finding, is_replay: bool) -> Value {
    let (system, _) = finding.setting.split_once('.').unwrap_or_default();
    context! { system, is_replay, players => finding.players, ..Value::from_serialize(finding) }
}

/// The variables of `night.html`.
pub fn describe(debrief: &Debrief, gas: Option<Gas>) -> Value {
    let night = &debrief.night;
    let (summary, replay_summary) = (debrief.summary(), debrief.replay_summary());
    let mut all_lanes = lanes(night, &debrief.recorded, false);
    if let Some(replayed) = &debrief.replayed {
        all_lanes.extend(lanes(night, &replayed.direction, true));
    }
    all_lanes.sort_by_key(|lane| (lane.squad, lane.is_stray));

    let replayed_findings = replay_summary
        .iter()
        .flat_map(|summary| summary.director_findings());
    let findings = summary
        .findings
        .iter()
        .map(|finding| advice(finding, false));
    let findings: Vec<_> = findings
        .chain(replayed_findings.map(|it| advice(&it, true)))
        .collect();
    let squads: Vec<_> = night
        .squads
        .iter()
        .map(|squad| context! { name => squad.name, players => squad.players })
        .collect();
    let (souls, soul_ticks) = rows::souls(night);
    let gas = gas.map(
        |Gas {
             breathing,
             threshold,
         }| {
            let rows = |least, measure: fn(&Breath) -> f64| {
                rows::breathing(night, breathing, least, measure)
            };
            context! {
                threshold => threshold.to_string(),
                exposures => rows(threshold, |breath| breath.exposure),
                supplies => rows(1.0, |breath| breath.minutes),
            }
        },
    );
    context! {
        start => night.start,
        end => night.end,
        notes => night.notes,
        replay => debrief.replay_description(),
        findings,
        squads,
        squad_table => squad_table(&summary, replay_summary.as_ref()),
        has_pace => all_lanes.iter().any(|lane| lane.has_pace),
        lanes => all_lanes,
        ticks => Scale::new(night.start, night.end).ticks(),
        players => rows::players(debrief, &summary),
        souls,
        soul_ticks,
        gas,
        movements => movements::to_json(night),
    }
}
