//! Grenades and shells. They fly, split and vanish, and harm nobody.

mod flight;
mod launching;

pub use flight::{Projectiles, appeared, create, frame, set_velocity, velocity};
pub use launching::throw_by_muzzle;

use crate::library::Library;

pub fn register(library: &mut Library) {
    flight::register(library);
    launching::register(library);
}
