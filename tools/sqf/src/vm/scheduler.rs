//! Scheduled scripts.

use std::{
    cell::{Cell, RefCell},
    fmt,
    rc::Rc,
};

use super::{Fiber, Stop, entry};
use crate::{Error, ErrorKind, Host, Runtime, Value, convert::Poll, limits, name::Name};

/// Why a script is not running.
pub(crate) enum Wait {
    NextFrame,
    /// `sleep`, until this mission time.
    Time(f64),
    /// `uiSleep`, until this real time.
    TickTime(f64),
    Poll(Poll),
}

/// A script handle. A clone refers to the same script.
#[derive(Clone, Default)]
pub struct Script(Rc<State>);

#[derive(Default)]
struct State {
    /// `None` while it runs, and once it has ended.
    parked: RefCell<Option<(Box<Fiber>, Wait)>>,
    is_alive: Cell<bool>,
    is_terminated: Cell<bool>,
    name: RefCell<Option<String>>,
    result: RefCell<Option<Value>>,
}

impl Script {
    /// `scriptNull`
    pub fn null() -> Self {
        Self::default()
    }

    pub(super) fn start(runtime: &Runtime, mut fiber: Fiber) -> Self {
        let script = Self::default();
        script.0.is_alive.set(true);
        fiber
            .locals
            .push((Name::THIS_SCRIPT, script.clone().into()));
        fiber.script = Some(script.clone());
        script
            .0
            .parked
            .replace(Some((Box::new(fiber), Wait::NextFrame)));
        runtime.0.scripts.borrow_mut().push(script.clone());
        script
    }

    pub fn is_done(&self) -> bool {
        !self.0.is_alive.get()
    }

    /// Ends the script at its next turn.
    pub fn terminate(&self) {
        self.0.is_terminated.set(true);
    }

    /// The value that it ended with. `None` while it runs, and after an error or `terminate`.
    pub fn result(&self) -> Option<Value> {
        self.0.result.borrow().clone()
    }

    /// Where it is waiting.
    pub fn location(&self) -> Option<crate::Location> {
        Some(self.0.parked.borrow().as_ref()?.0.sites().next()?.locate())
    }

    /// Whether its last turn was cut short, and did not end in a `sleep` or `waitUntil`.
    fn is_restless(&self) -> bool {
        let parked = self.0.parked.borrow();
        let is_cut_short = |(fiber, _): &(Box<Fiber>, Wait)| fiber.restless_steps > 0;
        parked.as_ref().is_some_and(is_cut_short) && !self.0.is_terminated.get()
    }

    /// Gives a script that is in the middle of its work as many turns as it needs to end or wait,
    /// with no time passing. That tells a long loop from an endless one, which is reported.
    pub fn hurry(&self, host: &mut dyn Host) {
        let runtime = host.runtime().clone();
        while self.is_restless() {
            self.take_turn(host, &runtime);
        }
    }

    /// Only the first name counts.
    pub(crate) fn set_name(&self, name: String) {
        self.0.name.borrow_mut().get_or_insert(name);
    }

    fn is_due(&self, time: f64, tick_time: f64) -> bool {
        match &*self.0.parked.borrow() {
            None => false,
            Some(_) if self.0.is_terminated.get() => true,
            Some((_, Wait::Time(end))) => time >= *end,
            Some((_, Wait::TickTime(end))) => tick_time >= *end,
            Some(_) => true,
        }
    }

    fn take_turn(&self, host: &mut dyn Host, runtime: &Runtime) {
        let Some((mut fiber, wait)) = self.0.parked.take() else {
            return;
        };
        if !self.0.is_terminated.get() {
            match wake(host, runtime, &mut fiber, wait) {
                Ok(Stop::Waiting(wait)) => {
                    return *self.0.parked.borrow_mut() = Some((fiber, wait));
                }
                Ok(Stop::Finished(value)) => *self.0.result.borrow_mut() = Some(value),
                Err(error) => host.report(error),
            }
        }
        self.0.is_alive.set(false);
    }
}

fn wake(
    host: &mut dyn Host,
    runtime: &Runtime,
    fiber: &mut Fiber,
    wait: Wait,
) -> Result<Stop, Error> {
    match wait {
        Wait::NextFrame => {}
        Wait::Time(_) | Wait::TickTime(_) => fiber.stack.push(Value::Nil),
        Wait::Poll(mut poll) => match poll(host).map_err(|message| fiber.error(message))? {
            Some(value) => fiber.stack.push(value),
            None => return Ok(Stop::Waiting(Wait::Poll(poll))),
        },
    }
    entry::resume(host, runtime, fiber)
}

/// Gives each scheduled script of the current machine that is not asleep one slice, oldest first.
pub fn run_scheduler(host: &mut dyn Host) {
    let (time, tick_time) = (host.time(), host.tick_time());
    let runtime = host.runtime().clone();
    let scripts = &runtime.0.scripts;
    let due: Vec<_> = scripts
        .borrow()
        .iter()
        .filter(|script| script.is_due(time, tick_time))
        .cloned()
        .collect();
    let deadline = limits::charge(0) + limits::STEP_BUDGET;
    for script in &due {
        if limits::charge(0) > deadline {
            let message = format!(
                "{} scheduled scripts take more than {} steps in one frame; are they started without end?",
                due.len(),
                limits::STEP_BUDGET
            );
            host.report(Error::new(message, script.location()).of_kind(ErrorKind::Runaway));
            break;
        }
        script.take_turn(host, &runtime);
    }
    if due.iter().any(Script::is_done) {
        scripts.borrow_mut().retain(|script| !script.is_done());
    }
}

/// A parked script refers to its own handle, so it has to be let go of by hand.
impl Drop for crate::runtime::State {
    fn drop(&mut self) {
        for script in self.scripts.take() {
            script.0.parked.take();
            script.0.is_alive.set(false);
        }
    }
}

impl Drop for State {
    fn drop(&mut self) {
        // Results can chain handles without end; an array drops its content without recursion.
        drop(self.result.take().map(|result| crate::array![result]));
    }
}

impl PartialEq for Script {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || (self.is_done() && other.is_done())
    }
}

impl fmt::Display for Script {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &*self.0.name.borrow() {
            _ if self.is_done() => out.write_str("<NULL-script>"),
            Some(name) => out.write_str(name),
            None => out.write_str("<spawn>"),
        }
    }
}
