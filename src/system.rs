//! What a state machine must offer to be reached from SQF.

use std::ops::Deref;

use serde::de::DeserializeOwned;

use crate::settings::Section;

/// Whose sessions a system has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunsFor {
    /// One for each player: in their own library, or relayed to the server's.
    Player,
    /// One, which only the machine that loaded the library can drive.
    Server,
}

/// A state machine with no clock, thread, I/O or global.
pub trait System: Send + 'static {
    const RUNS_FOR: RunsFor;
    type Settings: Section;
    /// What the shim keeps of the state, so that a session can start again after a panic or a
    /// loaded save.
    type Mirror: DeserializeOwned + Default;

    fn open(settings: Self::Settings, seed: u64, mirror: Self::Mirror) -> Self;

    /// Takes changed settings, before the request that brought them is handled.
    fn configure(&mut self, settings: Self::Settings);
}

/// State that a library holds once, beside its sessions. Every session may read it, and only the
/// machine that loaded the library may change it.
pub struct Shared<'a, T> {
    state: &'a mut T,
    is_own: bool,
}

impl<'a, T> Shared<'a, T> {
    /// `is_own` is false for a relayed request.
    pub fn new(state: &'a mut T, is_own: bool) -> Self {
        Self { state, is_own }
    }

    /// The request comes from the machine that loaded the library.
    pub fn is_own(&self) -> bool {
        self.is_own
    }

    /// Refuses a relayed request.
    pub fn change(&mut self) -> Result<&mut T, Refusal> {
        match self.is_own {
            true => Ok(self.state),
            false => Err(Refusal::new(
                "only the server may change what all players share",
            )),
        }
    }
}

impl<T> Deref for Shared<'_, T> {
    type Target = T;
    fn deref(&self) -> &T {
        self.state
    }
}

/// Why a well-formed request was not carried out. The session goes on unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

impl Refusal {
    pub fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }

    /// Refuses more than `limit` of `what`, which is a plural.
    pub fn check_limit(what: &str, count: usize, limit: usize) -> Result<(), Self> {
        if count > limit {
            return Err(Self(format!(
                "{count} {what} are over the limit of {limit}"
            )));
        }
        Ok(())
    }
}
