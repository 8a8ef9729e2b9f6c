//! What the played start has shown: a script's own mistakes, and what the stage could not follow.

use ff_sqf::{Doubt, Error, ErrorKind, Location, Skipped};
use ff_stage::{Failure, Probe, Sources, is_foreign_variable};

use super::{Code, Finding, Findings, Place, Severity, reading::Names};
use crate::text::counted;

const MOST_NAMED: usize = 12;

/// All that was not followed, which makes one finding.
#[derive(Default)]
pub struct NotFollowed {
    /// What happened to the first, and where.
    first: Option<(String, Place)>,
    /// A short name for each.
    names: Vec<String>,
}

impl NotFollowed {
    fn add(&mut self, name: String, reason: String, place: impl Into<Place>) {
        if !self
            .names
            .iter()
            .any(|known| known.eq_ignore_ascii_case(&name))
        {
            self.names.push(name);
            self.first.get_or_insert_with(|| (reason, place.into()));
        }
    }

    fn add_variable(&mut self, name: &str, place: impl Into<Place>) {
        let what = if name.to_lowercase().contains("_fnc_") {
            "function"
        } else {
            "variable"
        };
        self.add(
            name.to_owned(),
            format!("the stage does not model the {what} `{name}`"),
            place,
        );
    }

    fn add_file(&mut self, path: &str, place: impl Into<Place>) {
        self.add(
            path.to_owned(),
            format!("the stage has no file {path}"),
            place,
        );
    }

    /// Code does not parse without the macros of a file that the stage lacks.
    pub fn macros_of(&mut self, path: &str, error: &Error) {
        self.add_file(path, error);
    }

    /// Takes what the run has gone past.
    pub fn gather(&mut self, game: Probe, gaps: &[Failure], findings: &mut Findings) {
        for (skipped, place) in game.skipped() {
            let (name, reason) = match skipped {
                Skipped::Variable(name) => {
                    self.add_variable(&name, place);
                    continue;
                }
                Skipped::Command(name) => (
                    name.clone(),
                    format!("the stage does not model the command `{name}`"),
                ),
                Skipped::Form(name) => (
                    name.clone(),
                    format!("the stage does not model this use of `{name}`"),
                ),
                Skipped::NilOperand(name) => (
                    format!("{name} with nil"),
                    format!("{name}: got nil, for which the game skips the command"),
                ),
                Skipped::StandIn(message) => (
                    "a function's use".into(),
                    format!("the stage's stand-in for a function gave up ({message})"),
                ),
            };
            self.add(name, reason, place);
        }
        for (path, place) in game.files().absent_includes() {
            if !place.path.to_lowercase().ends_with(".ext") {
                self.add_file(&path, place);
            }
        }
        // Those of the configs have findings of their own, and a plain stand-in serves for what the editor places.
        for gap in gaps
            .iter()
            .filter(|gap| gap.error.kind == ErrorKind::StandIn && !gap.file.is_empty())
        {
            let is_misspelt = |known: &Finding| known.code == Code::MisspeltClass;
            if findings.confirm(Severity::Note, &(&gap.error).into(), is_misspelt) {
                continue;
            }
            self.add(
                "classes that the stage lacks".into(),
                gap.message.clone(),
                &gap.error,
            );
        }
    }

    /// Whether everything was followed.
    pub fn is_empty(&self) -> bool {
        self.first.is_none()
    }

    /// Says it once.
    pub fn report(self, findings: &mut Findings) {
        let Some((mut text, place)) = self.first else {
            return;
        };
        text += "; what depends on that is not checked";
        if let [_, others @ ..] = &self.names[..]
            && !others.is_empty()
        {
            text += &format!(
                ". Also not followed: {}",
                others[..others.len().min(MOST_NAMED)].join(", ")
            );
            if let rest @ 1.. = others.len().saturating_sub(MOST_NAMED) {
                text += &format!(" and {rest} more");
            }
        }
        findings.is_partial = true;
        findings.warn(Code::NotFollowed, text, place);
    }
}

/// Grades the errors of the played start.
pub struct Judge<'a> {
    pub sources: &'a Sources,
    pub names: &'a Names,
    pub findings: &'a mut Findings,
    pub not_followed: &'a mut NotFollowed,
}

