//! Near misses of the mod's names. They are judged last, since the mission may define such a name itself.

use ff_sqf::{Files, Location, Node};
use ff_stage::Sources;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Use, elements, string,
    vocabulary::{Kind, Suspicion, Vocabulary, differs_in_numbers, words},
};
use crate::check::{Code, Findings, Severity};

/// For one word.
const MOST_MENTIONS: usize = 100;
/// Finding the nearest name is slow, so a mission that shares the mod's tag gets only so many searches.
const MOST_SEARCHES: usize = 2000;

/// The commands that are given the class of an item or object, alone or first in an array.
const TAKE_A_CLASS: [&str; 12] = [
    "addItem",
    "addItemToUniform",
    "addItemToVest",
    "addItemToBackpack",
    "addItemCargo",
    "addItemCargoGlobal",
    "addMagazine",
    "addMagazines",
    "addMagazineCargoGlobal",
    "linkItem",
    "createVehicle",
    "createUnit",
];

/// What a script does with a word.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// Reads it as a variable.
    Read,
    /// Sets it as a variable, or raises it as an event.
    Set,
    /// Waits for it as an event.
    Listen,
    /// Asks whether it is defined.
    Probe,
    /// Gives or creates it as a class.
    Create,
    /// Lists it in `CfgRemoteExec`.
    Allow,
    /// Has it as a whole string.
    Quote,
    /// Has it somewhere in a text that may or may not be code.
    InText,
}

struct Mention {
    written: String,
    role: Role,
    is_used: bool,
    place: Location,
}

/// The words of a mission.
pub struct Names {
    vocabulary: Vocabulary,
    /// The classes, functions and objects that its configs declare. Like all keys here, in lower case.
    declared: FxHashSet<String>,
    /// What it sets, or has in a string and so may set.
    maybe_set: FxHashSet<String>,
    /// What it is seen to set.
    set: FxHashSet<String>,
    suspicions: FxHashMap<String, Option<Suspicion>>,
    mentions: FxHashMap<String, Vec<Mention>>,
    searches: usize,
}

impl Names {
    pub(super) fn new(sources: &Sources) -> Self {
        Self {
            vocabulary: Vocabulary::new(sources),
            declared: FxHashSet::default(),
            maybe_set: FxHashSet::default(),
            set: FxHashSet::default(),
            suspicions: FxHashMap::default(),
            mentions: FxHashMap::default(),
            searches: 0,
        }
    }

    /// Whether anything in the mission or the mod may give this global variable a value.
    pub fn may_be_set(&self, name: &str) -> bool {
        let lower = name.to_lowercase();
        // A name may be put together as the mission runs, from a start that stands in a string.
        let has_start = |end: usize| {
            lower
                .get(..end)
                .is_some_and(|start| self.maybe_set.contains(start) && !self.set.contains(start))
        };
        let stem = lower.trim_end_matches(|c: char| c.is_ascii_digit()).len();
        let mut starts = lower
            .match_indices('_')
            .map(|(index, _)| index + 1)
            .chain([stem]);
        self.declared.contains(&lower) || self.maybe_set.contains(&lower) || starts.any(has_start)
    }

    /// Whether a script of the mission assigns this global variable.
    pub fn is_set(&self, name: &str) -> bool {
        self.set.contains(&name.to_lowercase())
    }

    /// Whether a name is a slip of the hand away from one that the mission or the editor gives a value.
    pub fn is_near_own(&self, name: &str) -> bool {
        let lower = name.to_lowercase();
        let own = self.set.iter().chain(&self.declared).map(String::as_str);
        let is_near = |own: &str| {
            let allowed = (own.len() / 4).min(2);
            own.len().abs_diff(lower.len()) <= allowed
                && strsim::osa_distance(own, &lower) <= allowed
                && !differs_in_numbers(own, &lower)
        };
        own.chain(["this", "thislist", "thistrigger"]).any(is_near)
    }

    /// Whether the mission sets or declares a name that starts like this.
    pub fn uses_prefix(&self, prefix: &str) -> bool {
        let prefix = prefix.to_lowercase();
        self.set
            .iter()
            .chain(&self.declared)
            .any(|name| name.starts_with(&prefix))
    }

