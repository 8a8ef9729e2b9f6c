//! Which machine hears which audience.

use std::collections::BTreeMap;

use super::{AudienceId, Step, audience::Audience, audiences::Audiences, roster::Roster};
use crate::{
    geometry::Position,
    settings::{DirectorSettings, Scope},
    units::{MachineId, Metres},
};

/// A camera keeps its audience until another is this much nearer, so that the music does not change
/// back and forth halfway between two.
const CLEARLY_NEARER: f64 = 0.8;

/// Players hear their own audience, a curator in Zeus the one nearest the camera, and every other
/// machine the one with the highest mood.
pub(super) fn assign(
    audiences: &mut Audiences,
    step: &Step,
    roster: &Roster,
    settings: &DirectorSettings,
) {
    if settings.scope == Scope::All {
        (audiences.all.iter_mut()).for_each(|audience| audience.listeners = None);
        return;
    }

    let leading = audiences.leading().id;
    let machines = [&step.living, &step.dead, &step.hidden, &step.others];
    let mut heard: BTreeMap<_, _> = (machines.into_iter().flatten())
        .map(|machine| (*machine, leading))
        .collect();
    for audience in &audiences.all {
        heard.extend(audience.members.iter().map(|member| (*member, audience.id)));
    }
    for (machine, camera) in &step.cameras {
        if let Some(id) = heard.get_mut(machine) {
            *id = nearest(&audiences.all, *machine, *camera, roster).unwrap_or(*id);
        }
    }

    let mut listeners: BTreeMap<AudienceId, Vec<MachineId>> = BTreeMap::new();
    for (machine, id) in heard {
        listeners.entry(id).or_default().push(machine);
    }
    for audience in &mut audiences.all {
        audience.listeners = Some(listeners.remove(&audience.id).unwrap_or_default());
    }
}

fn nearest(
    audiences: &[Audience],
    curator: MachineId,
    camera: Position,
    roster: &Roster,
) -> Option<AudienceId> {
    let gaps = audiences.iter().flat_map(|audience| {
        let is_heard = audience.listeners.iter().flatten().any(|id| *id == curator);
        let bias = if is_heard { CLEARLY_NEARER } else { 1.0 };
        // A body may lie far behind its squad.
        let has_living = audience.members.iter().any(|id| roster.is_in_play(*id));
        let members = audience
            .members
            .iter()
            .filter(move |id| !has_living || roster.is_in_play(**id));
        let positions = members.filter_map(|id| roster.get(*id)?.position);
        positions.map(move |position| (audience.id, camera.horizontal_distance(position) * bias))
    });
    let nearest = gaps.min_by(|(_, one): &(_, Metres), (_, other)| one.total_cmp(other));
    nearest.map(|(id, _)| id)
}
