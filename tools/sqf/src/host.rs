//! What the language needs from the program around it.

use std::{any::Any, rc::Rc};

use crate::{
    Call, Commands, Config, Error, Files, Runtime, Tolerance, Value, compile, run_scheduler,
};

/// The world that scripts run in. One host may hold many machines and switch between them, also
/// in the middle of a command, as long as it switches back before the command returns.
pub trait Host: Any {
    /// The current machine's state.
    fn runtime(&self) -> &Runtime;
    fn commands(&self) -> &Commands;
    fn files(&self) -> &Files;
    /// Seconds of mission time, for `time` and `sleep`.
    fn time(&self) -> f64;
    /// Seconds of real time, for `diag_tickTime` and `uiSleep`.
    fn tick_time(&self) -> f64;
    /// A line from `diag_log`.
    fn log(&mut self, line: &str);
    /// A script error. The script has ended, except after `assert`, `param` and `params`.
    fn report(&mut self, error: Error);
    /// An unscheduled `while` has had its last turn. The game ends it in silence, and goes on.
    fn report_cut_loop(&mut self, _error: Error) {}
    /// With one, scripts carry on past what the host does not model.
    fn tolerance(&self) -> Option<Rc<Tolerance>> {
        None
    }
    /// `configFile`
    fn config_file(&self) -> Config {
        Config::null()
    }
    /// `missionConfigFile`
    fn mission_config_file(&self) -> Config {
        Config::null()
    }
}

/// A host with one machine and nothing but the language.
#[derive(Default)]
pub struct Standalone {
    pub runtime: Runtime,
    pub commands: Commands,
    pub files: Files,
    pub config_file: Config,
    pub mission_config_file: Config,
    pub time: f64,
    pub log: Vec<String>,
    pub errors: Vec<Error>,
}

impl Standalone {
    pub fn new() -> Self {
        Self::default()
    }

    /// Compiles the text and runs it unscheduled.
    pub fn eval(&mut self, text: &str) -> Result<Value, Error> {
        let code = compile(self, "<eval>", text)?;
        Call::new(&code).try_run(self)
    }

    /// Moves both clocks on and gives the scheduled scripts one frame.
    pub fn frame(&mut self, seconds: f64) {
        self.time += seconds;
        run_scheduler(self);
    }
}

impl Host for Standalone {
    fn runtime(&self) -> &Runtime {
        &self.runtime
    }
    fn commands(&self) -> &Commands {
        &self.commands
    }
    fn files(&self) -> &Files {
        &self.files
    }
    fn time(&self) -> f64 {
        self.time
    }
    fn tick_time(&self) -> f64 {
        self.time
    }
    fn log(&mut self, line: &str) {
        self.log.push(line.to_owned());
    }
    fn report(&mut self, error: Error) {
        self.errors.push(error);
    }
    fn config_file(&self) -> Config {
        self.config_file.clone()
    }
    fn mission_config_file(&self) -> Config {
        self.mission_config_file.clone()
    }
}

/// Recovers the host's own type inside one of its commands.
pub(crate) fn downcast<H: Host>(host: &mut dyn Host) -> Result<&mut H, String> {
    let host: &mut dyn Any = host;
    host.downcast_mut()
        .ok_or_else(|| "it was registered for another type of host".to_owned())
}