    pub(super) fn declare(&mut self, name: &str) {
        self.declared.insert(name.to_lowercase());
    }

    pub(super) fn read(&mut self, name: &str, is_used: bool, locate: impl FnOnce() -> Location) {
        self.note(name, Role::Read, is_used, locate);
    }

    pub(super) fn set(&mut self, name: &str, is_used: bool, locate: impl FnOnce() -> Location) {
        self.note(name, Role::Set, is_used, locate);
    }

    /// A wrong name there fails only if the right one is ever sent.
    pub(super) fn allow(&mut self, name: &str, place: Location) {
        self.note(name, Role::Allow, false, || place);
    }

    /// A string of which nothing more is known.
    pub(super) fn quote(&mut self, text: &str, is_used: bool, locate: impl Fn() -> Location) {
        for word in words(text) {
            let role = if word.len() == text.len() {
                Role::Quote
            } else {
                Role::InText
            };
            // `format` will make a longer name of it.
            match text.contains('%') && text.contains(&format!("{word}%")) {
                true => drop(self.maybe_set.insert(word.to_lowercase())),
                false => self.note(word, role, is_used, &locate),
            }
        }
    }

    /// For a file that cannot be parsed.
    pub(super) fn search_file(&mut self, files: &Files, path: &str, is_used: bool) {
        let (Ok(text), Some(start)) = (files.read(path), files.locate(path, 1)) else {
            return;
        };
        for (number, line) in (1..).zip(text.text().lines()) {
            for word in words(line.split("//").next().unwrap_or_default()) {
                self.note(word, Role::InText, is_used, || {
                    files.locate(path, number).unwrap_or_else(|| start.clone())
                });
            }
        }
    }

