//! Every setting once: its type, default, range, unit and description.
//!
//! `cargo xtask generate` writes the CBA settings, the shim's tables and the reference page from
//! these declarations.

mod cbrn;
mod director;
mod kinds;
mod record;
mod section;
mod soul;

pub use cbrn::*;
pub use director::*;
pub use kinds::*;
pub use record::{Record, describe, nearest, slot};
pub use section::{Heading, LAYERS, PRESET_KEY, Preset, Section, Setting};
pub use soul::*;

/// The sections that a mission can set, in the order of the reference page.
pub fn sections() -> [(Heading, Vec<Setting>); 3] {
    [
        (SoulSettings::HEADING, SoulSettings::describe()),
        (CbrnSettings::HEADING, CbrnSettings::describe()),
        (DirectorSettings::HEADING, DirectorSettings::describe()),
    ]
}
