//! What a player sees and presses. All of it is local to one machine.

mod actions;
pub mod cameras;
mod controls;
pub mod displays;
mod drawing;
mod effects;
mod inspection;
mod keys;
mod layers;

pub use actions::Action;
use ff_sqf::{HashMap, Value};

use crate::{game::Game, library::Library, world::Object};

#[derive(Default)]
pub struct State {
    cameras: cameras::State,
    displays: displays::State,
    drawing: drawing::State,
    effects: effects::State,
    keys: keys::State,
    layers: layers::State,
}

pub fn register(library: &mut Library) {
    actions::register(library);
    cameras::register(library);
    controls::register(library);
    displays::register(library);
    drawing::register(library);
    effects::register(library);
    inspection::register(library);
    keys::register(library);
    layers::register(library);
    library.script(
        "bis_interface.sqf",
        include_str!("../../sqf/bis_interface.sqf"),
    );
    library.script(
        "bis_spectator.sqf",
        include_str!("../../sqf/bis_spectator.sqf"),
    );
    library.script("cba_keys.sqf", include_str!("../../sqf/cba_keys.sqf"));
}

/// Before the frame's scripts.
pub fn frame(game: &mut Game) {
    if game.has_interface() {
        displays::frame(game);
        layers::frame(game);
        cameras::frame(game);
        keys::frame(game);
        effects::frame(game);
    }
}

pub use drawing::frame as draw;
pub use effects::{drop_scripted as drop_scripted_effects, name_feedback};

/// On the machine of a player who has died, or whose new unit has come.
pub fn life_changed(game: &mut Game, unit: &Object) {
    effects::show_death(game, !game.is_alive(unit));
}

/// One thing that `rehearsal_fnc_inspect` reports.
fn record<'a>(fields: impl IntoIterator<Item = (&'a str, Value)>) -> HashMap {
    let map = HashMap::new();
    for (key, value) in fields {
        map.insert(key, value).ok();
    }
    map
}
