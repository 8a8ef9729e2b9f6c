//! Gas, the gear that keeps it out, and what it does to a player.
//!
//! [`Field`] gives the danger at a place and [`Wearer`] what a time in that danger does. [`Cbrn`]
//! joins them into one player's session.

mod areas;
mod danger;
mod effects;
mod forecast;
mod gear;
mod handling;
mod index;
mod session;
mod shelter;
mod wearer;

pub use areas::{Anchor, Areas, MOST_AREAS, Outline, Placed, SafeArea, Zone};
pub use danger::{AreaChange, AreaKind, Field, Senses, fog_danger};
pub use effects::Effect;
pub use forecast::{Outfit, seconds_to_first_damage};
pub use gear::{Gear, MaskModels, Mode, ModelPair, Protection, Unit};
pub use handling::{Action, Handled, Hindrance};
pub use session::{Cbrn, Tick};
pub use shelter::{Cover, Seat, Zeus};
pub use wearer::{Harm, Wearer};
