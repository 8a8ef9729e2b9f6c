//! The state of one machine.

use std::{
    cell::{Cell, RefCell, RefMut},
    rc::Rc,
};

use crate::{Location, Namespace, Script, limits, source::counted_path, vm::Site};

/// The namespaces that every machine has, by the commands that return them.
pub(crate) const NAMESPACES: [&str; 7] = [
    "missionNamespace",
    "uiNamespace",
    "profileNamespace",
    "parsingNamespace",
    "localNamespace",
    "serverNamespace",
    "missionProfileNamespace",
];

/// One machine's namespaces, scheduled scripts, random numbers and counters. A clone refers to the
/// same machine.
#[derive(Clone)]
pub struct Runtime(pub(crate) Rc<State>);

pub(crate) struct State {
    pub namespaces: [Namespace; NAMESPACES.len()],
    pub scripts: RefCell<Vec<Script>>,
    pub step_budget: Cell<u64>,
    pub memory_limit: Cell<usize>,
    pub json_numbers: Cell<JsonNumbers>,
    pub running: RefCell<Running>,
    rng: RefCell<fastrand::Rng>,
    executed: RefCell<Vec<u64>>,
}

/// How `toJSON` writes a number, which the game does not document. The default is as `str` does.
#[derive(Clone, Copy, Debug, Default)]
pub struct JsonNumbers {
    /// 5 is `5.0`.
    pub has_decimal_point: bool,
    /// 0.1 is `0.10000000149011612`.
    pub has_all_digits: bool,
}

/// What a host's command can learn about the script that called it.
#[derive(Default)]
pub(crate) struct Running {
    pub site: Option<Site>,
    pub context: u32,
    pub scheduled: bool,
    pub has_guessed: bool,
}

impl Default for Runtime {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Runtime {
    pub fn new(seed: u64) -> Self {
        Self(Rc::new(State {
            namespaces: std::array::from_fn(|_| Namespace::new()),
            scripts: RefCell::default(),
            step_budget: Cell::new(limits::STEP_BUDGET),
            memory_limit: Cell::new(limits::MEMORY),
            json_numbers: Cell::default(),
            running: RefCell::default(),
            rng: RefCell::new(fastrand::Rng::with_seed(seed)),
            executed: RefCell::default(),
        }))
    }

    pub fn mission_namespace(&self) -> &Namespace {
        &self.0.namespaces[0]
    }

    pub fn ui_namespace(&self) -> &Namespace {
        &self.0.namespaces[1]
    }

    pub fn profile_namespace(&self) -> &Namespace {
        &self.0.namespaces[2]
    }

    pub fn parsing_namespace(&self) -> &Namespace {
        &self.0.namespaces[3]
    }

    /// `localNamespace`
    pub fn local_namespace(&self) -> &Namespace {
        &self.0.namespaces[4]
    }

    /// The generator behind `random`. Do not hold it across a call.
    pub fn rng(&self) -> RefMut<'_, fastrand::Rng> {
        self.0.rng.borrow_mut()
    }

    /// Inside a command: the number given to [`Call::context`](crate::Call::context), else 0.
    pub fn context(&self) -> u32 {
        self.0.running.borrow().context
    }

    /// Inside a command or native function: the file and line that called it.
    pub fn caller(&self) -> Option<Location> {
        self.0.running.borrow().site.as_ref().map(Site::locate)
    }

    /// Inside a command or native function: whether it may answer with `Reply::suspend`.
    pub fn can_suspend(&self) -> bool {
        self.0.running.borrow().scheduled
    }

    /// The scheduled scripts that have not ended.
    pub fn scripts(&self) -> Vec<Script> {
        self.0
            .scripts
            .borrow()
            .iter()
            .filter(|script| !script.is_done())
            .cloned()
            .collect()
    }

    /// Replaces [`limits::STEP_BUDGET`] on this machine.
    pub fn set_step_budget(&self, steps: u64) {
        self.0.step_budget.set(steps);
    }

    /// Replaces [`limits::MEMORY`] on this machine.
    pub fn set_memory_limit(&self, bytes: usize) {
        self.0.memory_limit.set(bytes);
    }

    /// Changes how `toJSON` writes numbers on this machine.
    pub fn set_json_numbers(&self, style: JsonNumbers) {
        self.0.json_numbers.set(style);
    }

    /// Commands and operators executed so far (not assignments), by display path.
    pub fn executed_by_file(&self) -> Vec<(String, u64)> {
        let executed = self.0.executed.borrow();
        let used = executed.iter().enumerate().filter(|(_, count)| **count > 0);
        used.map(|(counter, count)| (counted_path(counter), *count))
            .collect()
    }

    /// The sum of [`Self::executed_by_file`] over the display paths that start with `prefix`.
    pub fn executed_under(&self, prefix: &str) -> u64 {
        let files = self.executed_by_file().into_iter();
        files
            .filter(|(path, _)| path.starts_with(prefix))
            .map(|(_, count)| count)
            .sum()
    }

    pub(crate) fn count(&self, counter: usize, commands: u64) {
        let mut executed = self.0.executed.borrow_mut();
        if executed.len() <= counter {
            executed.resize(counter + 1, 0);
        }
        executed[counter] += commands;
    }
}
