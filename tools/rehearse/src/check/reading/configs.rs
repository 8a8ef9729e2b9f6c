//! `description.ext` and `mission.sqm`: their faults, and the code and names in them.

use ff_horror::settings::nearest;
use ff_sqf::{Config, ErrorKind, Location, Value, foreign_character};
use ff_stage::Sources;

use super::Reader;
use crate::check::{Code, Place};

/// The array in `description.ext` that lists the codes to silence.
const SILENCED_CODES: &str = "FF_checkIgnore";
/// The fields of objects, triggers and waypoints, in Eden's files and in those of the old editor.
const EDITOR_CODE: [&str; 7] = [
    "init",
    "condition",
    "onActivation",
    "onDeactivation",
    "expCond",
    "expActiv",
    "expDesactiv",
];

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Description,
    /// Below a class such as `Extended_PreInit_EventHandlers`.
    Handlers,
    Scenario,
}

impl Reader<'_> {
    pub(super) fn read_configs(&mut self) {
        let sources = self.sources;
        for fault in &sources.faults {
            match fault.location {
                Some(_) => self.report(fault),
                None => self
                    .findings
                    .error(Code::Syntax, &fault.message, Place::default()),
            }
        }
        for gap in &sources.gaps {
            let code = match gap.kind {
                ErrorKind::Forgiven => Code::MissingSemicolon,
                ErrorKind::Syntax => Code::Syntax,
                _ => Code::NotFollowed,
            };
            self.findings.is_partial |= code == Code::NotFollowed;
            self.findings.warn(code, &gap.message, gap);
        }
        self.read_silenced_codes();
        for function in Sources::functions(&sources.description) {
            self.names.declare(&function.name);
            let is_missing =
                !sources.files().exists(&function.path) && !sources.is_foreign_path(&function.path);
            if sources.sole_script().is_some() {
                continue;
            } else if is_missing {
                let text = format!("{}: file not found: {}", function.name, function.path);
                self.findings
                    .error(Code::MissingFile, text, function.config.location());
            } else if !function.path.to_lowercase().ends_with(".fsm") {
                self.enqueue(&function.path);
            }
        }
        if sources.sole_script().is_none() {
            self.read_class(&sources.description, Part::Description);
            self.read_class(&sources.scenario, Part::Scenario);
        }
    }

    fn read_silenced_codes(&mut self) {
        let entry = self.sources.description.get(SILENCED_CODES);
        let listed = entry.array().into_iter().map(|name| name.to_plain_string());
        for name in listed.chain([entry.text()]).filter(|name| !name.is_empty()) {
            match Code::ALL
                .iter()
                .find(|code| code.name().eq_ignore_ascii_case(&name))
            {
                Some(code) => self.findings.silence(*code),
                None => {
                    let meant = nearest(&name, Code::ALL.iter().map(|code| code.name()))
                        .unwrap_or_default();
                    let text = format!(
                        "{SILENCED_CODES}: there is no code \"{name}\"; the nearest is \"{meant}\""
                    );
                    self.findings
                        .warn(Code::UnknownCode, text, entry.location());
                }
            }
        }
    }

    fn read_class(&mut self, class: &Config, part: Part) {
        for entry in class.entries() {
            let name = entry.name().to_lowercase();
            if let Some(value) = entry.value() {
                self.read_property(&entry, &name, &value, part);
            } else if part == Part::Description
                && name.starts_with("extended_")
                && name.ends_with("_eventhandlers")
            {
                self.read_class(&entry, Part::Handlers);
            } else if class.parent().name().eq_ignore_ascii_case("CfgRemoteExec") {
                if let Some(place) = entry.location() {
                    self.names.allow(entry.name(), place);
                }
            } else {
                self.names.declare(&name);
                self.read_class(&entry, part);
            }
        }
    }

    fn read_property(&mut self, entry: &Config, key: &str, value: &Value, part: Part) {
        let text = match value {
            Value::String(text) if !text.is_empty() => text.text(),
            Value::Array(items) => {
                return items
                    .to_vec()
                    .iter()
                    .for_each(|item| self.read_property(entry, key, item, part));
            }
            _ => return,
        };
        let files = self.sources.files();
        // A binarized file has no lines.
        let place = || entry.location().or_else(|| files.locate("mission.sqm", 1));
        let is_code = match part {
            Part::Handlers => !["exclude", "scope"].contains(&key),
            Part::Scenario => EDITOR_CODE
                .iter()
                .any(|field| field.eq_ignore_ascii_case(key)),
            Part::Description => false,
        };
        if part == Part::Scenario
            && ["name", "text", "type", "addons", "property"].contains(&key)
            && !(key == "type" && text.starts_with("FF"))
        {
            // The editor wrote it, or it names an object or marker.
            self.names.declare(&text);
        } else if let Some(place) = place().filter(|_| is_code) {
            self.read_string(&text, &place, "");
        } else if let Some(place) = place() {
            if part == Part::Description {
                self.check_first_character(&text, &place);
            }
            // A path may stand alone, or in quotes inside the code of a dialog.
            text.split(['"', '\''])
                .for_each(|piece| self.refer_to(piece));
            // The template has a finding of its own.
            if !key.starts_with("respawntemplates") {
                self.names.quote(&text, true, || place.clone());
            }
        }
    }

    /// A config takes a value without quotes, so a curly quote becomes a part of it with no error.
    fn check_first_character(&mut self, text: &str, place: &Location) {
        let is_unquoted = !place.excerpt().contains(&format!("\"{text}"));
        if is_unquoted
            && text.starts_with(['“', '”', '„', '‘', '’', '\u{a0}'])
            && let Some(what) = foreign_character(text.as_bytes())
        {
            self.findings.warn(
                Code::Encoding,
                format!("this line has {what}"),
                place.clone(),
            );
        }
    }
}
