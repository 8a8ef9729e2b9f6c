//! The whole simulated game, and one machine in it.

use std::rc::Rc;

use ff_sqf::{
    Code, Commands, Config, Doubt, Error, ErrorKind, Files, Host, Location, Namespace, Runtime,
    Tolerance, Value,
};

use crate::{
    Counters, Event, EventKind, Failure, Options, Outcome, cba,
    commands::{curators, extension, markers, music, triggers, weather},
    configs::Configs,
    handlers::Handlers,
    library::Library,
    network::{Inbox, Network},
    players::{Player, User},
    respawn,
    scenario::Scenario,
    world::{Object, World},
};

/// An index into [`Game::machines`].
pub type MachineId = usize;
pub const SERVER: MachineId = 0;
pub const FRAMES_PER_SECOND: u64 = 20;
pub const FRAME_SECONDS: f64 = 1.0 / FRAMES_PER_SECOND as f64;
/// A 32-bit 0.2 is a hair over 0.2. Clocks run a hair fast, or `sleep 0.2` would take a frame more.
const CLOCK_RATE: f64 = 1.0 + 2e-7;
/// How long a client's game has been open when the mission starts.
const CLIENT_UPTIME: f64 = 300.0;

pub struct Game {
    pub options: Options,
    pub library: Library,
    pub files: Files,
    pub configs: Configs,
    pub scenario: Scenario,
    pub mission_name: String,
    /// The file that runs in place of the mission's own scripts.
    pub sole_script: Option<String>,
    /// Code has run without end, and the run is over.
    pub has_run_away: bool,
    /// Only under inspection.
    pub tolerance: Option<Rc<Tolerance>>,
    /// What the display paths of the addons' files start with.
    pub addon_prefixes: Vec<String>,
    pub extension_loader: extension::Loader,
    pub outcome: Outcome,
    /// Frames since mission start.
    pub frame: u64,
    /// The machine whose code is running.
    pub here: MachineId,
    pub machines: Vec<Machine>,
    pub players: Vec<Player>,
    /// The headless clients, each with its entity as its one life.
    pub headless: Vec<Player>,
    pub pause: crate::single_player::Pause,
    pub network: Network,
    pub world: World,
}

/// What one computer keeps to itself. Its copy of an object's state is in [`crate::world::View`].
#[derive(Default)]
pub struct Machine {
    pub name: String,
    /// Who plays here; nobody on a dedicated server or a headless client.
    pub player: Option<usize>,
    /// Which headless client this is, if it is one.
    pub headless: Option<usize>,
    pub joined_late: bool,
    /// It has joined without the public variables and the JIP queue.
    pub misses_state: bool,
    pub has_left: bool,
    /// Until preInit is over, `player` is null.
    pub awaits_player: bool,
    /// It plays no frame before this one.
    pub stalled_until: u64,
    pub line: crate::network::Line,
    pub in_scheduler: bool,
    pub runtime: Runtime,
    pub inbox: Inbox,
    pub counters: Counters,
    pub mission_handlers: Handlers,
    /// From `addPublicVariableEventHandler`.
    pub variable_handlers: Vec<(String, Code)>,
    /// Values that a command stores only for another to read back.
    pub properties: Namespace,
    pub cba: cba::State,
    pub curator: curators::State,
    pub extensions: extension::Loaded,
    pub fog: weather::Fog,
    pub wind: weather::Wind,
    pub gear: crate::gear::State,
    pub markers: markers::Markers,
    pub music: music::State,
    pub respawn: respawn::State,
    pub screen: crate::screen::State,
    pub triggers: triggers::State,
}

impl Machine {
    /// Who has connected from here; nobody on a dedicated server.
    pub fn user(&self) -> Option<User> {
        self.player
            .map(User::Player)
            .or(self.headless.map(User::Headless))
    }
}

impl Game {
    /// Seconds since mission start, the same on every machine.
    pub fn now(&self) -> f64 {
        self.frame as f64 * FRAME_SECONDS * CLOCK_RATE
    }

    /// Like [`Self::now`], without the time that a single-player game has spent paused.
    pub fn unpaused_time(&self) -> f64 {
        (self.frame - self.pause.frames_spent) as f64 * FRAME_SECONDS * CLOCK_RATE
    }

    pub fn machine(&self) -> &Machine {
        &self.machines[self.here]
    }

    pub fn machine_mut(&mut self) -> &mut Machine {
        &mut self.machines[self.here]
    }

    pub fn is_server(&self) -> bool {
        self.here == SERVER
    }

    pub fn has_interface(&self) -> bool {
        self.machine().player.is_some()
    }

    /// `player`
    pub fn player(&self) -> Object {
        let machine = self.machine();
        let user = machine.user().filter(|_| !machine.awaits_player);
        user.map_or_else(Object::null, |user| self.user(user).unit().clone())
    }

