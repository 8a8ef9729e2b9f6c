//! Between the game and the systems: JSON in and out, limits, sessions and the panic guard.
//!
//! A request is `{"client"?, "open"?: {"seed", "mirror"}, "settings"?: [layers], "body"}`. It is
//! answered with `{"ok", "warnings"?, "notes"?}`, or with code 9 and `{"reason", "error"}`.

mod fault;
mod json;
mod log;
mod sessions;
mod table;

pub use log::{FOLDER_VARIABLE, Log};
pub(crate) use table::Call;
pub use table::Table;

pub const REQUEST_BYTES: usize = 2 * 1024 * 1024;
/// What a system may answer. With the warnings it stays below the game's 10,240 bytes.
pub const REPLY_BYTES: usize = 8000;
const WARNING_BYTES: usize = 2000;
/// Players whose sessions one library keeps for them.
pub const RELAYED_PLAYERS: usize = 256;
