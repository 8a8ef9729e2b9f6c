//! The SQF language, its preprocessor, configs and PBO archives. It knows nothing of the game.
//!
//! Read [`Host`] and [`Commands`] first. A host owns one [`Runtime`] for each machine that it
//! simulates, and one [`Commands`] table and one set of [`Files`] for all of them. It adds the
//! game's commands to the table, compiles [`Code`], starts it with [`call`], [`spawn`] or [`Call`],
//! and calls [`run_scheduler`] once a frame on each machine.
//!
//! ```
//! use ff_sqf::{Standalone, Value, handle_type};
//!
//! handle_type!(pub Object, "OBJECT", "<NULL-object>");
//!
//! let mut host = Standalone::new();
//! let unit = Object::new(7, "Alpha 1-1:1");
//! host.commands.nular("player", move |_: &mut Standalone| unit.clone());
//! host.commands.binary("shift", |_: &mut Standalone, unit: Object, (by,): (Option<f32>,)| {
//!     if unit.is_null() {
//!         return Err("the unit is gone".to_owned());
//!     }
//!     Ok(unit.id() as f32 + by.unwrap_or(1.0))
//! });
//! assert_eq!(host.eval("player shift [2]").unwrap(), Value::from(9.0));
//! ```

mod binary;
mod characters;
mod commands;
mod config;
mod convert;
mod error;
mod files;
mod host;
pub mod limits;
mod name;
mod pbo;
mod preprocess;
mod runtime;
mod source;
mod syntax;
mod table;
mod tolerance;
mod value;
mod vm;

pub use characters::{foreign_character, has_bare_carriage_returns};
pub use config::{Config, ConfigTree};
pub use convert::{FromValue, IntoReply, Reply, Type};
pub use error::{Error, ErrorKind, Location};
pub use files::Files;
pub use host::{Host, Standalone};
pub use pbo::Pbo;
pub use runtime::{JsonNumbers, Runtime};
pub use syntax::{Node, Syntax, compile, compile_file, compile_uncached};
pub use table::{Arity, Commands};
pub use tolerance::{Doubt, Origin, Reference, Returns, Skipped, Tolerance};
pub use value::{Array, Code, Handle, HandleKind, HashMap, Namespace, Str, Text, Value};
pub use vm::{Call, Script, call, run_scheduler, spawn};
