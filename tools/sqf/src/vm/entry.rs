//! How a host starts code.

use std::cell::Cell;

use super::{Fiber, Script, Stop, Vm};
use crate::{Code, Error, Host, Namespace, Runtime, Value, limits, name::Name};

thread_local! {
    /// Runs inside one another on this thread, whichever machines they are on.
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    /// The step count at which the outermost stretch of unscheduled code has run too long.
    static DEADLINE: Cell<Option<u64>> = const { Cell::new(None) };
}

/// Limits unscheduled code. Runs that it starts share its deadline.
pub(super) struct Budget {
    steps: u64,
    inherited: Option<u64>,
}

impl Budget {
    pub fn new(runtime: &Runtime) -> Self {
        DEPTH.set(DEPTH.get() + 1);
        Self {
            steps: runtime.0.step_budget.get(),
            inherited: DEADLINE.get(),
        }
    }

    #[inline]
    pub fn check(&mut self, scheduled: bool, now: u64) -> Result<(), String> {
        match DEADLINE.get() {
            _ if scheduled => DEADLINE.set(self.inherited),
            None => DEADLINE.set(Some(now.saturating_add(self.steps))),
            Some(deadline) if now > deadline => {
                return Err(format!(
                    "unscheduled code ran for more than {} steps; is a loop endless?",
                    self.steps
                ));
            }
            Some(_) => {}
        }
        Ok(())
    }
}

impl Drop for Budget {
    fn drop(&mut self) {
        DEPTH.set(DEPTH.get() - 1);
        DEADLINE.set(self.inherited);
    }
}

/// Runs a fiber, and afterwards lets the command around it see its own caller again.
pub(super) fn resume(
    host: &mut dyn Host,
    runtime: &Runtime,
    fiber: &mut Fiber,
) -> Result<Stop, Error> {
    if DEPTH.get() >= limits::HOST_DEPTH {
        let limit = limits::HOST_DEPTH;
        return Err(fiber.error(format!(
            "more than {limit} handlers run inside one another; is the recursion endless?"
        )));
    }
    let outer = runtime.0.running.take();
    let stop = Vm::new(host, runtime, fiber).run();
    runtime.0.running.replace(outer);
    stop
}

/// A start of some code on the host's current machine, with more options than [`call`] and
/// [`spawn`]. The code sees no local variables but those given here.
#[must_use]
pub struct Call {
    code: Code,
    locals: Vec<(Name, Value)>,
    context: u32,
    namespace: Option<Namespace>,
}

impl Call {
    pub fn new(code: &Code) -> Self {
        let mut locals = Vec::with_capacity(16);
        locals.push((Name::THIS, Value::Nil));
        Self {
            code: code.clone(),
            locals,
            context: 0,
            namespace: None,
        }
    }

    pub fn this(mut self, this: impl Into<Value>) -> Self {
        self.locals[0].1 = this.into();
        self
    }

    /// Presets a local variable, such as `_thisEventHandler`.
    pub fn local(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.locals.push((Name::new(name), value.into()));
        self
    }

    /// A number for the host's own use, which commands read with [`Runtime::context`]. Scripts that
    /// this one spawns do not inherit it.
    pub fn context(mut self, context: u32) -> Self {
        self.context = context;
        self
    }

    /// Where global variables live, in place of `missionNamespace`.
    pub fn namespace(mut self, namespace: &Namespace) -> Self {
        self.namespace = Some(namespace.clone());
        self
    }

    fn into_fiber(self, runtime: &Runtime, scheduled: bool) -> Fiber {
        let namespace = self
            .namespace
            .unwrap_or_else(|| runtime.mission_namespace().clone());
        let mut fiber = Fiber::new(&self.code, namespace, scheduled);
        fiber.locals = self.locals;
        fiber.context = self.context;
        fiber.origin = runtime.0.running.borrow().site.clone();
        fiber.has_guessed = runtime.0.running.borrow().has_guessed;
        fiber
    }

    /// Runs it unscheduled. An error goes to [`Host::report`], and the result is then nil.
    pub fn run(self, host: &mut dyn Host) -> Value {
        self.try_run(host).unwrap_or_else(|error| {
            host.report(error);
            Value::Nil
        })
    }

    /// Runs it unscheduled, and returns the error that ends it without reporting it.
    pub fn try_run(self, host: &mut dyn Host) -> Result<Value, Error> {
        let runtime = host.runtime().clone();
        let mut fiber = self.into_fiber(&runtime, false);
        match resume(host, &runtime, &mut fiber)? {
            Stop::Finished(value) => Ok(value),
            Stop::Waiting(_) => Err(fiber.error("unscheduled code cannot wait".into())),
        }
    }

    /// Adds it to the scheduler, which starts it in its next frame.
    pub fn spawn(self, host: &mut dyn Host) -> Script {
        let runtime = host.runtime();
        Script::start(runtime, self.into_fiber(runtime, true))
    }
}

/// Runs `this call code` unscheduled on the current machine; commands may do so too. An error goes
/// to [`Host::report`], and the result is then nil.
pub fn call(host: &mut dyn Host, code: &Code, this: impl Into<Value>) -> Value {
    Call::new(code).this(this).run(host)
}

/// `this spawn code` on the current machine.
pub fn spawn(host: &mut dyn Host, code: &Code, this: impl Into<Value>) -> Script {
    Call::new(code).this(this).spawn(host)
}
