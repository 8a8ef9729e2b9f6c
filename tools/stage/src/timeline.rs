//! What a run reports: events as they happen, and the outcome at the end.

use std::fmt;

use ff_sqf::{Doubt, ErrorKind};

/// Something that happened on one machine.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// Simulated seconds since mission start.
    pub time: f64,
    /// `server`, `player0` or `headless0`, and so on. A host's machine is `server`.
    pub machine: String,
    pub kind: EventKind,
}

/// Units are named `player0` and so on, or by their variable or class name.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum EventKind {
    /// A line that a script wrote with `diag_log`.
    Log(String),
    /// A line that the game itself would log, or a remark from the stage.
    Note(String),
    Joined {
        player: usize,
        name: String,
    },
    Left {
        player: usize,
        name: String,
    },
    HeadlessJoined {
        name: String,
    },
    HeadlessLeft {
        name: String,
    },
    /// `total` is the unit's damage afterwards.
    Damaged {
        unit: String,
        amount: f32,
        total: f32,
    },
    Died {
        unit: String,
    },
    /// `position` is ASL, once the `Respawn` handlers and hooks have had their first turn.
    Respawned {
        unit: String,
        position: [f32; 3],
    },
    MusicStarted {
        class: String,
        offset: f32,
    },
    MusicStopped {
        class: String,
    },
    Text {
        channel: TextChannel,
        text: String,
    },
    Sound {
        name: String,
    },
    ScriptError(Failure),
    ExpectationPassed {
        text: String,
    },
    ExpectationFailed(Failure),
}

/// Where on the screen a text appeared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextChannel {
    Hint,
    Chat,
    Cut,
}

/// A script error or a failed expectation, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub message: String,
    /// The file's display path; empty where no file is to blame.
    pub file: String,
    /// From 1; 0 where no line is to blame.
    pub line: usize,
    /// The message with the source line shown under it.
    pub report: String,
    /// As the interpreter gave it, with its kind and the calls that led there.
    pub error: ff_sqf::Error,
}

/// What one machine did during a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// SQF commands run by code from the addons, not the mission's or the stage's own.
    pub sqf_commands: u64,
    /// The most of those in one frame, if [`crate::Options::frames_counted_from`] is set.
    pub busiest_frame: u64,
    /// The frames with any of those, on the same condition.
    pub working_frames: u64,
    pub extension_calls: u64,
    /// Arguments and replies together.
    pub extension_bytes: u64,
    /// Variables, remote calls and events that scripts sent. A broadcast counts once.
    pub messages_sent: u64,
    /// An estimate from the values in those messages.
    pub bytes_sent: u64,
}

impl Counters {
    pub(crate) fn add(&mut self, other: &Self) {
        self.sqf_commands += other.sqf_commands;
        self.busiest_frame = self.busiest_frame.max(other.busiest_frame);
        self.working_frames += other.working_frames;
        self.extension_calls += other.extension_calls;
        self.extension_bytes += other.extension_bytes;
        self.messages_sent += other.messages_sent;
        self.bytes_sent += other.bytes_sent;
    }
}

/// Everything that a finished run has to say.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    pub events: Vec<Event>,
    /// Each distinct script error once, however often it came up.
    pub errors: Vec<Failure>,
    pub failed_expectations: Vec<Failure>,
    /// Where the mission needs more of the game than the stage has, and the run went on without it.
    pub gaps: Vec<Failure>,
    /// By machine name, the server first.
    pub counters: Vec<(String, Counters)>,
    /// Simulated seconds played.
    pub seconds: f64,
}

impl Outcome {
    /// No script error and no failed expectation.
    pub fn passed(&self) -> bool {
        self.errors.is_empty() && self.failed_expectations.is_empty()
    }

    /// The lines written with `diag_log`, on any machine, in order.
    pub fn log(&self) -> impl Iterator<Item = &str> {
        self.events.iter().filter_map(|event| match &event.kind {
            EventKind::Log(line) => Some(line.as_str()),
            _ => None,
        })
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.file.is_empty() {
            write!(f, "{}:{}: ", self.file, self.line)?;
        }
        f.write_str(&self.message)
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:8.2}  {:<9} {}", self.time, self.machine, self.kind)
    }
}

impl fmt::Display for EventKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Log(line) => f.write_str(line),
            Self::Note(line) => write!(f, "note: {line}"),
            Self::Joined { player, name } => write!(f, "player{player} ({name}) joins"),
            Self::Left { player, name } => write!(f, "player{player} ({name}) leaves"),
            Self::HeadlessJoined { name } => write!(f, "{name} joins"),
            Self::HeadlessLeft { name } => write!(f, "{name} leaves"),
            Self::Damaged {
                unit,
                amount,
                total,
            } => {
                write!(f, "{unit} takes {amount:.2} damage, {total:.2} in all")
            }
            Self::Died { unit } => write!(f, "{unit} dies"),
            Self::Respawned {
                unit,
                position: [x, y, z],
            } => {
                write!(f, "{unit} respawns at [{x:.1}, {y:.1}, {z:.1}]")
            }
            Self::MusicStarted { class, offset } => {
                write!(f, "music starts: {class} from {offset:.1} s")
            }
            Self::MusicStopped { class } => write!(f, "music stops: {class}"),
            Self::Text { channel, text } => {
                let channel = match channel {
                    TextChannel::Hint => "hint",
                    TextChannel::Chat => "chat",
                    TextChannel::Cut => "screen text",
                };
                write!(f, "{channel}: {text}")
            }
            Self::Sound { name } => write!(f, "sound: {name}"),
            Self::ScriptError(failure) => write!(f, "ERROR {failure}"),
            Self::ExpectationPassed { text } => write!(f, "ok: {text}"),
            Self::ExpectationFailed(failure) => write!(f, "FAILED {failure}"),
        }
    }
}

impl From<ff_sqf::Error> for Failure {
    /// A fault inside one of the stage's own scripts is blamed on the line that called it.
    fn from(mut error: ff_sqf::Error) -> Self {
        let is_ours =
            |place: &ff_sqf::Location| place.path.starts_with(crate::library::DISPLAY_PREFIX);
        // A stand-in may refuse what the real function takes.
        if error.location.as_deref().is_some_and(is_ours)
            && !matches!(error.kind, ErrorKind::Runaway | ErrorKind::Recursion)
        {
            error.doubt = Doubt::Path;
        }
        if error.location.as_deref().is_none_or(is_ours)
            && let Some(depth) = error.trace.iter().position(|place| !is_ours(place))
        {
            error.location = error.trace.drain(..=depth).next_back().map(Box::new);
        }
        let place = error.location.as_deref();
        Self {
            message: error.message.clone(),
            file: place.map(|place| place.path.clone()).unwrap_or_default(),
            line: place.map_or(0, |place| place.line as usize),
            report: error.render(),
            error,
        }
    }
}
