//! The real extension, with faults that the mission switches on.

use std::{cell::RefCell, rc::Rc};

use ff_horror::{
    Refusal, Shared, System, Table, Warnings,
    boundary::Log,
    cbrn::{Cbrn, Field},
    director::{Director, Sensor, horde::Hordes},
    soul::{Ledger, Sequence},
};
use ff_rehearse::Library;
use ff_stage::Extension;
use serde::de::IgnoredAny;

/// Each command and its argument, as the shim sent them.
pub type Transcript = Rc<RefCell<Vec<(String, String)>>>;

/// Unwinds as a panic does, without printing.
fn explode<S: System>(_: &mut S, _: IgnoredAny, _: &mut Warnings) -> Result<(), Refusal> {
    std::panic::resume_unwind(Box::new("injected"))
}

/// The same, while it holds the gas field that all sessions share.
fn explode_with_field(
    cbrn: &mut Cbrn,
    body: IgnoredAny,
    _: Shared<Field>,
    warnings: &mut Warnings,
) -> Result<(), Refusal> {
    explode(cbrn, body, warnings)
}

/// The command that panics inside the same session.
fn twin(command: &str) -> &str {
    match command {
        "soul.step" => "panic.sequence",
        "director.sense" => "panic.sensor",
        _ if command.starts_with("soul.") => "panic.ledger",
        _ if command.starts_with("director.") => "panic.director",
        _ if command.starts_with("horde.") => "panic.hordes",
        _ if command.starts_with("cbrn.") => "panic.cbrn",
        _ => command,
    }
}

#[derive(Default)]
struct Faults {
    kind: String,
    calls_left: f64,
    is_dead: bool,
}

/// One process's library. A clone is the same library, as after a mission restart.
#[derive(Clone)]
pub struct Faulty {
    extension: Rc<RefCell<Box<dyn Extension>>>,
    faults: Rc<RefCell<Faults>>,
    transcript: Transcript,
}

impl Faulty {
    pub fn new(transcript: Transcript) -> Self {
        let table = ff_horror::commands(Table::new(Log::default()))
            .command("panic.sequence", explode::<Sequence>)
            .command("panic.ledger", explode::<Ledger>)
            .command("panic.sensor", explode::<Sensor>)
            .command("panic.director", explode::<Director>)
            .command("panic.hordes", explode::<Hordes>)
            .sharing_command("panic.cbrn", explode_with_field);
        Self {
            extension: Rc::new(RefCell::new(Library::link(table))),
            faults: Rc::default(),
            transcript,
        }
    }

    pub fn heal(&self) {
        self.faults.take();
    }
}

impl Extension for Faulty {
    fn call(&mut self, function: &str, args: &[String]) -> (String, i32) {
        let (mut extension, mut faults) = (self.extension.borrow_mut(), self.faults.borrow_mut());
        if let (Some(kind), [count]) = (function.strip_prefix("fault."), args) {
            faults.is_dead |= kind == "killLibrary";
            faults.kind = kind.into();
            faults.calls_left = count.parse().expect("the mission sends a number");
            return Default::default();
        }
        if let [argument] = args {
            self.transcript
                .borrow_mut()
                .push((function.into(), argument.clone()));
        }
        faults.calls_left -= 1.0;
        match faults.kind.as_str() {
            _ if faults.is_dead => Default::default(),
            _ if faults.calls_left < 0.0 => extension.call(function, args),
            "panic" => extension.call(twin(function), args),
            "loseReplies" => {
                extension.call(function, args);
                Default::default()
            }
            _ => Default::default(),
        }
    }
}
