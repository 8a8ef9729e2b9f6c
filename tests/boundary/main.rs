//! The boundary, the settings and the bridge, tried with a toy system.

mod bridge;
mod calls;
#[path = "../common/mod.rs"]
mod common;
mod packaging;
mod scripts;
mod settings;
mod toy;
