//! Everything that scripts can call: commands, and the functions that the game and CBA supply.

use std::ops::{Deref, DerefMut};

use ff_sqf::{Code, Commands, Files, FromValue, IntoReply};

use crate::{Options, Without, Zombies, cba, commands, game::Game, rehearsal, respawn};

/// What the display paths of the stage's own files start with.
pub const DISPLAY_PREFIX: &str = "<stage>/";

/// What a subject's `register` adds to. It dereferences to the command table.
pub struct Library {
    pub commands: Commands,
    pub without: Without,
    /// Put in each machine's `missionNamespace` before anything runs.
    pub functions: Vec<(&'static str, Code)>,
    /// Run in order on each machine, before any code of the mod: name and text.
    pub scripts: Vec<(&'static str, &'static str)>,
}

impl Library {
    pub fn new(options: &Options) -> Self {
        let mut library = Self {
            commands: Commands::new(),
            without: options.without,
            functions: Vec::new(),
            scripts: Vec::new(),
        };
        commands::register(&mut library);
        respawn::register(&mut library);
        cba::register(&mut library);
        crate::gear::register(&mut library);
        crate::screen::register(&mut library);
        crate::optional_mods::register(&mut library);
        rehearsal::register(&mut library);
        crate::headless::register(&mut library);
        crate::movement::register(&mut library);
        crate::munitions::register(&mut library);
        crate::rejoining::register(&mut library);
        crate::single_player::register(&mut library);
        library.script("bis.sqf", include_str!("../sqf/bis.sqf"));
        library.script("bis_modules.sqf", include_str!("../sqf/bis_modules.sqf"));
        library.script("bis_tickets.sqf", include_str!("../sqf/bis_tickets.sqf"));
        crate::optional_mods::register_radio(&mut library, options.loaded_radio());
        if options.zombies == Zombies::Wbk {
            library.script("wbk.sqf", crate::wbk::SETTINGS);
        }
        if options.balancer {
            library.script("balancer.sqf", include_str!("../sqf/balancer.sqf"));
        }
        library.function("stage_fnc_note", |game, text: String| game.note(text));
        library.function("stage_fnc_fail", |_, message: String| Err::<(), _>(message));
        library
    }

    /// A function written in Rust. It gets `_this`; see [`Code::native`].
    pub fn function<A: FromValue, R: IntoReply>(
        &mut self,
        name: &'static str,
        run: impl Fn(&mut Game, A) -> R + 'static,
    ) {
        self.functions
            .push((name, Code::native(name, run).into_final()));
    }

    /// Stand-ins written in SQF. `text call stage_fnc_fail` is an error at the caller's line,
    /// and `text call stage_fnc_note` a note on the timeline.
    pub fn script(&mut self, name: &'static str, text: &'static str) {
        self.scripts.push((name, text));
    }
}

pub fn game_path(name: &str) -> String {
    format!("a3\\stage\\{name}")
}

/// Mounts one of the stage's own files, and returns its game path.
pub fn mount(files: &mut Files, name: &str, text: &str) -> String {
    let path = game_path(name);
    files.add(&path, &format!("{DISPLAY_PREFIX}{name}"), text);
    path
}

impl Deref for Library {
    type Target = Commands;
    fn deref(&self) -> &Commands {
        &self.commands
    }
}

impl DerefMut for Library {
    fn deref_mut(&mut self) -> &mut Commands {
        &mut self.commands
    }
}
