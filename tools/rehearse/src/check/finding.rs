//! One thing that is wrong, and the list of them.

use std::{collections::HashMap, fmt};

use ff_sqf::Location;
use serde::Serialize;

use super::Code;
use crate::text::{counted, printable};

/// Of each severity. The rest are only counted.
const MOST_SHOWN: usize = 50;
const LONGEST_MESSAGE: usize = 700;
/// In a comment, before the codes that are silenced on its line.
const SILENCING_COMMENT: &str = "ff-check: ignore";

/// Ends the message of a warning that would be an error in a file that is used.
pub(super) const UNUSED_FILE: &str = " (only a warning, since nothing refers to this file)";

/// How sure it is that something is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// It will fail in the game.
    Error,
    /// It may fail, or does not do what it seems to.
    Warning,
    /// Nothing is known to be wrong.
    Note,
}

impl Severity {
    /// An error only for what is known to fail in the game.
    pub(super) fn error_if(is_certain: bool) -> Self {
        if is_certain {
            Self::Error
        } else {
            Self::Warning
        }
    }
}

/// Where a finding is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct Place {
    /// The path as it was typed, and on into the mission.
    pub file: Option<String>,
    /// From 1. A folder and a binarized file have none.
    pub line: Option<u32>,
    /// The line's text.
    pub source: Option<String>,
}

impl Place {
    /// A whole file or folder.
    pub(super) fn file(path: &str) -> Self {
        Self {
            file: Some(printable(path, LONGEST_MESSAGE)),
            ..Self::default()
        }
    }
}

impl From<Location> for Place {
    fn from(location: Location) -> Self {
        // Code from a string is named after where it came from: `init.sqf:3 (compiled)`, or
        // `mission.sqm (init of box)`.
        let origin = location
            .path
            .strip_suffix(')')
            .and_then(|path| path.rsplit_once(" ("));
        let (file, line) = match origin.map(|(origin, _)| (origin, origin.rsplit_once(':'))) {
            Some((_, Some((file, line)))) if line.parse::<u32>().is_ok() => {
                (file, line.parse().ok())
            }
            Some((file, _)) => (file, None),
            None => (location.path.as_str(), Some(location.line)),
        };
        let is_binarized = location.excerpt().starts_with("\0raP");
        let source = printable(location.excerpt(), 160);
        Self {
            line: line.filter(|_| !is_binarized),
            source: Some(source)
                .filter(|text| !text.is_empty() && !location.excerpt().contains('\0')),
            ..Self::file(file)
        }
    }
}

impl From<Option<Location>> for Place {
    fn from(location: Option<Location>) -> Self {
        location.map(Self::from).unwrap_or_default()
    }
}

impl From<&ff_sqf::Error> for Place {
    fn from(error: &ff_sqf::Error) -> Self {
        error.location.as_deref().cloned().into()
    }
}

/// One thing that is wrong, or worth knowing.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finding {
    /// Its kind.
    pub code: Code,
    /// How sure it is.
    pub severity: Severity,
    /// For people. It may change between releases.
    pub message: String,
    /// Where it is.
    #[serde(flatten)]
    pub place: Place,
    /// The other places that a warning holds for.
    pub elsewhere: Vec<Place>,
}

/// All findings of one check.
#[derive(Default)]
pub struct Findings {
    all: Vec<Finding>,
    /// The indexes of the findings on each line.
    by_line: HashMap<(Option<String>, Option<u32>), Vec<usize>>,
    silenced_codes: Vec<Code>,
    silenced: Vec<Finding>,
    /// Some of the mission was not followed, so what seems to be missing may not be.
    pub is_partial: bool,
}

impl Findings {
    /// Adds a finding. Of two that say the same of one line, the graver stays.
    pub fn add(
        &mut self,
        severity: Severity,
        code: Code,
        message: impl AsRef<str>,
        place: impl Into<Place>,
    ) {
        let (message, place) = (printable(message.as_ref(), LONGEST_MESSAGE), place.into());
        if self.confirm(severity, &place, |known| known.message == message) {
            return;
        }
        let line = self.by_line.entry((place.file.clone(), place.line));
        line.or_default().push(self.all.len());
        self.all.push(Finding {
            code,
            severity,
            message,
            place,
            elsewhere: Vec::new(),
        });
    }

    /// Adds an error.
    pub fn error(&mut self, code: Code, message: impl AsRef<str>, place: impl Into<Place>) {
        self.add(Severity::Error, code, message, place);
    }

    /// Adds a warning.
    pub fn warn(&mut self, code: Code, message: impl AsRef<str>, place: impl Into<Place>) {
        self.add(Severity::Warning, code, message, place);
    }

