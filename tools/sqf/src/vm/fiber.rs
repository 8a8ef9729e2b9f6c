//! The state of one script: its scopes, local variables and operands.

use std::rc::Rc;

use super::Vm;
use crate::{
    Code, Error, Location, Namespace, Script, Str, Value, limits, name::Name, syntax::Block,
};

/// Calls listed under an error.
pub(super) const TRACE_LENGTH: usize = 16;

/// An instruction, kept in a form that is cheap until somebody asks for its line.
#[derive(Clone)]
pub(crate) struct Site {
    pub block: Rc<Block>,
    pub index: usize,
}

impl Site {
    pub fn locate(&self) -> Location {
        self.block.locate(self.index)
    }
}

pub(crate) enum Next {
    Run(Code),
    Done(Value),
}

/// Runs code in turns in one frame: a loop, or a command that looks at its code's result.
pub(crate) trait Driver {
    /// `last` is the result of the turn before. The scope is empty, ready for `_x` and the like.
    fn next(&mut self, vm: &mut Vm, last: Option<Value>) -> Result<Next, String>;

    fn leave_scope(&mut self, fiber: &mut Fiber) {
        fiber.clear_scope();
    }

    /// `break` and `exitWith` end a loop. For anything else, `exitWith` only ends the turn.
    fn is_loop(&self) -> bool {
        true
    }
}

pub(crate) struct Switch {
    pub value: Value,
    /// A case has matched, and the next `:` has its code.
    pub matched: bool,
    pub chosen: Option<Code>,
    pub default: Option<Code>,
}

pub(crate) enum Kind {
    Plain,
    /// When it ends, so does the frame below.
    ExitWith,
    /// Holds the code after `catch`.
    Try(Code),
    Switch(Box<Switch>),
    Driven(Box<dyn Driver>),
}

pub(crate) struct Frame {
    pub block: Rc<Block>,
    /// The index of the next instruction.
    pub next: usize,
    pub kind: Kind,
    pub namespace: Namespace,
    pub scheduled: bool,
    pub scope_name: Option<Str>,
    /// As `diag_scope` gives it.
    pub depth: u32,
    /// Its code is one expression that `isNil` asks about.
    pub probes: bool,
    pub stack_base: usize,
    pub locals_base: usize,
    /// Variables just below `locals_base` that belong to this frame and last over all its turns.
    pub loop_locals: usize,
    /// Locals below this index are hidden by `privateAll`.
    pub visible_from: usize,
}

impl Frame {
    pub fn is_loop(&self) -> bool {
        matches!(&self.kind, Kind::Driven(driver) if driver.is_loop())
    }

    /// Makes the end of this frame's code the end of its loop or switch.
    pub fn abandon(&mut self) {
        if self.is_loop() || matches!(self.kind, Kind::Switch(_)) {
            self.kind = Kind::Plain;
        }
    }
}

/// Set by `forceUnicode`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Unicode {
    #[default]
    Off,
    Once,
    On,
}

#[derive(Default)]
pub(crate) struct Fiber {
    pub frames: Vec<Frame>,
    pub stack: Vec<Value>,
    /// The variables of all open scopes, innermost last.
    pub locals: Vec<(Name, Value)>,
    pub context: u32,
    /// The command that started this script, if one did.
    pub origin: Option<Site>,
    pub script: Option<Script>,
    /// Steps in the slices since it last waited of its own accord.
    pub restless_steps: u64,
    /// It, or the script that started it, has gone on from an unknown condition or an error.
    pub has_guessed: bool,
    /// It has run tolerated code, and so draws on the steps of the tolerance.
    pub is_tolerated: bool,
    pub unicode: Unicode,
    /// Set by unary `toFixed`.
    pub decimals: Option<usize>,
}

impl Fiber {
    pub fn new(code: &Code, namespace: Namespace, scheduled: bool) -> Self {
        let frame = Frame {
            block: code.block.clone(),
            next: 0,
            kind: Kind::Plain,
            namespace,
            scheduled,
            scope_name: None,
            depth: 0,
            probes: false,
            stack_base: 0,
            locals_base: 0,
            loop_locals: 0,
            visible_from: 0,
        };
        let mut fiber = Self {
            frames: Vec::with_capacity(8),
            stack: Vec::with_capacity(16),
            ..Self::default()
        };
        fiber.frames.push(frame);
        fiber
    }

