//! CBA's per-frame handlers and waits.

use std::collections::VecDeque;

use ff_sqf::{Code, Error, ErrorKind, Host, Value, array, call};

use crate::{
    game::{FRAME_SECONDS, Game},
    library::Library,
};

/// A frame in which waits go on adding this many others would never end in the game.
const MOST_ADDED_WAITS: usize = 10_000;

#[derive(Default)]
pub struct State {
    handlers: Vec<Handler>,
    handles_given: i32,
    /// With the mission time that each is due at. They are sorted once a frame, before any runs.
    timed: VecDeque<(f64, Job)>,
    needs_sorting: bool,
    /// With the frame that each was added in.
    next_frame: Vec<(u64, Job)>,
    conditional: Vec<Wait>,
}

impl State {
    pub fn pending(&self) -> (usize, usize) {
        (
            self.handlers.len(),
            self.timed.len() + self.next_frame.len() + self.conditional.len(),
        )
    }
}

#[derive(Clone)]
struct Job {
    code: Code,
    arguments: Value,
}

struct Handler {
    handle: i32,
    job: Job,
    delay: f64,
    due: f64,
}

struct Wait {
    condition: Code,
    job: Job,
    /// A mission time, and what to run instead after it.
    timeout: Option<(f64, Option<Code>)>,
}

impl Job {
    fn new(code: Code, arguments: Option<Value>) -> Self {
        Self {
            code,
            arguments: arguments.unwrap_or_else(|| array![]),
        }
    }

    fn run(&self, game: &mut Game) {
        call(game, &self.code, &self.arguments);
    }
}

fn state(game: &mut Game) -> &mut State {
    &mut game.machines[game.here].cba.frames
}

pub fn register(library: &mut Library) {
    library.function(
        "CBA_fnc_addPerFrameHandler",
        |game, (code, delay, arguments): (Code, Option<f64>, Option<Value>)| {
            if code.source().is_empty() && code.location().is_some() {
                return -1;
            }
            let due = game.tick_time();
            let state = state(game);
            let handle = state.handles_given;
            state.handles_given += 1;
            state.handlers.push(Handler {
                handle,
                job: Job::new(code, arguments),
                delay: delay.unwrap_or(0.0),
                due,
            });
            handle
        },
    );
    library.function(
        "CBA_fnc_removePerFrameHandler",
        |game, (handle,): (i32,)| {
            let handlers = &mut state(game).handlers;
            handlers
                .iter()
                .position(|handler| handler.handle == handle)
                .map(|index| handlers.remove(index))
                .is_some()
        },
    );
    library.function(
        "CBA_fnc_setPerFrameHandlerDelay",
        |game, (handle, delay): (i32, f64)| {
            let handler = state(game)
                .handlers
                .iter_mut()
                .find(|handler| handler.handle == handle);
            handler
                .map(|handler| {
                    (handler.due, handler.delay) = (handler.due + delay - handler.delay, delay)
                })
                .is_some()
        },
    );
    library.function("CBA_fnc_execNextFrame", next_frame);
    library.function(
        "CBA_fnc_waitAndExecute",
        |game, (code, arguments, delay): (Code, Option<Value>, Option<f64>)| {
            let due = game.unpaused_time() + delay.unwrap_or(0.0);
            state(game)
                .timed
                .push_back((due, Job::new(code, arguments)));
            state(game).needs_sorting = true;
        },
    );
    library.function("CBA_fnc_waitUntilAndExecute", wait_until);
}

fn next_frame(game: &mut Game, (code, arguments): (Code, Option<Value>)) {
    let frame = game.frame;
    state(game)
        .next_frame
        .push((frame, Job::new(code, arguments)));
}

fn wait_until(
    game: &mut Game,
    (condition, code, arguments, seconds, on_timeout): (
        Code,
        Code,
        Option<Value>,
        Option<f64>,
        Option<Code>,
    ),
) {
    let timeout = seconds
        .filter(|seconds| *seconds >= 0.0)
        .map(|seconds| (game.unpaused_time() + seconds, on_timeout));
    state(game).conditional.push(Wait {
        condition,
        job: Job::new(code, arguments),
        timeout,
    });
}

