//! Work that only the shim can do: searching the world, running a callback, sampling ground.

use serde::{Deserialize, Serialize};

use super::Candidate;
use crate::{
    geometry::Position,
    ground::{Probe, Sample},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Job {
    Search,
    OnDestination,
    ResolveSpawn,
    Sample(Probe),
}

/// Named in every reply until it is answered. The shim starts each id once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Task {
    pub id: u32,
    #[serde(flatten)]
    pub job: Job,
}

/// The answer to the task with this id. A task that failed has found nothing.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Findings {
    pub id: u32,
    pub candidates: Vec<Candidate>,
    pub position: Option<Position>,
    pub sample: Sample,
}

/// Holds the one task that is under way.
#[derive(Debug, Default)]
pub(super) struct Desk {
    last_id: u32,
    job: Option<Job>,
    waited: f64,
}

impl Desk {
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
        dt: f64,
        patience: f64,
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
