//! A simulated Arma 3 multiplayer game. It plays any mod and mission, and knows none.
//!
//! Start with [`run`]. Inside, read `game::Game` first: it holds every machine, and `Game::here`
//! is the one whose code is running. Each subject has a file with its state and a `register`
//! function, and `lifecycle` is where subjects hear of frames, deaths and respawns.

mod boot;
mod cba;
mod check;
mod commands;
mod configs;
mod content;
mod eden;
mod game;
mod gear;
mod handlers;
mod headless;
mod library;
mod lifecycle;
mod mission;
mod movement;
mod munitions;
mod network;
mod optional_mods;
mod options;
mod play;
mod players;
mod probe;
mod reference;
mod rehearsal;
mod rejoining;
mod respawn;
mod scenario;
mod screen;
mod single_player;
mod sources;
mod stringtable;
mod timeline;
mod variant;
mod wbk;
mod world;

pub use check::check_scripts;
pub use commands::extension::{Extension, MachineInfo, REPLY_BUFFER};
pub use content::{Addon, SetupError};
pub use mission::Mission;
pub use options::{
    DEFAULT_LIMIT_SECONDS, DEFAULT_PLAYERS, DEFAULT_SECONDS, MAX_HEADLESS, MAX_PLAYERS, Options,
    Radio, Without, Zombies,
};
pub use play::{Watcher, run, run_watched};
pub use probe::{Inspector, PlayerView, Probe};
pub use reference::{is_foreign_variable, nular_commands};
pub use sources::{Declared, Sources};
pub use timeline::{Counters, Event, EventKind, Failure, Outcome, TextChannel};
pub use variant::Variant;