    /// The top frame. There is one whenever an instruction runs.
    #[inline(always)]
    pub fn frame(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }

    #[inline(always)]
    pub fn frame_mut(&mut self) -> &mut Frame {
        let top = self.frames.len() - 1;
        &mut self.frames[top]
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Value {
        self.stack.pop().unwrap_or_default()
    }

    /// The value of the top frame's last statement.
    pub fn block_value(&mut self) -> Value {
        if self.stack.len() > self.frame().stack_base {
            self.pop()
        } else {
            Value::Nil
        }
    }

    pub fn push_frame(&mut self, code: &Code, kind: Kind) -> Result<(), String> {
        if self.frames.len() >= limits::CALL_DEPTH {
            return Err(format!(
                "more than {} scopes are open; is the recursion endless?",
                limits::CALL_DEPTH
            ));
        }
        // Looking a variable up takes longer the more there are.
        limits::charge(self.locals.len() / 64);
        let parent = self.frame();
        self.frames.push(Frame {
            block: code.block.clone(),
            next: 0,
            kind,
            namespace: parent.namespace.clone(),
            scheduled: parent.scheduled,
            scope_name: None,
            depth: parent.depth + 1,
            probes: false,
            stack_base: self.stack.len(),
            locals_base: self.locals.len(),
            loop_locals: 0,
            visible_from: parent.visible_from,
        });
        Ok(())
    }

    pub fn pop_frame(&mut self) {
        self.unwind_to(self.frames.len().saturating_sub(1));
    }

    /// Closes frames until `count` are left.
    pub fn unwind_to(&mut self, count: usize) {
        if let Some(frame) = self.frames.get(count) {
            self.stack.truncate(frame.stack_base);
            self.locals.truncate(frame.locals_base - frame.loop_locals);
            self.frames.truncate(count);
        }
    }

    pub fn clear_scope(&mut self) {
        self.locals.truncate(self.frame().locals_base);
    }

    /// Points the top frame at the start of `code`.
    pub fn restart(&mut self, code: &Code) {
        self.stack.truncate(self.frame().stack_base);
        let visible_from = self
            .frames
            .iter()
            .nth_back(1)
            .map_or(0, |parent| parent.visible_from);
        let frame = self.frame_mut();
        frame.block = code.block.clone();
        frame.next = 0;
        frame.scope_name = None;
        frame.visible_from = visible_from;
    }

    #[inline(always)]
    fn find(&self, name: Name, from: usize) -> Option<usize> {
        let mut index = self.locals.len();
        while index > from {
            index -= 1;
            if self.locals[index].0 == name {
                return Some(index);
            }
        }
        None
    }

    #[inline(always)]
    pub fn local(&self, name: Name) -> Option<&Value> {
        self.find(name, self.frame().visible_from)
            .map(|index| &self.locals[index].1)
    }

    /// `_name = value`: changes the innermost variable of that name, or makes one in this scope.
    pub fn assign(&mut self, name: Name, value: Value) {
        self.store(name, value, self.frame().visible_from);
    }

    /// `private _name = value`
    pub fn define(&mut self, name: Name, value: Value) {
        self.store(name, value, self.frame().locals_base);
    }

    /// `private "_name"`, which leaves a variable of this scope as it is.
    pub fn declare(&mut self, name: Name) {
        if self.find(name, self.frame().locals_base).is_none() {
            self.locals.push((name, Value::Nil));
        }
    }

    fn store(&mut self, name: Name, value: Value, from: usize) {
        match self.find(name, from) {
            Some(index) => self.locals[index].1 = value,
            None => self.locals.push((name, value)),
        }
    }

    /// Where each open scope is, innermost first.
    pub fn sites(&self) -> impl Iterator<Item = Site> {
        let written = self
            .frames
            .iter()
            .rev()
            .filter(|frame| !frame.block.is_native());
        written.map(Frame::site).chain(self.origin.clone())
    }

    pub fn error(&self, message: String) -> Error {
        let mut places: Vec<Location> = self
            .sites()
            .take(TRACE_LENGTH)
            .map(|site| site.locate())
            .collect();
        places.dedup_by(|a, b| a.path == b.path && a.line == b.line);
        let mut places = places.into_iter();
        let location = places.next();
        Error {
            trace: places.collect(),
            ..Error::new(message, location)
        }
    }
}
