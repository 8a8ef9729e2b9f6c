//! The interpreter. Its frames are explicit, so that a script can be put aside and resumed.

mod entry;
mod fiber;
mod scheduler;
mod tolerant;

use std::{mem, rc::Rc};

pub use entry::{Call, call, spawn};
pub(crate) use fiber::{Driver, Fiber, Frame, Kind, Next, Site, Switch, Unicode};
pub(crate) use scheduler::Wait;
pub use scheduler::{Script, run_scheduler};

use crate::{
    Code, Doubt, Error, ErrorKind, Host, Origin, Reply, Runtime, Tolerance, Value,
    convert::Action,
    limits,
    name::{self, Name},
    syntax::{Block, Instruction},
    table::Command,
};

/// What a command that has changed the frames answers.
pub(crate) type Jump = Result<Reply, String>;
pub(crate) const JUMPED: Jump = Ok(Reply(Action::Jumped));

/// What starting or resuming a script costs a tolerance.
const START_STEPS: u64 = 50;

pub(crate) enum Stop {
    Finished(Value),
    Waiting(Wait),
}

/// One script, while it runs.
pub(crate) struct Vm<'a> {
    pub host: &'a mut dyn Host,
    pub runtime: &'a Runtime,
    pub fiber: &'a mut Fiber,
    /// Set by a command to put the script aside.
    wait: Option<Wait>,
    /// What is known, beyond its message, of the error that is ending the script.
    failure: Option<Box<Error>>,
    tolerance: Option<Rc<Tolerance>>,
    /// The command that ran last was one of the host's.
    asked_host: bool,
}

impl<'a> Vm<'a> {
    pub fn new(host: &'a mut dyn Host, runtime: &'a Runtime, fiber: &'a mut Fiber) -> Self {
        Self {
            tolerance: host.tolerance(),
            asked_host: false,
            host,
            runtime,
            fiber,
            wait: None,
            failure: None,
        }
    }

    /// Runs until the script ends, fails, waits or has used its slice.
    pub fn run(&mut self) -> Result<Stop, Error> {
        let start = limits::charge(0);
        let slice_end = start + limits::SCHEDULED_SLICE;
        let mut budget = entry::Budget::new(self.runtime);
        let mut next_look = start;
        let mut paid_until = start.saturating_sub(START_STEPS);
        loop {
            if let Some(wait) = self.wait.take() {
                self.fiber.restless_steps = 0;
                return Ok(Stop::Waiting(wait));
            }
            let Some(frame) = self.fiber.frames.last() else {
                return Ok(Stop::Finished(self.fiber.pop()));
            };
            let steps = limits::charge(1);
            if steps > next_look {
                next_look = steps + limits::SCHEDULED_SLICE;
                let limit = self.runtime.0.memory_limit.get();
                let share = self
                    .tolerance
                    .as_ref()
                    .map_or(limit, |_| limits::TOLERATED_MEMORY);
                // No guess excuses it, since the memory stays in use.
                limits::check_memory(limit.min(share))
                    .map_err(|message| self.fiber.error(message).of_kind(ErrorKind::Runaway))?;
            }
            if frame.scheduled && steps > slice_end {
                self.fiber.restless_steps += steps - start;
                let limit = match self.doubt() {
                    Doubt::None => limits::RESTLESS_STEPS,
                    _ => limits::DOUBTED_STEPS,
                };
                if self.fiber.restless_steps > limit {
                    return Err(self.runaway(format!(
                        "the script ran for more than {limit} steps without a sleep; is a loop endless?"
                    )));
                }
                return Ok(Stop::Waiting(Wait::NextFrame));
            }
            let block = frame.block.clone();
            budget
                .check(frame.scheduled, steps)
                .map_err(|message| self.runaway(message))?;
            if self.tolerance.is_some() {
                self.check_steps_left()?;
            }
            let index = self.fiber.frames.len() - 1;
            if let Err(message) = self.run_block(&block) {
                let recovered = self.recover(message, index);
                recovered.map_err(|message| self.error(message))?;
            }
            if let Some(tolerance) = self.tolerance.as_ref().filter(|_| self.fiber.is_tolerated) {
                let now = limits::charge(0);
                tolerance.spend(now - mem::replace(&mut paid_until, now));
            }
        }
    }

    #[cold]
    pub(super) fn runaway(&self, message: String) -> Error {
        Error {
            doubt: self.doubt(),
            ..self.fiber.error(message).of_kind(ErrorKind::Runaway)
        }
    }

    /// Runs the top frame until it ends or another takes its place.
    fn run_block(&mut self, block: &Block) -> Result<(), String> {
        let start = self.fiber.frame().next;
        let mut commands = 0;
        let mut next = start;
        let outcome = loop {
            let Some(instruction) = block.instructions.get(next) else {
                let value = self.fiber.block_value();
                break self.end_block(value);
            };
            next += 1;
            match self.execute(instruction, next, &mut commands) {
                Ok(true) => {}
                Ok(false) => break Ok(()),
                Err(message) => break Err(message),
            }
        };
        limits::charge(next.saturating_sub(start));
        self.runtime.count(block.counter, commands);
        outcome
    }

