//! The ways in which a request can fail.

use serde_json::json;

use super::{RELAYED_PLAYERS, REPLY_BYTES, REQUEST_BYTES};
use crate::{Refusal, warnings::one_line};

#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("the request has {0} bytes, over the limit of {REQUEST_BYTES} (2 MiB)")]
    TooLarge(usize),
    #[error("{RELAYED_PLAYERS} players are relayed already, which is the limit")]
    TooManyPlayers,
    #[error("the request is malformed: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("the request holds a number that is not finite in 32 bits: {0}")]
    NotFinite(String),
    #[error("only the server may send this")]
    ServerOnly,
    #[error("the session is not open")]
    UnknownSession,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("the reply has {0} bytes, over the limit of {REPLY_BYTES}")]
    ReplyTooLarge(usize),
    #[error("the library panicked, and this session starts again: {0}")]
    Panicked(String),
}

impl Fault {
    /// The word that the shim goes by.
    fn reason(&self) -> &'static str {
        match self {
            Self::TooLarge(_) | Self::TooManyPlayers | Self::ReplyTooLarge(_) => "limit",
            Self::Malformed(_) | Self::NotFinite(_) => "malformed",
            Self::ServerOnly | Self::Refused(_) => "refused",
            Self::UnknownSession => "unknownSession",
            Self::Panicked(_) => "panic",
        }
    }

    pub fn to_json(&self, command: &str) -> String {
        let error = one_line(&format!("{command}: {self}"));
        json!({ "reason": self.reason(), "error": error }).to_string()
    }
}