    /// Takes note of the name that a command or function is given in a string, and returns that string.
    pub(super) fn read_use<'n>(&mut self, usage: &Use<'n>, is_used: bool) -> Vec<&'n Node> {
        let is_cba = |part: &str| {
            usage.name.len() > 8
                && usage.name[..8].eq_ignore_ascii_case("cba_fnc_")
                && usage.name.to_lowercase().contains(part)
        };
        let (role, node) = if usage.is("setVariable") {
            (Role::Set, usage.element(0))
        } else if usage.is_any(&TAKE_A_CLASS) {
            let mut first = usage
                .operands
                .iter()
                .flat_map(|operand| elements(operand).first().or(Some(operand)));
            (Role::Create, first.find(|node| string(node).is_some()))
        } else if usage.is("isNil") {
            (Role::Probe, usage.operands.last())
        } else if usage.name.is_ascii() && is_cba("addeventhandler") {
            (Role::Listen, usage.operands.first())
        } else if usage.name.is_ascii() && is_cba("event") && !is_cba("handler") {
            (Role::Set, usage.operands.first())
        } else {
            return Vec::new();
        };
        let named = node.and_then(string).zip(node);
        named
            .map(|(name, node)| {
                self.note(&name, role, is_used, || node.location());
                node
            })
            .into_iter()
            .collect()
    }

    fn note(&mut self, word: &str, role: Role, is_used: bool, locate: impl FnOnce() -> Location) {
        if word.starts_with('_') {
            return;
        }
        let lower = word.to_ascii_lowercase();
        if role == Role::Set && !self.set.contains(&lower) {
            self.set.insert(lower.clone());
        }
        if role != Role::Read && !self.maybe_set.contains(&lower) {
            self.maybe_set.insert(lower.clone());
        }
        if !self.suspicions.contains_key(&lower) {
            self.searches += usize::from(lower.starts_with("ff"));
            let is_searched = self.searches <= MOST_SEARCHES || !lower.starts_with("ff");
            let suspicion = is_searched
                .then(|| self.vocabulary.suspect(&lower))
                .flatten();
            self.suspicions.insert(lower.clone(), suspicion);
        }
        if self.suspicions[&lower].is_some() {
            let mentions = self.mentions.entry(lower).or_default();
            if mentions.len() < MOST_MENTIONS {
                mentions.push(Mention {
                    written: word.to_owned(),
                    role,
                    is_used,
                    place: locate(),
                });
            }
        }
    }

    /// Judges again, now that these files are known to be loaded though no string has their whole path.
    pub fn count_as_used(&mut self, display_paths: &[&str], findings: &mut Findings) {
        let loaded: FxHashSet<_> = display_paths.iter().copied().collect();
        for mention in self.mentions.values_mut().flatten() {
            mention.is_used |= loaded.contains(&*mention.place.path) && mention.role != Role::Allow;
        }
        self.judge(findings);
    }

    pub(super) fn judge(&self, findings: &mut Findings) {
        let mut suspects: Vec<_> = self
            .mentions
            .iter()
            .filter(|(word, _)| !self.declared.contains(*word))
            .collect();
        suspects.sort_by_key(|(word, _)| *word);
        for (word, mentions) in suspects {
            let Some(suspicion) = &self.suspicions[word] else {
                continue;
            };
            for mention in mentions {
                if let Some((is_certain, code, text)) = self.verdict(suspicion, mention, mentions) {
                    findings.add(
                        Severity::error_if(is_certain && mention.is_used),
                        code,
                        text,
                        mention.place.clone(),
                    );
                }
            }
        }
    }

    /// Whether it will fail, and what to say. `all` are the mentions of the same word.
    fn verdict(
        &self,
        suspicion: &Suspicion,
        mention: &Mention,
        all: &[Mention],
    ) -> Option<(bool, Code, String)> {
        let (word, role, meant) = (&mention.written, mention.role, &suspicion.nearest.name);
        let has = |role| all.iter().any(|other| other.role == role);
        let hint = match suspicion.is_near {
            true => format!("did you mean `{meant}`?"),
            false => format!("the nearest is `{meant}`"),
        };
        let kind = suspicion.nearest.kind;
        if kind == Kind::Command {
            let text = format!("`{word}` is no command, and nothing sets it as a variable; {hint}");
            return (role == Role::Read && !self.may_be_set(word)).then_some((
                false,
                Code::UnknownCommand,
                text,
            ));
        }
        if has(Role::Set) {
            // It is the mission's own, unless it takes the place of the mod's.
            let is_replacing = kind == Kind::Config && !self.set.contains(&meant.to_lowercase());
            let is_idle =
                all.iter().all(|other| other.role == Role::Set) && kind != Kind::ForeignClass;
            let is_wrong = role == Role::Set && suspicion.is_near && (is_replacing || is_idle);
            return is_wrong.then(|| {
                (
                    is_replacing,
                    Code::MisspeltName,
                    format!("the mod does not read `{word}`; {hint}"),
                )
            });
        }
        let is_sure = !has(Role::Probe) && role != Role::InText;
        match (kind, role) {
            (Kind::Function, Role::Read) => Some((
                is_sure,
                Code::UnknownFunction,
                format!("undefined variable `{word}`; {hint}"),
            )),
            (Kind::Function, _) => Some((
                !has(Role::Probe) && (is_sure || suspicion.is_near),
                Code::UnknownFunction,
                format!("the mod has no function `{word}`; {hint}"),
            )),
            (Kind::ForeignClass, Role::Read) => None,
            (Kind::ForeignClass, _) => Some((
                false,
                Code::MisspeltClass,
                format!("`{word}` is no class that the mod knows; {hint}"),
            )),
            (_, Role::Listen) => Some((
                suspicion.is_near,
                Code::MisspeltName,
                format!("the mod raises no event `{word}`; {hint}"),
            )),
            (_, Role::Create) if !suspicion.is_near => {
                let class = self.vocabulary.nearest_class(&word.to_lowercase())?;
                Some((
                    false,
                    Code::MisspeltClass,
                    format!("the mod has no class `{word}`; the nearest is `{class}`"),
                ))
            }
            _ if !suspicion.is_near => None,
            (_, Role::Read) => Some((
                is_sure,
                Code::MisspeltName,
                format!("undefined variable `{word}`; {hint}"),
            )),
            (Kind::Class, _) => Some((
                is_sure,
                Code::MisspeltClass,
                format!("the mod has no class `{word}`; {hint}"),
            )),
            _ => Some((
                false,
                Code::MisspeltName,
                format!("the mod has nothing called `{word}`; {hint}"),
            )),
        }
    }
}