    /// Like [`Self::finish_block`], for a value that may be unknown.
    fn end_block(&mut self, value: Value) -> Result<(), String> {
        let Some(tolerance) = self.tolerance.clone() else {
            return self.finish_block(value);
        };
        let is_unknown = value.is_unknown();
        match self.finish_block(value) {
            Err(_) if is_unknown => self.leave_undecided(&tolerance),
            // The failure is that of the command which opened this frame.
            Err(message) if self.origin() == Origin::Tolerated => {
                self.fiber.pop_frame();
                return Err(message);
            }
            finished => return finished,
        }
        Ok(())
    }

    #[inline(always)]
    fn run_command(&mut self, command: &Command, left: &Value, right: &Value) -> Jump {
        match self.tolerance.clone() {
            None => command.run(self, left, right),
            Some(tolerance) => self.run_tolerantly(&tolerance, command, left, right),
        }
    }

    /// Returns whether the same frame goes on.
    #[inline(always)]
    fn execute(
        &mut self,
        instruction: &Instruction,
        next: usize,
        commands: &mut u64,
    ) -> Result<bool, String> {
        let fiber = &mut *self.fiber;
        fiber.frame_mut().next = next;
        let reply = match instruction {
            Instruction::Nular(command) => {
                *commands += 1;
                self.run_command(command, &Value::Nil, &Value::Nil)?
            }
            Instruction::Unary(command) => {
                *commands += 1;
                let right = fiber.pop();
                self.run_command(command, &Value::Nil, &right)?
            }
            Instruction::Binary(command) => {
                *commands += 1;
                let (right, left) = (fiber.pop(), fiber.pop());
                self.run_command(command, &left, &right)?
            }
            Instruction::Native(function) => {
                let this = fiber.local(Name::THIS).cloned().unwrap_or_default();
                function(self.enter_host(), &this)?
            }
            Instruction::Push(value) => Reply::value(value),
            Instruction::Branches(branches) => {
                *commands += 1;
                Reply::value(branches)
            }
            Instruction::MakeArray(count) => {
                let items = fiber
                    .stack
                    .split_off(fiber.stack.len().saturating_sub(*count));
                Reply::value(Value::Array(items.into()))
            }
            Instruction::GetLocal { name, probing } => {
                let found = fiber.local(*name).cloned();
                Reply::value(self.defined(found, *probing)?)
            }
            Instruction::GetGlobal { name, probing } => {
                let found = fiber.frame().namespace.read(*name);
                Reply::value(self.defined(found, *probing)?)
            }
            Instruction::SetLocal(name) => {
                let value = fiber.pop();
                fiber.assign(*name, value);
                return Ok(true);
            }
            Instruction::SetPrivate(name) => {
                let value = fiber.pop();
                fiber.define(*name, value);
                return Ok(true);
            }
            Instruction::SetGlobal(name) => {
                let value = fiber.pop();
                let written = fiber.frame().namespace.write(*name, value);
                // The game logs the attempt on a final variable, and goes on.
                return match written {
                    Err(_) if self.origin() == Origin::Tolerated => Ok(true),
                    written => written.map(|()| true),
                };
            }
            Instruction::Discard => {
                fiber.pop();
                return Ok(true);
            }
            Instruction::Unknown(unknown) => {
                self.classify(unknown.0.clone());
                return Err(unknown.1.clone());
            }
        };
        match reply.0 {
            Action::Value(value) => {
                self.fiber.stack.push(value);
                Ok(true)
            }
            Action::Jumped => Ok(false),
            Action::Suspend(poll) => self.suspend(Wait::Poll(poll)).map(|_| false),
            Action::Call(call) => self.call(&call.0, Some(call.1)).map(|_| false),
        }
    }

    #[inline(always)]
    fn defined(&mut self, found: Option<Value>, probing: bool) -> Result<Value, String> {
        match found {
            Some(value) if !value.is_nil() || !self.fiber.frame().scheduled => Ok(value),
            _ if self.origin() == Origin::Tolerated => {
                let is_probed = probing || self.fiber.frame().probes;
                Ok(self.read_undefined(found.is_some(), is_probed))
            }
            _ if probing || self.fiber.frame().probes => Ok(Value::Nil),
            found => Err(self.undefined(found.is_some())),
        }
    }