    /// Does something on another machine at once, as no script could.
    pub fn on<T>(&mut self, machine: MachineId, act: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.here, machine);
        let result = act(self);
        self.here = before;
        result
    }

    /// The machines that have not left.
    pub fn connected(&self) -> Vec<MachineId> {
        (0..self.machines.len())
            .filter(|id| !self.machines[*id].has_left)
            .collect()
    }

    /// Gives this machine's scheduled scripts their turn.
    pub fn run_scheduler(&mut self) {
        self.machine_mut().in_scheduler = true;
        ff_sqf::run_scheduler(self);
        self.machine_mut().in_scheduler = false;
    }

    /// A variable of this machine's `missionNamespace`.
    pub fn global(&self, name: &str) -> Option<Value> {
        self.runtime().mission_namespace().get(name)
    }

    pub fn set_global(&mut self, name: &str, value: impl Into<Value>) {
        if let Err(message) = self.runtime().mission_namespace().set(name, value) {
            self.note(message);
        }
    }

    /// Calls a function of this machine's `missionNamespace`, unscheduled.
    pub fn call_global(&mut self, name: &str, this: impl Into<Value>) -> Value {
        match self.global(name) {
            Some(Value::Code(code)) => ff_sqf::call(self, &code, this),
            _ => {
                self.fail(
                    format!("there is no function `{name}`"),
                    self.runtime().caller(),
                );
                Value::Nil
            }
        }
    }

    /// A number from 0 up to 1, from this machine's seeded generator.
    pub fn random(&self) -> f32 {
        self.runtime().rng().f32()
    }

    /// Inside a command: whether an addon's code called it, and not the mission's.
    pub fn caller_is_addon(&self) -> bool {
        self.runtime()
            .caller()
            .is_some_and(|caller| self.is_addon_file(&caller.path))
    }

    pub fn is_addon_file(&self, display_path: &str) -> bool {
        self.addon_prefixes
            .iter()
            .any(|prefix| display_path.starts_with(prefix))
    }

    /// Puts an event of this machine on the timeline.
    pub fn emit(&mut self, kind: EventKind) {
        let time = self.frame as f64 / FRAMES_PER_SECOND as f64;
        self.outcome.events.push(Event {
            time,
            machine: self.machine().name.clone(),
            kind,
        });
    }

    /// Says what the game would only log or silently ignore, with the calling line if there is one.
    pub fn note(&mut self, text: impl Into<String>) {
        let text = text.into();
        let caller = self.runtime().caller();
        let caller =
            caller.filter(|caller| !caller.path.starts_with(crate::library::DISPLAY_PREFIX));
        let text = match caller {
            Some(caller) => format!("{caller}: {text}"),
            None => text,
        };
        if self.world.notes_given.insert(text.clone()) {
            self.emit(EventKind::Note(text));
        }
    }

    /// A note that something stands in for what the stage lacks.
    pub fn note_gap(&mut self, text: String) {
        let known = self.world.notes_given.len();
        self.note(text.clone());
        if self.world.notes_given.len() > known {
            let gap = Error::new(text, self.runtime().caller()).of_kind(ErrorKind::StandIn);
            self.outcome.gaps.push(gap.into());
        }
    }

    /// Reports a script error without ending any script.
    pub fn fail(&mut self, message: impl Into<String>, location: Option<Location>) {
        // The stage is stricter than the game, which an inspection has to know.
        self.report(Error {
            doubt: Doubt::Path,
            ..Error::new(message, location)
        });
    }

    /// Whether this is the server. If not, the command does nothing, and a note says so.
    pub fn needs_server(&mut self, command: &str) -> bool {
        if !self.is_server() {
            self.note(format!(
                "{command} does nothing, because this is not the server"
            ));
        }
        self.is_server()
    }

    /// Whether the object is local. If not, the command does nothing, and a note says so.
    pub fn needs_local(&mut self, command: &str, object: &Object) -> bool {
        let is_local = self.is_local(object);
        if !is_local && !object.is_null() {
            self.note(format!(
                "{command} does nothing, because {} is not local",
                self.label(object)
            ));
        }
        is_local
    }
}

impl Host for Game {
    fn runtime(&self) -> &Runtime {
        &self.machine().runtime
    }

    fn commands(&self) -> &Commands {
        &self.library.commands
    }

    fn files(&self) -> &Files {
        &self.files
    }

    fn time(&self) -> f64 {
        // Each machine's mission starts at a slightly different moment.
        self.unpaused_time() + (self.here % 8) as f64 * 0.02
    }

    fn tick_time(&self) -> f64 {
        let uptime = match self.here {
            SERVER => self.options.server_uptime.as_secs_f64(),
            client => CLIENT_UPTIME + 17.0 * client as f64,
        };
        uptime + self.now()
    }

    fn log(&mut self, line: &str) {
        self.emit(EventKind::Log(line.to_owned()));
    }

    fn tolerance(&self) -> Option<Rc<Tolerance>> {
        self.tolerance.clone()
    }

    fn report(&mut self, error: Error) {
        if self.has_run_away {
            return;
        }
        if error.kind == ErrorKind::Runaway && error.doubt == Doubt::None {
            self.has_run_away = true;
            // Whatever else this frame holds may be as endless.
            self.tolerance.iter().for_each(|run| run.stop());
            for machine in &self.machines {
                machine.runtime.set_step_budget(0);
            }
        }
        let failure = crate::Failure::from(error);
        let is_same = |known: &crate::Failure| {
            known.line == failure.line
                && known.file == failure.file
                && known.message == failure.message
        };
        if !self.outcome.errors.iter().any(is_same) {
            self.outcome.errors.push(failure.clone());
            self.emit(EventKind::ScriptError(failure));
        }
    }

    /// The game shows no error for it, so a mission that relies on the limit still passes a run.
    fn report_cut_loop(&mut self, error: Error) {
        let place = error.location.as_ref();
        if self.options.is_inspection || place.is_some_and(|at| self.is_addon_file(&at.path)) {
            return self.report(error.of_kind(ErrorKind::CutLoop));
        }
        let note = Failure::from(error).to_string();
        self.emit(EventKind::Note(note));
    }

    fn config_file(&self) -> Config {
        self.configs.game.clone()
    }

    fn mission_config_file(&self) -> Config {
        self.configs.mission.clone()
    }
}
