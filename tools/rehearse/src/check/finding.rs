//! One thing that is wrong, and the list of them.

use std::fmt;

use ff_sqf::{Error, Location};
use serde::Serialize;

use crate::text::{counted, printable};

/// Of each severity. The rest are only counted.
const MOST_SHOWN: usize = 50;
const LONGEST_MESSAGE: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    Note,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finding {
    pub severity: Severity,
    pub message: String,
    /// `file:line`
    pub place: Option<String>,
    /// The line's text.
    pub source: Option<String>,
    /// Other places that a warning holds for.
    pub elsewhere: Vec<String>,
    #[serde(skip)]
    order: Option<(String, u32)>,
}

#[derive(Default)]
pub struct Findings {
    all: Vec<Finding>,
    /// Some of the mission did not run, so what seems to be missing may not be.
    pub is_partial: bool,
}

impl Findings {
    pub fn add(&mut self, severity: Severity, message: impl AsRef<str>, place: Option<Location>) {
        let finding = Finding {
            severity,
            message: printable(message.as_ref(), LONGEST_MESSAGE),
            source: place
                .as_ref()
                .map(|place| printable(place.excerpt(), 160))
                .filter(|line| !line.is_empty()),
            elsewhere: Vec::new(),
            order: place.as_ref().map(|place| (place.path.clone(), place.line)),
            place: place.map(|place| printable(&place.to_string(), LONGEST_MESSAGE)),
        };
        let is_same = |known: &&mut Finding| {
            (known.severity, &known.message) == (severity, &finding.message)
                && (severity != Severity::Error || known.place == finding.place)
        };
        match (self.all.iter_mut().find(is_same), finding.place.clone()) {
            (None, _) => self.all.push(finding),
            (Some(known), Some(place))
                if known.place != finding.place && !known.elsewhere.contains(&place) =>
            {
                known.elsewhere.push(place);
            }
            _ => {}
        }
    }

    pub fn error(&mut self, message: impl AsRef<str>, place: Option<Location>) {
        self.add(Severity::Error, message, place);
    }

    pub fn warn(&mut self, message: impl AsRef<str>, place: Option<Location>) {
        self.add(Severity::Warning, message, place);
    }

    pub fn script_error(&mut self, error: &Error) {
        self.error(&error.message, error.location.as_deref().cloned());
    }

    /// Something that a script would have supplied, had it run to its end, is only a suspicion.
    pub(super) fn absence(&mut self, message: String, place: Option<Location>) {
        if self.is_partial {
            self.warn(
                format!("{message} (unless a script that ended early sees to it)"),
                place,
            );
        } else {
            self.error(message, place);
        }
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.all
            .iter()
            .filter(|finding| finding.severity == severity)
            .count()
    }

    /// The gravest first, and then by file and line.
    pub fn sorted(&self) -> Vec<Finding> {
        let mut shown = Vec::new();
        for severity in [Severity::Error, Severity::Warning, Severity::Note] {
            let mut alike: Vec<_> = self
                .all
                .iter()
                .filter(|finding| finding.severity == severity)
                .collect();
            alike.sort_by_key(|finding| &finding.order);
            shown.extend(alike.into_iter().take(MOST_SHOWN).cloned());
            if let Some(rest @ 1..) = self.count(severity).checked_sub(MOST_SHOWN) {
                shown.push(Finding {
                    severity,
                    message: format!("and {rest} more"),
                    place: None,
                    source: None,
                    elsewhere: Vec::new(),
                    order: None,
                });
            }
        }
        shown
    }

    pub fn summary(&self) -> String {
        let [errors, warnings] = [(Severity::Error, "error"), (Severity::Warning, "warning")]
            .map(|(severity, word)| counted(self.count(severity), word));
        let caveat = match self.is_partial {
            true => " The result is partial: some of the mission was not played.",
            false => "",
        };
        format!("{errors}, {warnings}.{caveat}")
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(["error: ", "warning: ", "note: "][self.severity as usize])?;
        if let Some(place) = &self.place {
            write!(out, "{place}: ")?;
        }
        out.write_str(&self.message)?;
        if !self.elsewhere.is_empty() {
            write!(
                out,
                " (also at {})",
                counted(self.elsewhere.len(), "other place")
            )?;
        }
        writeln!(out)?;
        self.source
            .iter()
            .try_for_each(|line| writeln!(out, "    | {line}"))
    }
}
