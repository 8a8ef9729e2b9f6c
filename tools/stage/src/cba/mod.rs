//! Stand-ins for CBA. What runs every frame is in Rust, and the rest is in `sqf/`.

pub mod classes;
pub mod events;
mod frames;
mod player;

pub use player::current_unit;

use crate::{game::Game, library::Library};

#[derive(Default)]
pub struct State {
    pub classes: classes::State,
    events: events::State,
    frames: frames::State,
    player: player::State,
}

impl State {
    /// How many per-frame handlers there are, and how many waits.
    pub fn pending(&self) -> (usize, usize) {
        self.frames.pending()
    }
}

pub fn register(library: &mut Library) {
    classes::register(library);
    events::register(library);
    frames::register(library);
    player::register(library);
    library.script("cba_common.sqf", include_str!("../../sqf/cba_common.sqf"));
    library.script(
        "cba_settings.sqf",
        include_str!("../../sqf/cba_settings.sqf"),
    );
}

pub fn before_pre_init(game: &mut Game) {
    game.set_global("CBA_missionTime", if game.is_server() { 0 } else { -1 });
    game.set_global("CBA_isHeadlessClient", game.machine().headless.is_some());
}

pub fn before_post_init(game: &mut Game) {
    game.set_global("CBA_missionTime", frames::mission_time(game));
    game.set_global("CBA_clientID", game.client_owner());
    game.after(0.0, events::replay_queue);
    game.after(0.0, |game| {
        game.call_global("stage_fnc_initSettings", ());
    });
}

pub fn frame(game: &mut Game) {
    frames::frame(game);
    player::frame(game);
}
