//! The atmosphere director.
//!
//! A [`Sensor`] sums up each player's scan into a report. The server's [`Director`] turns an
//! audience's strongest report into threat and a mood, and the mood into a timeline of music.
//! Each audience's [`Pace`] says when it is due for a horde.
//! The [`horde`] module has the hordes.

mod audience;
mod audiences;
mod catalog;
mod dispatch;
mod grouping;
pub mod horde;
mod intensity;
mod listeners;
mod order;
mod pace;
mod playback;
mod reports;
mod roster;
mod sensor;
mod server;
mod shuffle;
mod step;
mod threat;
mod timeline;
mod tuning;

pub use audience::{AudienceId, AudienceView, Readings, Revision};
pub use catalog::{Catalog, Track};
pub use dispatch::{Dispatch, Refuge};
pub use order::{LONGEST_CUE, Order, Override};
pub use pace::{Pace, Phase, Strain};
pub use playback::{Music, Playback, Source};
pub use reports::{Encounter, Rejections, Report, Reports, Situation};
pub use sensor::{MOST_CONTACTS, Profile, Scan, Sensor, Summary};
pub use server::{Director, MOST_PLAYERS};
pub use step::{AudiencePage, Levels, Mirror, Place, Request, Step, Stepped};
pub use threat::{Cause, Threat};
pub use timeline::{Fades, Playing, Timeline};
pub use tuning::{conflicts, seconds_to_reach, walkers_to_reach};
