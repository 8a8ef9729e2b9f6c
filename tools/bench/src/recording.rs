//! Records what the shim sends to one machine's library, and times it again through the C ABI.

use std::{
    cell::RefCell,
    rc::Rc,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use ff_rehearse::Rehearsal;
use ff_stage::{Event, EventKind, Extension};

use crate::{
    abi::{Abi, Call},
    meter::{START, STOP},
};

const ROUNDS: usize = 100;

/// A library's calls up to the end of a window.
pub struct Recording {
    abi: Abi,
    /// Each with whether it is timed. The others bring the library into the same state.
    calls: Vec<(Call, bool)>,
    /// Of the timed calls together, in the quickest round so far.
    quickest: Duration,
}

#[derive(Default)]
struct Tape {
    calls: Vec<(Call, bool)>,
    is_in_window: bool,
    is_over: bool,
}

struct Recorder {
    library: Box<dyn Extension>,
    tape: Rc<RefCell<Tape>>,
    prefix: &'static str,
}

impl Extension for Recorder {
    fn call(&mut self, function: &str, args: &[String]) -> (String, i32) {
        let (reply, code) = self.library.call(function, args);
        let tape = &mut *self.tape.borrow_mut();
        if !tape.is_over {
            let call = Call::new(function, args.first().map(String::as_str), code);
            tape.calls
                .push((call, tape.is_in_window && function.starts_with(self.prefix)));
        }
        (reply, code)
    }
}

impl Recording {
    /// A library whose one command does nothing.
    pub fn empty() -> Result<Self> {
        Self::new(
            "ff_bench_empty",
            vec![(Call::new("empty", None, 0), true); 500],
        )
    }

    /// Plays a mission. The calls that start with `prefix` in this window will be timed, on a
    /// player's machine or on the server.
    pub fn of(
        mut rehearsal: Rehearsal,
        window: &str,
        player: Option<usize>,
        prefix: &'static str,
    ) -> Result<Self> {
        let tape = Rc::new(RefCell::new(Tape::default()));
        let shared = Rc::clone(&tape);
        rehearsal.tamper = Some(Rc::new(move |machine, library| {
            if machine.player != player {
                return Some(library);
            }
            let tape = Rc::clone(&shared);
            Some(Box::new(Recorder {
                library,
                tape,
                prefix,
            }))
        }));
        let outcome = rehearsal.play(|event: &Event| {
            let (EventKind::Log(line), tape) = (&event.kind, &mut *tape.borrow_mut()) else {
                return;
            };
            tape.is_over |= tape.is_in_window && line == STOP;
            tape.is_in_window |= line.strip_prefix(START) == Some(window);
        })?;
        ensure!(outcome.passed(), "the recorded mission failed");
        let recording = Self::new("ff_horror", tape.take().calls)?;
        ensure!(
            recording.timed().count() > 0,
            "no call in {window:?} starts with {prefix:?}"
        );
        Ok(recording)
    }

    fn new(library: &str, calls: Vec<(Call, bool)>) -> Result<Self> {
        Ok(Self {
            abi: Abi::load(library)?,
            calls,
            quickest: Duration::MAX,
        })
    }

    /// Times the recordings in turns, so that a busy machine slows them all alike.
    pub fn time_all(recordings: &mut [Self]) -> Result<()> {
        (0..ROUNDS).try_for_each(|_| recordings.iter_mut().try_for_each(Self::round))
    }

    /// Each round is a new mission to the library, since the recording starts at the shim's start.
    fn round(&mut self) -> Result<()> {
        let mut spent = Duration::ZERO;
        for stretch in self.calls.chunk_by(|a, b| a.1 == b.1) {
            let start = Instant::now();
            stretch
                .iter()
                .try_for_each(|(call, _)| self.abi.run(call))?;
            if stretch[0].1 {
                spent += start.elapsed();
            }
        }
        self.quickest = self.quickest.min(spent);
        Ok(())
    }

    fn timed(&self) -> impl Iterator<Item = &Call> {
        self.calls
            .iter()
            .filter(|(_, is_timed)| *is_timed)
            .map(|(call, _)| call)
    }

    /// Of the timed calls together.
    pub fn microseconds(&self) -> f64 {
        self.quickest.as_secs_f64() * 1e6
    }

    /// Of the mean timed call.
    pub fn microseconds_a_call(&self) -> f64 {
        self.microseconds() / self.timed().count() as f64
    }

    /// Of the mean timed call.
    pub fn bytes_a_call(&self) -> usize {
        self.timed().map(Call::bytes).sum::<usize>() / self.timed().count()
    }
}
