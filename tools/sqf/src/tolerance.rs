//! Running code that needs more of the game than the host has.
//!
//! What cannot be worked out becomes [`Value::unknown`], and so does whatever is computed from it.
//! Where such a value decides which code runs, the interpreter guesses, and from then on each error
//! carries a [`Doubt`].

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Arity, Location, Runtime, Value, source::counted_path};

/// Whose code a file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Written for the real game. It carries on past whatever fails.
    Tolerated,
    /// The host's imitation of a function. A failure in it says nothing of its caller.
    StandIn,
    /// Written for this host. A failure in it is an error.
    Strict,
}

/// What a command of the real game returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Returns {
    /// Always nil.
    Nothing,
    /// Never nil.
    Value,
    /// It may be nil.
    Either,
}

/// What the host knows of the real game, beyond what it models.
pub trait Reference {
    /// Whose code the file with this display path is.
    fn origin(&self, display_path: &str) -> Origin;
    /// Whether the game or another mod may have set this global variable.
    fn may_define(&self, name: &str) -> bool;
    /// Whether the real command may take operands of these types.
    fn may_take(&self, command: &str, arity: Arity, left: &Value, right: &Value) -> bool;
    /// What the real command returns.
    fn returns(&self, command: &str, arity: Arity) -> Returns;
    /// Whether the host's answer to this command may be far from the game's.
    fn is_rough(&self, command: &str) -> bool;
}

/// How far an error may come of a guess, and not of the script.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// Nothing had been guessed.
    #[default]
    None,
    /// The state that the script found may not be the game's.
    State,
    /// The script itself may have taken a way that it does not take in the game.
    Path,
}

/// Something that the run went past without following it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Skipped {
    /// A command that the host lacks.
    Command(String),
    /// A command that the host has, but not for these operands.
    Form(String),
    /// A function or variable of the game or another mod.
    Variable(String),
    /// A command that was given nil, for which the game skips it too.
    NilOperand(String),
    /// A stand-in has failed with this message.
    StandIn(String),
}

/// An instruction: the address of its block, and its index.
pub(crate) type SiteKey = (usize, usize);

/// One run's guesses and omissions, shared by all its machines.
pub struct Tolerance {
    pub(crate) reference: Box<dyn Reference>,
    origins: RefCell<FxHashMap<usize, Origin>>,
    has_guessed: Cell<bool>,
    /// The sites whose next guess is the opposite of their first.
    flipped: RefCell<FxHashSet<(usize, SiteKey)>>,
    reported: RefCell<FxHashSet<SiteKey>>,
    skipped: RefCell<IndexMap<Skipped, Option<Location>>>,
    steps_left: Cell<u64>,
}

impl Tolerance {
    /// `steps` are for all scripts together, from when they first run tolerated code.
    pub fn new(reference: impl Reference + 'static, steps: u64) -> Self {
        Self {
            reference: Box::new(reference),
            origins: RefCell::default(),
            has_guessed: Cell::new(false),
            flipped: RefCell::default(),
            reported: RefCell::default(),
            skipped: RefCell::default(),
            steps_left: Cell::new(steps),
        }
    }

    /// Whether the run may have left the course that it takes in the game.
    pub fn has_guessed(&self) -> bool {
        self.has_guessed.get()
    }

    /// From now on, no error is certain.
    pub fn raise_doubt(&self) {
        self.has_guessed.set(true);
    }

    /// Ends each tolerated script at its next step.
    pub fn stop(&self) {
        self.steps_left.set(0);
    }

    /// Each thing that was not followed, with where it was first met, in that order.
    pub fn skipped(&self) -> Vec<(Skipped, Option<Location>)> {
        self.skipped.borrow().clone().into_iter().collect()
    }

    pub(crate) fn origin(&self, counter: usize) -> Origin {
        let mut origins = self.origins.borrow_mut();
        let look_up = || self.reference.origin(&counted_path(counter));
        *origins.entry(counter).or_insert_with(look_up)
    }

    /// Answers `first` and its opposite in turn, so that a loop on an unknown condition ends.
    /// Each machine has its own turn, so that all take the same way.
    pub(crate) fn guess(&self, machine: &Runtime, site: SiteKey, first: bool) -> bool {
        let site = (Rc::as_ptr(&machine.0) as usize, site);
        let mut flipped = self.flipped.borrow_mut();
        let is_first = flipped.insert(site);
        if !is_first {
            flipped.remove(&site);
        }
        first == is_first
    }

    /// Finding a line is slow, so a site in a loop reports once.
    pub(crate) fn is_first_report(&self, site: SiteKey) -> bool {
        self.reported.borrow_mut().insert(site)
    }

    pub(crate) fn skip(&self, what: Skipped, locate: impl FnOnce() -> Option<Location>) {
        const MOST: usize = 1000;
        let mut skipped = self.skipped.borrow_mut();
        if skipped.len() < MOST {
            skipped.entry(what).or_insert_with(locate);
        }
    }

    pub(crate) fn spend(&self, steps: u64) {
        self.steps_left.update(|left| left.saturating_sub(steps));
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.steps_left.get() == 0
    }
}
