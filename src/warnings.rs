//! Warnings for the mission maker.

use std::collections::{HashSet, VecDeque};

const LONGEST_LINE: usize = 300;
const MOST_WARNINGS: usize = 200;

/// Gives each warning out once, and a bounded number in all.
#[derive(Debug, Default)]
pub struct Warnings {
    seen: HashSet<String>,
    waiting: VecDeque<String>,
}

impl Warnings {
    pub fn add(&mut self, text: impl AsRef<str>) {
        let line = if self.seen.len() < MOST_WARNINGS {
            one_line(text.as_ref())
        } else {
            format!("more than {MOST_WARNINGS} warnings; the rest are left out")
        };
        if self.seen.insert(line.clone()) {
            self.waiting.push_back(line);
        }
    }

    /// The oldest warnings that fit in `bytes` of JSON. The rest wait for the next call.
    pub fn take(&mut self, mut bytes: usize) -> Vec<String> {
        let fitting = self.waiting.iter().take_while(|line| {
            let size = line.len() + line.matches(['"', '\\']).count() + r#""","#.len();
            bytes.checked_sub(size).map(|left| bytes = left).is_some()
        });
        let count = fitting.count();
        self.waiting.drain(..count).collect()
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
