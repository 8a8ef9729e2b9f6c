//! How a run is set up.

use std::time::Duration;

use crate::Variant;

/// How long a mission with no `rehearsal.sqf` is played, unless told otherwise.
pub const DEFAULT_SECONDS: f64 = 60.0;
/// When a `rehearsal.sqf` that has not ended counts as stuck, unless told otherwise.
pub const DEFAULT_LIMIT_SECONDS: f64 = 3600.0;
/// How many play unless told otherwise, or unless `mission.sqm` has only one slot.
pub const DEFAULT_PLAYERS: usize = 2;
/// The most players that can join one run, counting those who have left.
pub const MAX_PLAYERS: usize = 256;

/// The most headless clients that can join one run, counting those that have left.
pub const MAX_HEADLESS: usize = 64;

/// Who plays, over what network, with which other mods.
#[derive(Clone, Debug)]
pub struct Options {
    /// Players present at mission start. They take the soldiers' slots of `mission.sqm` in order, and
    /// are riflemen once those run out. With `None`, see [`DEFAULT_PLAYERS`].
    pub players: Option<usize>,
    /// Player 0 plays on the server's machine.
    pub hosted: bool,
    /// Single player: one machine, one player, and no respawn.
    pub single: bool,
    /// Headless clients present at mission start, named `headless0` and so on.
    pub headless: usize,
    /// Players also take the slots of virtual curators and spectators.
    pub virtual_slots: bool,
    /// Simulated seconds after which the run ends, whether or not `rehearsal.sqf` has.
    /// With `None`, see [`DEFAULT_SECONDS`] and [`DEFAULT_LIMIT_SECONDS`].
    pub seconds: Option<f64>,
    pub seed: u64,
    pub without: Without,
    pub radio: Radio,
    pub zombies: Zombies,
    /// Another mod moves AI groups to the headless clients, unless they are blacklisted.
    pub balancer: bool,
    /// Players own no DLC, and cannot pick up its gear.
    pub no_dlc: bool,
    pub variants: Vec<Variant>,
    /// One way between a client and the server. Two clients talk through the server.
    pub latency: Duration,
    /// How long the server had been up when the mission started, which `serverTime` counts from.
    pub server_uptime: Duration,
    /// Names by player number. Anyone past the end is `Player N`.
    pub player_names: Vec<String>,
    /// Looks for each machine's busiest frame from this simulated second on, which slows the run.
    pub frames_counted_from: Option<f64>,
    /// For a look at a mission that was not written for the stage: `rehearsal.sqf` is left out, and
    /// the mission's code carries on past what is not modelled, under an `ff_sqf::Tolerance`.
    pub is_inspection: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            players: None,
            hosted: false,
            single: false,
            headless: 0,
            virtual_slots: false,
            seconds: None,
            seed: 0,
            without: Without::default(),
            radio: Radio::Tfar,
            zombies: Zombies::Still,
            balancer: false,
            no_dlc: false,
            variants: Vec::new(),
            latency: Duration::from_millis(50),
            server_uptime: Duration::from_secs(120),
            player_names: Vec::new(),
            frames_counted_from: None,
            is_inspection: false,
        }
    }
}

/// Optional mods to leave out. CBA is always loaded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Without {
    pub ace: bool,
    pub zen: bool,
    pub tfar: bool,
}

/// How AI units move, zombies among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zombies {
    /// None moves.
    Still,
    /// They follow `move` and `doMove` in a straight line.
    Plain,
    /// Also, WebKnight's classes run that mod's own behaviour.
    Wbk,
}

/// The radio mod that is loaded. [`Without::tfar`] leaves out either version of TFAR.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Radio {
    /// TFAR 1.0
    Tfar,
    /// TFAR 0.9
    OldTfar,
    /// ACRE2
    Acre,
}

impl Options {
    pub(crate) fn loaded_radio(&self) -> Option<Radio> {
        Some(self.radio).filter(|radio| *radio == Radio::Acre || !self.without.tfar)
    }
}
