//! Decides at whom pacing sends a horde, and how large.

use serde::{Deserialize, Serialize};

use super::{AudienceId, Source, Step, audience::Audience, roster::Roster};
use crate::{
    Refusal,
    settings::{DirectorSettings, Pacing},
    units::MachineId,
};

/// More than this wait for a later step, which keeps the reply small.
const HORDES_A_STEP: usize = 4;
/// Of a failure's cause, in characters.
const LONGEST_CAUSE: usize = 150;

/// Where no horde is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Refuge {
    /// In an aircraft, or under a parachute.
    Air,
    /// In a boat, or swimming.
    Water,
    /// In one of the mission's sanctuaries.
    Sanctuary,
}

/// A horde for the shim to spawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Dispatch {
    /// Whom it is for.
    pub audience: AudienceId,
    /// The member at whom it is sent.
    pub target: MachineId,
    /// Multiplies `hordeSize`.
    pub scale: f64,
}

/// Tells the audiences which of them a horde now hunts, and whose horde did not come.
pub(super) fn note_outcomes(audiences: &mut [Audience], step: &Step, settings: &DirectorSettings) {
    for audience in audiences {
        if let Some((_, cause)) = step.failures.iter().find(|(id, _)| *id == audience.id) {
            let cause = cause.chars().take(LONGEST_CAUSE).collect();
            audience.pace.note_failure(cause, settings);
        }
        if audience.has_any(&step.hunted) {
            audience.pace.note_horde();
        }
    }
}

/// The hordes to spawn now, and why one that a curator ordered is not among them.
pub(super) fn send(
    audiences: &mut [Audience],
    roster: &Roster,
    unreachable: &[(MachineId, Refuge)],
    settings: &DirectorSettings,
    random: &mut fastrand::Rng,
) -> (Vec<Dispatch>, Option<Refusal>) {
    let (mut hordes, mut refusal) = (Vec::new(), None);
    for audience in audiences.iter_mut().filter(|it| is_wanted(it, settings)) {
        if hordes.len() == HORDES_A_STEP {
            break;
        }
        let is_ordered = std::mem::take(&mut audience.is_horde_ordered);
        match plan(audience, roster, unreachable, settings, random) {
            Ok(horde) => {
                audience.pace.note_order();
                hordes.push(horde);
            }
            Err(cause) if is_ordered => {
                refusal = Some(Refusal(format!(
                    "no horde for audience {}: {cause}",
                    audience.id.0
                )));
            }
            Err(cause) => cause.clone_into(&mut audience.pace.hindrance),
        }
    }
    (hordes, refusal)
}

/// Whether the audience is to get a horde now, if one can reach it.
pub(super) fn is_wanted(audience: &Audience, settings: &DirectorSettings) -> bool {
    let is_overridden = matches!(
        audience.playback.music().source,
        Source::Forced | Source::Priority
    );
    let pace = &audience.pace;
    let is_automatic = settings.pacing == Pacing::Auto && !pace.is_paused && !is_overridden;
    audience.is_horde_ordered || is_automatic && pace.wants_horde()
}

/// The horde for an audience, or why none can reach it.
fn plan(
    audience: &Audience,
    roster: &Roster,
    unreachable: &[(MachineId, Refuge)],
    settings: &DirectorSettings,
    random: &mut fastrand::Rng,
) -> Result<Dispatch, &'static str> {
    let members = audience.members.iter().copied();
    let standing: Vec<_> = members.filter(|id| roster.is_standing(*id)).collect();
    let refuge_of = |id: &MachineId| unreachable.iter().find(|(other, _)| other == id);
    let exposed: Vec<_> = standing
        .iter()
        .filter(|id| refuge_of(id).is_none())
        .collect();

    let Some(target) = random.choice(exposed) else {
        return Err(match standing.first().and_then(refuge_of) {
            None => "all are dead or down",
            Some((_, Refuge::Air)) => "they are in the air",
            Some((_, Refuge::Water)) => "they are on water",
            Some((_, Refuge::Sanctuary)) => "they are in a sanctuary",
        });
    };
    let share_standing = standing.len() as f64 / audience.members.len() as f64;
    Ok(Dispatch {
        audience: audience.id,
        target: *target,
        scale: audience.pace.scale(settings) * share_standing,
    })
}
