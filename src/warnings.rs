//! Warnings for the mission maker.

use std::{
    collections::{HashSet, VecDeque},
    fmt,
};

use serde::{Deserialize, Serialize};

const LONGEST_LINE: usize = 300;
/// With the longest text, in the widest characters, it still fits the room that a reply has.
const LONGEST_PATH: usize = 150;
const MOST_WARNINGS: usize = 200;

/// What sort of mistake a warning is about. Programs go by this, and never by the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum WarningKind {
    /// A value was left out or replaced, because of its type or range.
    BadValue,
    /// A key that the mod does not know.
    UnknownKey,
    /// More of something than a stated limit allows.
    OverLimit,
    /// A marker, class or track that is named and is not there.
    Missing,
    /// Values that are each allowed, and work against each other.
    Conflict,
    /// A call from a machine or a player that may not make it.
    Refused,
    /// A mission's callback failed, or returned something unusable.
    Callback,
    /// The mission is set up so that something will not work as its maker expects.
    Setup,
    /// The library is missing, or a request to it failed.
    Library,
}

impl WarningKind {
    /// Each kind, with the name of the shim's constant for it.
    pub const CONSTANTS: [(&str, Self); 9] = [
        ("WARN_BAD_VALUE", Self::BadValue),
        ("WARN_UNKNOWN_KEY", Self::UnknownKey),
        ("WARN_OVER_LIMIT", Self::OverLimit),
        ("WARN_MISSING", Self::Missing),
        ("WARN_CONFLICT", Self::Conflict),
        ("WARN_REFUSED", Self::Refused),
        ("WARN_CALLBACK", Self::Callback),
        ("WARN_SETUP", Self::Setup),
        ("WARN_LIBRARY", Self::Library),
    ];
}

/// One warning. It prints as the line that the RPT shows.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Warning {
    /// What sort of mistake it is.
    pub kind: WarningKind,
    /// The setting, variable or function that it is about. It may be empty.
    pub path: String,
    /// For people.
    pub text: String,
}

impl Warning {
    /// Users' text in it is cut to one short line.
    pub fn new(kind: WarningKind, path: &str, text: impl AsRef<str>) -> Self {
        Self {
            kind,
            path: one_line(path).chars().take(LONGEST_PATH).collect(),
            text: one_line(text.as_ref()),
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.path.as_str() {
            "" => out.write_str(&self.text),
            path => write!(out, "{path}: {}", self.text),
        }
    }
}

/// Gives each warning out once, and a bounded number in all.
#[derive(Debug, Default)]
pub struct Warnings {
    seen: HashSet<Warning>,
    waiting: VecDeque<Warning>,
}

impl Warnings {
    /// Adds a warning, unless the same one was added before.
    pub fn add(&mut self, kind: WarningKind, path: &str, text: impl AsRef<str>) {
        let warning = if self.seen.len() < MOST_WARNINGS {
            Warning::new(kind, path, text)
        } else {
            let text = format!("more than {MOST_WARNINGS} warnings; the rest are left out");
            Warning::new(WarningKind::OverLimit, "", text)
        };
        if self.seen.insert(warning.clone()) {
            self.waiting.push_back(warning);
        }
    }

    /// None is waiting to be given out.
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// The oldest warnings that fit in `bytes` of JSON. The rest wait for the next call.
    pub fn take(&mut self, mut bytes: usize) -> Vec<Warning> {
        let fitting = self.waiting.iter().take_while(|warning| {
            let size = serde_json::json!(warning).to_string().len() + ",".len();
            bytes.checked_sub(size).map(|left| bytes = left).is_some()
        });
        let count = fitting.count();
        self.waiting.drain(..count).collect()
    }

    /// Every waiting warning, as a line of text.
    pub fn take_lines(&mut self) -> Vec<String> {
        self.waiting
            .drain(..)
            .map(|warning| warning.to_string())
            .collect()
    }
}

impl Extend<Warning> for Warnings {
    fn extend<I: IntoIterator<Item = Warning>>(&mut self, warnings: I) {
        for Warning { kind, path, text } in warnings {
            self.add(kind, &path, text);
        }
    }
}

/// Users' text can be of any length, and must not forge a line in a log.
pub(crate) fn one_line(text: &str) -> String {
    let printable = |character: char| {
        if character.is_control() {
            ' '
        } else {
            character
        }
    };
    let mut characters = text.chars().map(printable);
    let mut line: String = characters.by_ref().take(LONGEST_LINE).collect();
    if characters.next().is_some() {
        line.push_str("...");
    }
    line
}
