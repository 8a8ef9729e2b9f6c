//! The keyboard.

use ff_sqf::{Value, array};

use super::displays::{self, CANCELLED, CURATOR, MISSION, Role};
use crate::{game::Game, library::Library, network::frames};

const ESCAPE: u32 = 1;
/// Left and right Shift, Ctrl and Alt.
const MODIFIERS: [[u32; 2]; 3] = [[42, 54], [29, 157], [56, 184]];
const REPEAT_DELAY_SECONDS: f64 = 0.5;

#[derive(Default)]
pub struct State {
    held: Vec<u32>,
    /// The key that went down last, and the frame from which it repeats.
    repeating: Option<(u32, u64)>,
}

pub fn register(library: &mut Library) {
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

fn move_key(game: &mut Game, key: u32, is_down: bool) -> bool {
    let repeats_from = game.frame + frames(REPEAT_DELAY_SECONDS);
    let state = &mut game.machine_mut().screen.keys;
    state.held.retain(|held| *held != key);
    if is_down {
        state.held.push(key);
        state.repeating = Some((key, repeats_from));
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
    let held = &game.machine().screen.keys.held;
    let [shift, control, alt] = MODIFIERS.map(|pair| pair.iter().any(|key| held.contains(key)));
    let this = array![&display, key, shift, control, alt];
    let is_bound = matches!(idd, MISSION | CURATOR)
        && game.call_global(&format!("stage_fnc_cba{event}"), &this) == Value::from(true);
    let is_swallowed = displays::raise(game, &display, event, &this) || is_bound;
    if key == ESCAPE && event == "KeyDown" && !is_swallowed && role != Role::Screen {
        displays::close(game, &display, CANCELLED);
    }
    is_swallowed
}

pub fn frame(game: &mut Game) {
    if let Some((key, from)) = game.machine().screen.keys.repeating
        && game.frame >= from
    {
        deliver(game, key, "KeyDown");
    }
}
