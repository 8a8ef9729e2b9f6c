//! The keyboard, and the mouse's buttons and wheel.

use std::ops::Range;

use ff_sqf::{Value, array};

use super::displays::{self, CANCELLED, CURATOR, MISSION, Role};
use crate::{
    Variant,
    game::Game,
    library::Library,
    network::{copy, frames},
    world::arguments::Place,
};

const ESCAPE: u32 = 1;
/// Left and right Shift, Ctrl and Alt.
const MODIFIERS: [[u32; 2]; 3] = [[42, 54], [29, 157], [56, 184]];
/// CBA's codes for the mouse's eight buttons, and for its wheel up and down.
const MOUSE_BUTTONS: Range<u32> = 0xF0..0xF8;
const MOUSE_WHEEL: Range<u32> = 0xF8..0xFA;
const SPECTATOR: i32 = 60492;
const REPEAT_DELAY_SECONDS: f64 = 0.5;

#[derive(Default)]
pub struct State {
    held: Vec<u32>,
    /// The key that went down last, and the frame from which it repeats.
    repeating: Option<(u32, u64)>,
}

/// Runs of keys by the code of their first, on an English keyboard.
const KEY_NAMES: [(usize, &str); 7] = [
    (
        1,
        "Escape,1,2,3,4,5,6,7,8,9,0,-,=,Backspace,Tab,Q,W,E,R,T,Y,U,I,O,P,[,],Enter",
    ),
    (29, "Left Ctrl,A,S,D,F,G,H,J,K,L"),
    (42, "Left Shift"),
    (44, "Z,X,C,V,B,N,M"),
    (54, "Right Shift"),
    (56, "Left Alt,Space,Caps Lock"),
    (59, "F1,F2,F3,F4,F5,F6,F7,F8,F9,F10"),
];

pub fn register(library: &mut Library) {
    library.unary("keyName", |_: &mut Game, key: usize| {
        // The game does not know CBA's codes.
        if is_mouse(key as u32) {
            return Ok(String::new());
        }
        let name = KEY_NAMES
            .iter()
            .find_map(|(first, names)| names.split(',').nth(key.checked_sub(*first)?));
        name.map(|name| format!("\"{name}\""))
            .ok_or_else(|| format!("the stage has no name for key {key}"))
    });
    library.function("rehearsal_fnc_bind", |game, arguments: Vec<Value>| {
        let (player, rest) = arguments
            .split_first()
            .ok_or("expected a player's number first")?;
        let rest: Value = rest.iter().map(copy).collect();
        game.on_player(player.to()?, |game| {
            game.call_global("stage_fnc_rebind", rest)
        })
    });
    library.function(
        "rehearsal_fnc_clickMap",
        |game, (player, place): (usize, Place)| {
            let position = game.locate_or_origin(&place);
            game.on_player(player, |game| {
                game.call_global("stage_fnc_clickSpectatorMap", position)
            })
        },
    );
    for (name, moves) in [
        ("rehearsal_fnc_keyDown", &[true][..]),
        ("rehearsal_fnc_keyUp", &[false]),
        ("rehearsal_fnc_press", &[true, false]),
    ] {
        library.function(name, move |game, (player, key): (usize, u32)| {
            game.on_player(player, |game| {
                moves.iter().fold(false, |is_swallowed, is_down| {
                    move_key(game, key, *is_down) | is_swallowed
                })
            })
        });
    }
}

fn is_mouse(key: u32) -> bool {
    MOUSE_BUTTONS.contains(&key) || MOUSE_WHEEL.contains(&key)
}

fn move_key(game: &mut Game, key: u32, is_down: bool) -> bool {
    let repeats_from = game.frame + frames(REPEAT_DELAY_SECONDS);
    let state = &mut game.machine_mut().screen.keys;
    state.held.retain(|held| *held != key);
    if is_down {
        state.held.push(key);
        if !is_mouse(key) {
            state.repeating = Some((key, repeats_from));
        }
    } else {
        state.repeating.take_if(|(repeating, _)| *repeating == key);
    }
    deliver(game, key, if is_down { "KeyDown" } else { "KeyUp" })
}

/// Only the display on top hears a key. Returns whether a handler swallowed it.
fn deliver(game: &mut Game, key: u32, event: &str) -> bool {
    let top = game
        .widgets()
        .rfind(|widget| matches!(widget.role, Role::Screen | Role::Child | Role::Dialog));
    let Some((display, idd, role)) =
        top.map(|widget| (widget.handle.clone(), widget.number, widget.role))
    else {
        return false;
    };
    let mut is_swallowed = tell(game, &display, idd, key, event);
    if idd == SPECTATOR && game.has(Variant::KeysPassThrough) {
        is_swallowed |= tell(game, &displays::find(game, MISSION), MISSION, key, event);
    }
    if key == ESCAPE && event == "KeyDown" && !is_swallowed && role != Role::Screen {
        displays::close(game, &display, CANCELLED);
    }
    is_swallowed
}

/// A display hears of the mouse through events of its own. CBA passes those on as keys.
fn tell(game: &mut Game, display: &ff_sqf::Handle, idd: i32, key: u32, event: &str) -> bool {
    if idd == MISSION && game.has(Variant::NoKeysWhenDead) && !game.is_alive(&game.player()) {
        return false;
    }
    let held = &game.machine().screen.keys.held;
    let [shift, control, alt] = MODIFIERS.map(|pair| pair.iter().any(|key| held.contains(key)));
    let this = array![display, key, shift, control, alt];
    let is_bound = matches!(idd, MISSION | CURATOR)
        && game.call_global(&format!("stage_fnc_cba{event}"), &this) == Value::from(true);
    if MOUSE_BUTTONS.contains(&key) {
        let this = array![
            display,
            key - MOUSE_BUTTONS.start,
            0.5,
            0.5,
            shift,
            control,
            alt
        ];
        displays::raise(game, display, &event.replace("Key", "MouseButton"), &this);
    } else if MOUSE_WHEEL.contains(&key) && event == "KeyDown" {
        let turn = if key == MOUSE_WHEEL.start { 1.2 } else { -1.2 };
        displays::raise(game, display, "MouseZChanged", &array![display, turn]);
    }
    !is_mouse(key) && (displays::raise(game, display, event, &this) || is_bound)
}

pub fn frame(game: &mut Game) {
    if let Some((key, from)) = game.machine().screen.keys.repeating
        && game.frame >= from
    {
        deliver(game, key, "KeyDown");
    }
}
