use super::{Flag, Heading, Side, Sides};

crate::settings! {
    pub struct DirectorSettings for Heading { name: "director", title: "Atmosphere director", prefix: "FFATM_" };

    /// Runs the director in missions that do not ask for it.
    enabled: bool = "enabled", "Enabled", Flag(false);
    /// The sides whose players report encounters and hear the music.
    player_sides: Vec<Side> = "playerSides", "Player sides", Sides(&[Side::West]);
}