impl Judge<'_> {
    /// Makes a finding of it, or counts it among what was not followed.
    pub fn error(&mut self, error: &Error) {
        let (place, message) = self.blame(error);
        let is_forgiven = matches!(error.kind, ErrorKind::Preprocessor | ErrorKind::WideText);
        let is_certain = error.doubt == Doubt::None && !is_forgiven;
        let code = match &error.kind {
            ErrorKind::AbsentMacro(path) => return self.not_followed.add_file(path, place),
            ErrorKind::MissingFile(path) if self.sources.is_foreign_path(path) => {
                return self.not_followed.add_file(path, place);
            }
            ErrorKind::UndefinedVariable(name) => {
                return self.undefined(error, name, place, &message);
            }
            ErrorKind::MissingFile(_) => Code::MissingFile,
            ErrorKind::UnknownCommand(_) | ErrorKind::UnknownForm(_) => Code::UnknownCommand,
            ErrorKind::Syntax | ErrorKind::Preprocessor | ErrorKind::ReservedName => Code::Syntax,
            ErrorKind::Encoding | ErrorKind::WideText => Code::Encoding,
            ErrorKind::Runaway | ErrorKind::Recursion | ErrorKind::CutLoop => Code::Runaway,
            _ => Code::ScriptError,
        };
        self.findings.is_partial = true;
        // Reading has found it already, perhaps without knowing that the file is used.
        if self
            .findings
            .confirm(Severity::error_if(is_certain), &place, |known| {
                known.code == code
            })
        {
            return;
        }
        let is_field = place
            .file
            .as_ref()
            .is_some_and(|file| file.to_lowercase().ends_with("mission.sqm"));
        if is_field && matches!(code, Code::Syntax | Code::UnknownCommand | Code::Encoding) {
            return;
        }
        // An index or a count fails for want of what the map would have given; a wrong type seldom does.
        let is_in_mod = error
            .location
            .as_deref()
            .is_some_and(|place| !self.sources.is_missions(place));
        let is_telling = error.kind != ErrorKind::Other || is_in_mod;
        match error.doubt {
            Doubt::None => self
                .findings
                .add(Severity::error_if(is_certain), code, message, place),
            Doubt::State if is_telling => {
                let text = format!("{message} (perhaps only because of what was not followed)");
                self.findings.warn(code, text, place);
            }
            _ => self.lost(place, &message),
        }
    }

    /// An error inside the mod is put down to the mission's line that called it.
    fn blame(&self, error: &Error) -> (Place, String) {
        let is_missions = |place: &&Location| self.sources.is_missions(place);
        let place = error.location.as_deref();
        match (
            place.filter(|place| !is_missions(place)),
            error.trace.iter().find(is_missions),
        ) {
            (Some(inside), Some(caller)) => (
                caller.clone().into(),
                format!("{} (in {inside})", error.message),
            ),
            _ => (error.into(), error.message.clone()),
        }
    }

    /// The script had gone on from a guess, so its error shows nothing.
    fn lost(&mut self, place: Place, message: &str) {
        // The stage's own files mean nothing to a mission maker.
        if place.file.as_ref().is_none_or(|file| file.starts_with('<')) {
            let reason = format!("one of the stage's stand-ins gave up ({message})");
            return self
                .not_followed
                .add("a stand-in".into(), reason, Place::default());
        }
        let name = format!(
            "{}:{}",
            place.file.as_deref().unwrap_or_default(),
            place.line.unwrap_or(1)
        );
        self.not_followed.add(
            name,
            format!("the stage could not follow this line ({message})"),
            place,
        );
    }

    fn undefined(&mut self, error: &Error, name: &str, place: Place, message: &str) {
        let quoted = format!("`{name}`");
        // Reading has named what it is a near miss of, and playing shows that it fails.
        let severity =
            Severity::error_if(error.doubt == Doubt::None && !self.names.may_be_set(name));
        if self
            .findings
            .confirm(severity, &place, |known| known.message.contains(&quoted))
        {
            return;
        }
        let is_local = name.starts_with('_');
        // By custom a tag has capitals, or a function follows it.
        let tag = name.split_once('_').map_or("", |(tag, _)| tag);
        // A group's own mod often supplies functions under the tag of its missions.
        let is_function = name.to_lowercase().contains("_fnc_");
        let is_tagged = is_function || tag.contains(|c: char| c.is_ascii_uppercase());
        let is_ours = ["ff", "ffatm"].contains(&&*tag.to_lowercase());
        if is_foreign_variable(name)
            || is_tagged && !is_ours && !is_local && !self.names.uses_prefix(&format!("{tag}_"))
        {
            return self.not_followed.add_variable(name, place);
        }
        match error.doubt {
            Doubt::None if !is_local && self.names.is_set(name) => {
                let text = format!(
                    "`{name}` is undefined (perhaps because only another machine sets it, or sets it later)"
                );
                self.findings.warn(Code::UndefinedVariable, text, place);
            }
            // Another machine or another player's slot may hold it, or a script that the game runs sooner.
            _ if !is_local && self.names.may_be_set(name) => {
                self.not_followed.add(
                    name.to_owned(),
                    format!("`{name}` had not been set when the stage came here"),
                    place,
                );
            }
            Doubt::None | Doubt::State => {
                // What was not followed may set any global variable, but hardly a near miss of the mission's own.
                let is_sure = error.doubt == Doubt::None
                    && (is_local || is_ours || self.not_followed.is_empty() && !is_function);
                let is_slip = !is_local && self.names.is_near_own(name);
                self.findings.add(
                    Severity::error_if(is_sure || is_slip),
                    Code::UndefinedVariable,
                    message,
                    place,
                );
            }
            Doubt::Path => self.lost(place, message),
        }
    }
}

/// Names the scripts that have not ended.
pub fn note_waiting(game: Probe, findings: &mut Findings) {
    const MOST_PLACES: usize = 5;
    let mut places = game.waiting_scripts();
    places.sort_by_key(|place| (place.path.clone(), place.line));
    places.dedup_by_key(|place| place.to_string());
    let Some(first) = places.first() else {
        return;
    };
    let named: Vec<_> = places
        .iter()
        .take(MOST_PLACES)
        .map(Location::to_string)
        .collect();
    let text = format!(
        "after {} s, {} still waiting, so what comes later was read but not played (--seconds plays longer): {}",
        game.seconds(),
        counted(places.len(), "script") + if places.len() == 1 { " is" } else { " are" },
        named.join(", ")
    );
    findings.add(Severity::Note, Code::StillWaiting, text, first.clone());
}
