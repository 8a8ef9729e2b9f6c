//! Gas, the gear that keeps it out, and what it does to those who breathe it.
//!
//! A library has one [`Field`] of added areas, and a session has the [`Pages`] of its config.
//! [`Surroundings`] joins the two and gives the [`Air`] at a place. [`Wearer`] says what a time in
//! that air does, and [`Cbrn`] is the session that answers the shim.

mod agents;
mod answering;
mod areas;
mod burden;
mod cloud;
mod crowd;
mod field;
mod fog;
mod forecast;
mod gear;
mod handling;
mod helping;
mod index;
mod listing;
mod masks;
mod munitions;
mod pages;
mod reading;
mod report;
mod session;
mod shelter;
mod sights;
mod supply_watch;
mod surroundings;
mod unit;
mod upkeep;
mod wearer;

pub use crate::areas::{Anchor, SafeArea};
pub use agents::{Agent, AgentId, Agents, Air};
pub use answering::Reply;
pub use areas::{Area, AreaKind, MOST_AREAS, Shape, Zone};
pub use cloud::{Birth, Cloud, Drift, FASTEST_WIND, Wind};
pub use crowd::{MOST_SIFTED, MOST_STEPPED};
pub use field::{Change, Field};
pub use fog::{FOG_SLACK, fog_danger};
pub use forecast::{Outfit, seconds_to_first_damage};
pub use gear::{Gear, Mode, Protection};
pub use handling::{Action, Handled, Hindrance};
pub use masks::{MaskModels, ModelPair};
pub use munitions::{GasAmmo, MOST_CLOUDS, Munition};
pub use pages::{LARGEST_PAGE, PagedAreas, Pages, SMALLEST_PAGE};
pub use report::{Effect, Need, Report};
pub use session::{Cbrn, Tick};
pub use shelter::{Cover, Seat, Zeus};
pub use sights::{LONGEST_LOOK, SIGHT_RANGE};
pub use surroundings::{FARTHEST_REST, Followed, Place, Rest, Senses, Surroundings};
pub use unit::{NEVER_USED, Unit, Variables};
pub use upkeep::LONGEST_ID;
pub use wearer::{Body, Harm, Wearer};
