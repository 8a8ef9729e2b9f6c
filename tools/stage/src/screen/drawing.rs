//! What is drawn for one frame, in the world and on maps; and the switches of the HUD.

use ff_sqf::{FromValue, Value, array};

use super::{
    cameras, controls,
    displays::{self, Control, MAP},
    record,
};
use crate::{
    game::Game,
    library::Library,
    network::copy,
    world::{Object, arguments::Either, geometry::Vec3},
};

type Colour = Either<[f32; 4], [[f32; 4]; 2]>;
type Spot = Either<Vec3, Object>;
type Rest = Option<Value>;
type Icon = (
    String,
    Colour,
    Spot,
    f32,
    f32,
    f32,
    Option<String>,
    Rest,
    Rest,
    Rest,
    Rest,
    Rest,
    Rest,
    Rest,
);
type Line = (Spot, Spot, [f32; 4], Option<f32>);
type Shape = (Spot, f32, f32, f32, [f32; 4], String, Option<bool>);

#[derive(Default)]
pub struct State {
    /// This frame's commands, with their arguments.
    drawn: Vec<(&'static str, Value)>,
    is_map_open: bool,
    is_watch_raised: bool,
}

fn state(game: &mut Game) -> &mut State {
    &mut game.machine_mut().screen.drawing
}

pub fn register(library: &mut Library) {
    library.unary("drawIcon3D", |game: &mut Game, arguments: Value| {
        draw::<Icon>(game, "drawIcon3D", &arguments, cameras::shows_hud(game))
    });
    library.unary("drawLine3D", |game: &mut Game, arguments: Value| {
        draw::<Line>(game, "drawLine3D", &arguments, true)
    });
    on_map::<Icon>(library, "drawIcon");
    on_map::<Line>(library, "drawLine");
    on_map::<Line>(library, "drawArrow");
    on_map::<Shape>(library, "drawEllipse");
    on_map::<Shape>(library, "drawRectangle");
    on_map::<(Vec<Vec3>, [f32; 4])>(library, "drawPolygon");
    library.nular("visibleMap", |game: &mut Game| state(game).is_map_open);
    library.unary(
        "openMap",
        |game: &mut Game, wish: Either<bool, (bool, bool)>| {
            let (Either::Left(is_open) | Either::Right((is_open, _))) = wish;
            if std::mem::replace(&mut state(game).is_map_open, is_open) != is_open {
                game.raise_mission("Map", array![is_open, false]);
            }
            is_open
        },
    );
    library.nular("visibleWatch", |game: &mut Game| {
        state(game).is_watch_raised
    });
    library.function(
        "rehearsal_fnc_watch",
        |game, (player, is_raised): (usize, bool)| {
            game.on_player(player, |game| state(game).is_watch_raised = is_raised)
        },
    );
}

fn on_map<T: FromValue>(library: &mut Library, name: &'static str) {
    library.binary(
        name,
        move |game: &mut Game, map: Control, arguments: Value| {
            draw::<T>(game, name, &arguments, !map.is_null())
        },
    );
}

/// The command takes a `T`.
fn draw<T: FromValue>(
    game: &mut Game,
    command: &'static str,
    arguments: &Value,
    is_seen: bool,
) -> Result<(), String> {
    arguments.to::<T>()?;
    if is_seen && game.has_interface() {
        state(game).drawn.push((command, copy(arguments)));
    }
    Ok(())
}

/// Starts a new picture.
pub fn frame(game: &mut Game) {
    if !game.has_interface() {
        return;
    }
    state(game).drawn.clear();
    game.raise_mission("Draw3D", Value::Nil);
    let is_map_open = state(game).is_map_open;
    let maps = game.widgets().filter(|widget| {
        widget.handlers.next_id("Draw") > 0
            && controls::is_visible(game, widget)
            && (is_map_open || widget.display != displays::find(game, MAP))
    });
    for map in maps.map(|widget| widget.handle.clone()).collect::<Vec<_>>() {
        displays::raise(game, &map, "Draw", &array![&map]);
    }
}

pub fn inspect(game: &mut Game) -> Value {
    let drawn = state(game).drawn.iter();
    drawn
        .map(|(command, arguments)| {
            record([
                ("command", (*command).into()),
                ("arguments", arguments.clone()),
            ])
        })
        .collect()
}