    /// Whether the line has such a finding already. If so, that is now at least this grave.
    pub(super) fn confirm(
        &mut self,
        severity: Severity,
        place: &Place,
        is_same: impl Fn(&Finding) -> bool,
    ) -> bool {
        let on_line = self.by_line.get(&(place.file.clone(), place.line));
        let index = on_line
            .into_iter()
            .flatten()
            .find(|index| is_same(&self.all[**index]));
        let Some(known) = index.map(|index| &mut self.all[*index]) else {
            return false;
        };
        if severity < known.severity {
            known.severity = severity;
            known.message = known.message.replace(UNUSED_FILE, "");
        }
        true
    }

    /// Whether a finding passes the test.
    pub(super) fn has(&self, test: impl Fn(&Finding) -> bool) -> bool {
        self.all.iter().any(test)
    }

    /// Something that the part which was not followed might supply is only a suspicion.
    pub(super) fn absence(&mut self, code: Code, message: String, place: impl Into<Place>) {
        if self.is_partial {
            self.warn(
                code,
                format!("{message} (unless what was not followed sees to it)"),
                place,
            );
        } else {
            self.error(code, message, place);
        }
    }

    /// Leaves out every finding with this code, once [`Self::finish`] is called.
    pub(super) fn silence(&mut self, code: Code) {
        self.silenced_codes.push(code);
    }

    /// Takes out what is silenced, joins warnings that say the same, and sorts the rest: the gravest
    /// first, and then by file and line. One with no file is put down to the whole mission.
    pub fn finish(&mut self, mission: &str) {
        self.by_line.clear();
        let mut all = std::mem::take(&mut self.all);
        for finding in &mut all {
            finding
                .place
                .file
                .get_or_insert_with(|| printable(mission, LONGEST_MESSAGE));
        }
        all.sort_by(|a, b| (a.severity, &a.place).cmp(&(b.severity, &b.place)));
        let mut first_with = HashMap::new();
        for finding in all {
            if self.silenced_codes.contains(&finding.code) || finding.is_silenced_on_its_line() {
                self.silenced.push(finding);
                continue;
            }
            let key = (finding.severity, finding.message.clone());
            let first = *first_with.entry(key).or_insert(self.all.len());
            match self.all.get_mut(first) {
                Some(first) if finding.severity != Severity::Error => {
                    first.elsewhere.push(finding.place)
                }
                _ => self.all.push(finding),
            }
        }
    }

    /// Every finding that is not silenced.
    pub fn all(&self) -> &[Finding] {
        &self.all
    }

    /// How many have this severity.
    pub fn count(&self, severity: Severity) -> usize {
        self.all
            .iter()
            .filter(|finding| finding.severity == severity)
            .count()
    }

    /// How many the mission has silenced.
    pub fn silenced(&self) -> usize {
        self.silenced.len()
    }

    /// As many of each severity as a person will read.
    pub fn shown(&self) -> Vec<Finding> {
        let groups = self.all.chunk_by(|a, b| a.severity == b.severity);
        groups
            .flat_map(|alike| alike.iter().take(MOST_SHOWN))
            .cloned()
            .collect()
    }

    /// The last line of the output.
    pub fn summary(&self) -> String {
        let [errors, warnings] = [(Severity::Error, "error"), (Severity::Warning, "warning")]
            .map(|(severity, word)| counted(self.count(severity), word));
        let mut line = format!("{errors}, {warnings}.");
        if let hidden @ 1.. = self.all.len() - self.shown().len() {
            line += &format!(" {hidden} of them are not shown; --json lists all.");
        }
        if self.silenced() > 0 {
            line += &format!(" {} silenced.", counted(self.silenced(), "finding"));
        }
        if self.is_partial {
            line += " The result is partial: some of the mission could not be followed.";
        }
        line
    }
}

impl Finding {
    fn is_silenced_on_its_line(&self) -> bool {
        let listed = self
            .place
            .source
            .as_ref()
            .and_then(|line| line.split_once(SILENCING_COMMENT));
        listed.is_some_and(|(_, codes)| {
            codes
                .split([' ', ','])
                .any(|name| name.eq_ignore_ascii_case(self.code.name()))
        })
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(["error: ", "warning: ", "note: "][self.severity as usize])?;
        match (&self.place.file, self.place.line) {
            (Some(file), Some(line)) => write!(out, "{file}:{line}: ")?,
            (Some(file), None) => write!(out, "{file}: ")?,
            (None, _) => {}
        }
        out.write_str(&self.message)?;
        if !self.elsewhere.is_empty() {
            write!(
                out,
                " (also at {})",
                counted(self.elsewhere.len(), "other place")
            )?;
        }
        writeln!(out, " [{}]", self.code)?;
        let mut source = self.place.source.iter();
        source.try_for_each(|line| writeln!(out, "    | {line}"))
    }
}
