//! What only single player has: a pause, and a death that ends the mission.

use ff_sqf::Reply;

use crate::{
    commands::{mission, music},
    game::Game,
    library::Library,
    network::{client_id, frames},
};

/// From the player's death until the game shows its end screen.
const DYING_SECONDS: f64 = 3.5;

#[derive(Default)]
pub struct Pause {
    last_frame: u64,
    /// The frames of all pauses so far, in which mission time stood still.
    pub frames_spent: u64,
}

pub fn register(library: &mut Library) {
    library.nular("isGamePaused", |game: &mut Game| game.is_paused());
    library.function("rehearsal_fnc_pause", |game, (seconds,): (f64,)| {
        if !game.options.single {
            return Err("only a single-player game can be paused".to_owned());
        }
        game.pause.last_frame = game.frame.saturating_add(frames(seconds));
        Ok(Reply::suspend(|game: &mut Game| {
            (game.frame > game.pause.last_frame).then(ff_sqf::Value::default)
        }))
    });
}

impl Game {
    pub fn is_paused(&self) -> bool {
        self.frame > 0 && self.frame <= self.pause.last_frame
    }

    /// `clientOwner`
    pub fn client_owner(&self) -> i32 {
        if self.options.single {
            0
        } else {
            client_id(self.here)
        }
    }
}

/// Frame handlers go on during a pause. Mission time and music do not.
pub fn frame(game: &mut Game) {
    if game.is_paused() {
        game.pause.frames_spent += 1;
        music::hold_for_a_frame(game);
    }
}

/// The mission's respawn templates are ignored.
pub fn player_killed(game: &mut Game) {
    game.after(DYING_SECONDS, |game| {
        if !game.is_alive(&game.player()) {
            mission::end(game, "KILLED".to_owned());
        }
    });
}
