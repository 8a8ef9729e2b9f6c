//! Builds a mission around a script of `sqf/missions`, with the shipped addons and the baseline.

use std::fmt::Display;

use ff_rehearse::{Blocked, Rehearsal};
use ff_stage::{Addon, Mission};

/// The variable of the CBRN settings.
pub const CBRN: &str = "FF_cbrn_config";
/// The variable of the director's settings.
pub const DIRECTOR: &str = "FFATM_config";
/// The variable of the soul's settings.
pub const SOUL: &str = "FF_horror_config";

const DESCRIPTION: &str = r#"respawn = 3; respawnTemplates[] = {"FF_Horror_Soul"};"#;

/// A mission to measure. As it comes, all three systems are on, and its one player is relayed.
#[derive(Clone, Debug)]
pub struct Setup {
    script: &'static str,
    parameters: String,
    init: String,
    players: usize,
    is_relayed: bool,
}

impl Setup {
    /// `script` becomes the mission's `rehearsal.sqf`.
    pub fn new(script: &'static str) -> Self {
        let start = [CBRN, DIRECTOR, SOUL].map(|config| format!("{config} = createHashMap;\n"));
        Self {
            script,
            parameters: String::new(),
            init: start.concat(),
            players: 1,
            is_relayed: true,
        }
    }

    /// So many are there from the start.
    pub fn players(self, players: usize) -> Self {
        Self { players, ..self }
    }

    /// Lets each client load the library.
    pub fn own_libraries(self) -> Self {
        Self {
            is_relayed: false,
            ..self
        }
    }

    /// Gives the script a parameter, as a macro.
    pub fn define(mut self, name: &str, value: impl Display) -> Self {
        self.parameters += &format!("#define {name} {value}\n");
        self
    }

    /// Adds a statement to `init.sqf`, where the functions of `tools.inc.sqf` are known.
    pub fn init(mut self, statement: &str) -> Self {
        self.init += &format!("{statement};\n");
        self
    }

    /// Sets a key of one config on every machine. The value is SQF.
    pub fn set(self, config: &str, key: &str, value: impl Display) -> Self {
        self.init(&format!(r#"{config} set ["{key}", {value}]"#))
    }

    /// Leaves the system of this config off.
    pub fn without(self, config: &str) -> Self {
        self.init(&format!("{config} = nil"))
    }

    /// Sets a key of all three configs.
    pub fn set_all(self, key: &str, value: impl Display) -> Self {
        let configs = [CBRN, DIRECTOR, SOUL].into_iter();
        configs.fold(self, |setup, config| setup.set(config, key, &value))
    }

    /// The mission, ready to play.
    pub fn rehearsal(&self) -> Rehearsal {
        let init = format!("#include \"tools.inc.sqf\"\n{}", self.init);
        let files = [
            ("description.ext", DESCRIPTION),
            ("init.sqf", &init),
            ("rehearsal.sqf", self.script),
            ("parameters.inc.sqf", &self.parameters),
            (
                "tools.inc.sqf",
                include_str!("../sqf/missions/tools.inc.sqf"),
            ),
        ];
        let mut rehearsal = Rehearsal::new(Mission::new("bench", files));
        // As an addon, its commands are counted like the mod's.
        let baseline = [
            ("$PBOPREFIX$", r"bench\baseline"),
            ("start.sqf", include_str!("../sqf/baseline/start.sqf")),
            ("tick.sqf", include_str!("../sqf/baseline/tick.sqf")),
        ];
        rehearsal
            .addons
            .push(Addon::new("tools/bench/sqf/baseline", baseline));
        rehearsal.options.players = Some(self.players);
        rehearsal.blocked = self.is_relayed.then_some(Blocked::Clients);
        rehearsal
    }
}
