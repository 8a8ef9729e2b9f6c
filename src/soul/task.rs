//! Work that only the shim can do: searching the world, running a callback, sampling ground.

use serde::{Deserialize, Serialize};

use super::Candidate;
use crate::{
    geometry::Position,
    ground::{Probe, Sample},
    units::Seconds,
};

/// A kind of work.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Job {
    /// List the destinations around the orb.
    Search,
    /// Run the mission's `onDestination`.
    OnDestination,
    /// Run the mission's `resolveSpawn`.
    ResolveSpawn,
    /// Look for free ground.
    Sample(Probe),
}

/// Named in every reply until it is answered. The shim starts each id once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Task {
    /// Counts up within one death.
    pub id: u32,
    /// What to do.
    #[serde(flatten)]
    pub job: Job,
}

/// The answer to the task with this id. A task that failed has found nothing.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Findings {
    /// The task's id.
    pub id: u32,
    /// From a search.
    pub candidates: Vec<Candidate>,
    /// From `resolveSpawn`.
    pub position: Option<Position>,
    /// From a look at the ground.
    pub sample: Sample,
}

/// Holds the one task that is under way.
#[derive(Debug, Default)]
pub(super) struct TaskSlot {
    last_id: u32,
    job: Option<Job>,
    waited: Seconds,
}

impl TaskSlot {
    pub fn after(last_id: u32) -> Self {
        Self {
            last_id,
            ..Self::default()
        }
    }

    pub fn task(&self) -> Option<Task> {
        self.job.map(|job| Task {
            id: self.last_id,
            job,
        })
    }

    pub fn assign(&mut self, job: Job) {
        *self = Self::after(self.last_id.wrapping_add(1));
        self.job = Some(job);
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    /// The task's findings, once. A task that outlasts `patience` has found nothing.
    pub fn collect(
        &mut self,
        findings: Option<Findings>,
        dt: Seconds,
        patience: Seconds,
    ) -> Option<Findings> {
        self.job?;
        self.waited += dt;
        let findings = findings
            .filter(|findings| findings.id == self.last_id)
            .or_else(|| (self.waited > patience).then(Findings::default))?;
        self.cancel();
        Some(findings)
    }
}
