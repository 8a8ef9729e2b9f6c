//! The atmosphere director.
//!
//! Each player's [`Sensor`] sums up a scan into a report. The server's [`Director`] turns the
//! strongest report into threat and a mood, and the mood into one timeline of music for all.
//! The [`Spawner`] places hordes.

mod catalog;
mod horde;
mod playback;
mod reports;
mod sensor;
mod server;
mod threat;
mod timeline;
mod tuning;

pub use catalog::{Catalog, Track};
pub use horde::{HordeOrder, HordePlan, Placement, Spawner, Survey};
pub use playback::{Order, Playback, Programme, Remembered, Source};
pub use reports::{Encounter, MOST_PLAYERS, Rejections, Report, Reports, Situation};
pub use sensor::{Contact, MOST_CONTACTS, Profile, Scan, Sensed, Sensor, Summary};
pub use server::{Director, Mirror, Readings, Step, Stepped};
pub use threat::{Cause, Threat};
pub use timeline::{Fades, Playing, Timeline};
pub use tuning::{conflicts, seconds_to_reach, walkers_to_reach};