    #[cold]
    fn undefined(&mut self, is_declared: bool) -> String {
        let frame = self.fiber.frame();
        let word = frame.block.token(frame.next - 1);
        self.classify(ErrorKind::UndefinedVariable(word.clone()));

        if is_declared {
            return format!(
                "undefined variable `{word}`: it is nil, which scheduled code cannot read"
            );
        }
        let known = if word.starts_with('_') {
            self.fiber
                .locals
                .iter()
                .map(|(name, _)| name.to_string())
                .collect()
        } else {
            [
                self.fiber.frame().namespace.names(),
                self.host.commands().names(),
            ]
            .concat()
        };
        match name::nearest(&word, known.into_iter()) {
            Some(nearest) => format!("undefined variable `{word}`; did you mean `{nearest}`?"),
            None => format!("undefined variable `{word}`"),
        }
    }

    /// The top frame's code has ended with `value`: a loop goes round, anything else returns.
    pub fn finish_block(&mut self, mut value: Value) -> Result<(), String> {
        while let Some(frame) = self.fiber.frames.last_mut() {
            match mem::replace(&mut frame.kind, Kind::Plain) {
                Kind::Driven(driver) => return self.drive(driver, Some(value)),
                Kind::Switch(switch) => match switch.chosen.or(switch.default) {
                    Some(code) => {
                        self.fiber.clear_scope();
                        self.fiber.restart(&code);
                        return Ok(());
                    }
                    None => value = Value::Bool(true),
                },
                Kind::ExitWith => {
                    self.fiber.pop_frame();
                    self.fiber.frame_mut().abandon();
                    continue;
                }
                Kind::Plain | Kind::Try(_) => {}
            }
            break;
        }
        self.fiber.pop_frame();
        self.fiber.stack.push(value);
        Ok(())
    }

    /// Asks the top frame's driver what to run next. `last` is `None` before the first turn.
    fn drive(&mut self, mut driver: Box<dyn Driver>, last: Option<Value>) -> Result<(), String> {
        driver.leave_scope(self.fiber);
        match driver.next(self, last)? {
            Next::Run(code) => {
                self.fiber.restart(&code);
                self.fiber.frame_mut().kind = Kind::Driven(driver);
            }
            Next::Done(value) => {
                self.fiber.pop_frame();
                self.fiber.stack.push(value);
            }
        }
        Ok(())
    }

    /// Starts a loop or another construct that runs code in turns. `body` is any of its code.
    pub fn start(&mut self, body: &Code, driver: impl Driver + 'static) -> Jump {
        self.fiber.push_frame(body, Kind::Plain)?;
        self.drive(Box::new(driver), None)?;
        JUMPED
    }

    pub fn enter(&mut self, code: &Code, kind: Kind) -> Jump {
        self.fiber.push_frame(code, kind)?;
        JUMPED
    }

    pub fn call(&mut self, code: &Code, this: Option<Value>) -> Jump {
        self.fiber.push_frame(code, Kind::Plain)?;
        if let Some(this) = this {
            self.fiber.locals.push((Name::THIS, this));
        }
        JUMPED
    }

    pub fn suspend(&mut self, wait: Wait) -> Jump {
        if !self.fiber.frame().scheduled {
            return Err("suspending is not allowed in unscheduled code".into());
        }
        self.wait = Some(wait);
        JUMPED
    }

    pub fn classify(&mut self, kind: ErrorKind) {
        self.failure = Some(Error::new("", None).of_kind(kind).into());
    }

    /// Makes the error of a run or file inside a command the error of this script, at its own line.
    pub fn pass_on(&mut self, error: Error) -> String {
        self.failure.insert(error.into()).message.clone()
    }

    #[cold]
    fn error(&mut self, message: String) -> Error {
        let here = self.fiber.error(message);
        let error = match self.failure.take() {
            None => here,
            Some(inner) if inner.location.is_none() => here.of_kind(inner.kind),
            Some(mut inner) => {
                inner.trace.extend(here.location.map(|location| *location));
                inner.trace.extend(here.trace);
                inner.trace.dedup();
                inner.trace.truncate(fiber::TRACE_LENGTH);
                *inner
            }
        };
        let doubt = match self.doubt() {
            // No guess excuses scripts that multiply.
            _ if error.kind == ErrorKind::Runaway => Doubt::None,
            doubt => doubt,
        };
        Error { doubt, ..error }
    }

    /// Reports an error that does not end the script.
    pub fn warn(&mut self, message: String) {
        limits::charge(1000);
        // A stand-in's parameters say nothing of those of the real function.
        if self.origin() != Origin::StandIn {
            let error = self.error(message);
            self.host.report(error);
        }
    }

    /// Tells the runtime who is calling, before the host's code runs.
    pub fn enter_host(&mut self) -> &mut dyn Host {
        let mut running = self.runtime.0.running.borrow_mut();
        running.site = self.fiber.sites().next();
        running.context = self.fiber.context;
        running.has_guessed = self.fiber.has_guessed;
        self.asked_host = true;
        running.scheduled = self
            .fiber
            .frames
            .last()
            .is_some_and(|frame| frame.scheduled);
        self.host
    }
}

impl Frame {
    fn site(&self) -> Site {
        Site {
            block: Rc::clone(&self.block),
            index: self.next.saturating_sub(1),
        }
    }
}
