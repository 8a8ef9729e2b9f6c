//! Turns the director's steps into records and back. Whatever can sway a mood, a track or the pace
//! must survive both ways, or a replay would differ from its night.

use std::collections::BTreeMap;

use serde_json::json;

use super::{format, word};
use crate::{
    director::{AudienceId, Place, Report, Request, Step, Summary},
    geometry::Position,
    units::MachineId,
};

/// Remembers what a record leaves out because it has not changed.
#[derive(Default)]
pub(super) struct Steps {
    living: Vec<MachineId>,
    dead: Vec<MachineId>,
    hidden: Vec<MachineId>,
    down: Vec<MachineId>,
    damaged: Vec<(MachineId, f64)>,
    groups: BTreeMap<MachineId, String>,
}

fn if_changed<T: Clone + PartialEq>(known: &mut Vec<T>, now: Vec<T>) -> Option<Vec<T>> {
    (*known != now).then(|| {
        known.clone_from(&now);
        now
    })
}

fn updated<T: Clone>(known: &mut Vec<T>, change: &Option<Vec<T>>) -> Vec<T> {
    if let Some(change) = change {
        known.clone_from(change);
    }
    known.clone()
}

fn numbers_of(it: Summary) -> [f64; 6] {
    [
        it.enemies,
        it.aware,
        it.weighted_danger,
        it.shots_a_second,
        it.new_shots,
        it.close,
    ]
}

fn summary_of(
    [
        enemies,
        aware,
        weighted_danger,
        shots_a_second,
        new_shots,
        close,
    ]: [f64; 6],
) -> Summary {
    Summary {
        enemies,
        aware,
        weighted_danger,
        shots_a_second,
        new_shots,
        close,
    }
}

impl Steps {
    pub fn encode(&mut self, step: Step) -> format::Step {
        let Step {
            dt,
            living,
            dead,
            hidden,
            down,
            damaged,
            places,
            wounds,
            deaths,
            hunted,
            failures,
            unreachable,
            reports,
            order,
            // These decide only who listens in, and what the diagnostics count.
            others: _,
            cameras: _,
            unreadable: _,
            overflowed: _,
        } = step;
        let mut groups = Vec::new();
        for Place { machine, group, .. } in places.iter().flatten() {
            if self.groups.insert(*machine, group.clone()).as_ref() != Some(group) {
                groups.push((*machine, group.clone()));
            }
        }
        let place = |place: Place| {
            let Position { x, y, z } = place.position;
            (place.machine, x, y, z)
        };
        // The director turns these away under any settings.
        let reports = reports.into_iter().filter(|it| it.is_own && it.is_alive);
        let report = |it: Report| (it.sender, it.side, it.age, it.crowd, numbers_of(it.summary));
        let (order, target) = order
            .map(|Request { arguments, target }| (arguments, target))
            .unzip();
        format::Step {
            dt,
            living: if_changed(&mut self.living, living),
            dead: if_changed(&mut self.dead, dead),
            hidden: if_changed(&mut self.hidden, hidden),
            down: if_changed(&mut self.down, down),
            damaged: if_changed(&mut self.damaged, damaged),
            wounds,
            deaths,
            hunted,
            failures: failures
                .into_iter()
                .map(|(id, cause)| (id.0, cause))
                .collect(),
            unreachable: unreachable.map(|all| {
                all.into_iter()
                    .map(|(who, refuge)| (who, word(refuge)))
                    .collect()
            }),
            places: places.map(|places| places.into_iter().map(place).collect()),
            groups,
            reports: reports.map(report).collect(),
            order,
            target: target.flatten(),
        }
    }

    pub fn decode(&mut self, step: &format::Step) -> Step {
        self.groups.extend(step.groups.iter().cloned());
        let place = |&(machine, x, y, z)| Place {
            machine,
            position: Position { x, y, z },
            group: self.groups.get(&machine).cloned().unwrap_or_default(),
        };
        let report = |&(sender, side, age, crowd, summary): &format::Report| Report {
            sender,
            is_own: true,
            is_alive: true,
            side,
            age,
            crowd,
            summary: summary_of(summary),
        };
        let failure = |(id, cause): &(u32, String)| (AudienceId(*id), cause.clone());
        let refuge = |(who, refuge): &(MachineId, String)| {
            Some((*who, serde_json::from_value(json!(refuge)).ok()?))
        };
        Step {
            dt: step.dt,
            places: step
                .places
                .as_ref()
                .map(|places| places.iter().map(place).collect()),
            living: updated(&mut self.living, &step.living),
            dead: updated(&mut self.dead, &step.dead),
            hidden: updated(&mut self.hidden, &step.hidden),
            down: updated(&mut self.down, &step.down),
            damaged: updated(&mut self.damaged, &step.damaged),
            wounds: step.wounds.clone(),
            deaths: step.deaths.clone(),
            hunted: step.hunted.clone(),
            failures: step.failures.iter().map(failure).collect(),
            unreachable: step
                .unreachable
                .as_ref()
                .map(|all| all.iter().filter_map(refuge).collect()),
            reports: step.reports.iter().map(report).collect(),
            order: step.order.clone().map(|arguments| Request {
                arguments,
                target: step.target.clone(),
            }),
            ..Step::default()
        }
    }
}