/// A client is told the time once, so it stays behind by the latency.
pub fn mission_time(game: &Game) -> f64 {
    if game.is_server() {
        game.unpaused_time()
    } else {
        (game.unpaused_time() - game.latency_frames() as f64 * FRAME_SECONDS).max(0.0)
    }
}

pub fn frame(game: &mut Game) {
    game.set_global("CBA_missionTime", mission_time(game));
    run_handlers(game);
    if !state(game).timed.is_empty() {
        run_timed(game);
    }
    if !state(game).next_frame.is_empty() {
        let frame = game.frame;
        let due: Vec<_> = state(game)
            .next_frame
            .extract_if(.., |(added, _)| *added < frame)
            .collect();
        due.iter().for_each(|(_, job)| job.run(game));
    }
    if !state(game).conditional.is_empty() {
        run_conditional(game);
    }
}

/// A wait of 0 s that another one adds runs in the same frame, unless a later wait stands before it.
fn run_timed(game: &mut Game) {
    let now = game.unpaused_time();
    if std::mem::take(&mut state(game).needs_sorting) {
        state(game)
            .timed
            .make_contiguous()
            .sort_by(|a, b| a.0.total_cmp(&b.0));
    }
    let mut turns_left = state(game).timed.len() + MOST_ADDED_WAITS;
    while state(game)
        .timed
        .front()
        .is_some_and(|(due, _)| *due <= now)
        && let Some((_, job)) = state(game).timed.pop_front()
    {
        turns_left -= 1;
        if turns_left == 0 {
            return fail_endless(game, &job);
        }
        job.run(game);
    }
}

/// A wait that another one adds is first polled in the same frame.
fn run_conditional(game: &mut Game) {
    let mut turns_left = state(game).conditional.len() + MOST_ADDED_WAITS;
    let mut waiting = Vec::new();
    while !state(game).conditional.is_empty() {
        for wait in std::mem::take(&mut state(game).conditional) {
            turns_left -= 1;
            if turns_left == 0 {
                return fail_endless(game, &wait.job);
            }
            if !wait.poll(game) {
                waiting.push(wait);
            }
        }
    }
    state(game).conditional = waiting;
}

fn fail_endless(game: &mut Game, job: &Job) {
    let message = "this wait adds another that is due at once, so CBA's frame would never end";
    let mut error = Error::new(message, job.code.location());
    error.kind = ErrorKind::Runaway;
    game.report(error);
}

/// A handler's next turn is its last plus the delay, so after a stall it runs every frame until it
/// has caught up.
fn run_handlers(game: &mut Game) {
    let now = game.tick_time();
    let mut index = 0;
    while index < state(game).handlers.len() {
        let handler = &mut state(game).handlers[index];
        index += 1;
        if now > handler.due {
            handler.due += handler.delay;
            let (handle, job) = (handler.handle, handler.job.clone());
            call(game, &job.code, array![job.arguments, handle]);
            // It may have removed itself or others.
            index = state(game)
                .handlers
                .partition_point(|handler| handler.handle <= handle);
        }
    }
}

impl Wait {
    /// Returns whether the wait is over.
    fn poll(&self, game: &mut Game) -> bool {
        if let Some((end, on_timeout)) = &self.timeout
            && game.unpaused_time() > *end
        {
            if let Some(code) = on_timeout {
                call(game, code, &self.job.arguments);
            }
            return true;
        }
        match call(game, &self.condition, &self.job.arguments) {
            Value::Bool(true) => self.job.run(game),
            Value::Bool(false) | Value::Nil => return false,
            other => {
                let message = format!(
                    "CBA_fnc_waitUntilAndExecute: the condition gave {}",
                    other.describe()
                );
                game.fail(message, self.condition.location());
            }
        }
        true
    }
}
