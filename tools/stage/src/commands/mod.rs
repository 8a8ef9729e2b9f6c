//! The game's commands, one subject a file.

pub mod creation;
pub mod curators;
pub mod damage;
pub mod events;
pub mod extension;
mod groups;
mod hit_points;
pub mod markers;
mod messages;
pub mod mission;
pub mod music;
mod objects;
mod positions;
mod properties;
pub mod remote;
mod search;
pub mod senses;
mod session;
mod terrain;
mod texts;
pub mod triggers;
pub mod units;
mod variables;
mod vehicles;
pub mod weather;

use crate::library::Library;

pub fn register(library: &mut Library) {
    creation::register(library);
    curators::register(library);
    damage::register(library);
    events::register(library);
    extension::register(library);
    groups::register(library);
    hit_points::register(library);
    markers::register(library);
    messages::register(library);
    mission::register(library);
    music::register(library);
    objects::register(library);
    positions::register(library);
    properties::register(library);
    remote::register(library);
    search::register(library);
    senses::register(library);
    session::register(library);
    terrain::register(library);
    texts::register(library);
    triggers::register(library);
    units::register(library);
    variables::register(library);
    vehicles::register(library);
    weather::register(library);
}
