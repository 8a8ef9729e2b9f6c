//! The names that the mod has and knows, gathered from its addons and its settings.

use ff_horror::settings::{Shape, sections};
use ff_sqf::Config;
use ff_stage::{Sources, nular_commands};
use rustc_hash::{FxHashMap, FxHashSet};

/// The tags of the mod's functions and variables.
const TAGS: [&str; 2] = ["ff_", "ffatm_"];
/// A shorter name is near too many others.
const SHORTEST: usize = 8;
/// So many letters at one end of a name of that length are untouched by any slip.
const END: usize = 3;
/// Tells the zombie packs' classes from the others in the stage's config.
const ZOMBIE_WORDS: [&str; 2] = ["zombie", "wbk_"];

/// What a known name stands for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// One of the three variables that hold a mission's settings.
    Config,
    Function,
    Class,
    /// Any other variable, an event, or an id.
    Other,
    /// Gear or a zombie, of the game or another mod. There may be more of those than are known.
    ForeignClass,
    /// A command of the game that takes no operand, and so looks like a variable.
    Command,
}

/// A known name, as the mod spells it.
#[derive(Clone)]
pub struct Known {
    pub name: String,
    pub kind: Kind,
}

/// What a word that the mod lacks may have been meant as.
#[derive(Clone)]
pub struct Suspicion {
    pub nearest: Known,
    /// It is a slip of the hand away, and not merely in the mod's style.
    pub is_near: bool,
}

pub struct Vocabulary {
    /// By the name in lower case.
    known: FxHashMap<String, Known>,
    /// The same keys, under their first and under their last letters. A slip leaves one end whole.
    by_end: FxHashMap<[u8; END], Vec<String>>,
    /// Every class of the stage and the mod, in lower case.
    classes: FxHashSet<String>,
    /// The addons' scripts and headers, in lower case.
    texts: Vec<String>,
    /// What the mod puts before other words to make a name, such as `ff_horror_`.
    prefixes: FxHashSet<String>,
    /// What stands before `_fnc_` in the mod's functions.
    function_tags: FxHashSet<String>,
    /// Names that a user might guess for each config variable.
    guesses: FxHashMap<String, String>,
}

/// The runs of letters, digits and underscores.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    pieces.filter(|word| !word.is_empty())
}

fn ends(name: &str) -> impl Iterator<Item = [u8; END]> {
    let bytes = name.as_bytes();
    [bytes.first_chunk(), bytes.last_chunk()]
        .into_iter()
        .flatten()
        .copied()
}

fn has_our_tag(lower: &str) -> bool {
    TAGS.iter().any(|tag| lower.starts_with(tag))
}

/// One letter is wrong, two are swapped, or one or two in a row are added or missing.
fn is_slip(a: &[u8], b: &[u8]) -> bool {
    let start = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a[start..], &b[start..]);
    let end = a
        .iter()
        .rev()
        .zip(b.iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    match (&a[..a.len() - end], &b[..b.len() - end]) {
        ([_] | [_, _], []) | ([], [_] | [_, _]) | ([_], [_]) => true,
        ([a, b], [c, d]) => a == d && b == c,
        _ => false,
    }
}

/// Packs number their variants, and the list of those is never complete.
pub fn differs_in_numbers(a: &str, b: &str) -> bool {
    let letters = |name: &str| name.replace(|c: char| !c.is_alphabetic(), "");
    let digits = |name: &str| name.replace(|c: char| !c.is_ascii_digit(), "");
    letters(a) == letters(b) && digits(a) != digits(b)
}

impl Vocabulary {
    pub fn new(sources: &Sources) -> Self {
        let mut all = Self {
            known: FxHashMap::default(),
            by_end: FxHashMap::default(),
            classes: FxHashSet::default(),
            texts: Vec::new(),
            prefixes: FxHashSet::default(),
            function_tags: FxHashSet::default(),
            guesses: FxHashMap::default(),
        };
        all.add_settings();
        nular_commands().for_each(|command| all.add(command, Kind::Command));
        for function in Sources::functions(sources.config_file()) {
            all.add_word(&function.name);
        }
        all.add_class(sources.config_file());
        for path in sources
            .addon_paths()
            .into_iter()
            .filter(|path| path.ends_with(".sqf") || path.ends_with(".hpp"))
        {
            let text = sources
                .files()
                .read(path)
                .unwrap_or_default()
                .text()
                .into_owned();
            all.add_text(&text);
            all.texts.push(text.to_ascii_lowercase());
        }
        for name in all.known.keys().filter(|name| name.len() >= SHORTEST) {
            for end in ends(name) {
                all.by_end.entry(end).or_default().push(name.clone());
            }
        }
        all
    }

    fn add(&mut self, name: &str, kind: Kind) {
        let known = Known {
            name: name.to_owned(),
            kind,
        };
        let held = self.known.entry(name.to_lowercase()).or_insert(known);
        held.kind = held.kind.min(kind);
    }

    fn add_word(&mut self, word: &str) {
        let lower = word.to_ascii_lowercase();
        match lower.split_once("_fnc_") {
            _ if !has_our_tag(&lower) => {}
            Some((_, "")) => {}
            Some((tag, _)) => {
                self.function_tags.insert(tag.to_owned());
                self.add(word, Kind::Function);
            }
            None if lower.ends_with('_') => drop(self.prefixes.insert(lower.clone())),
            None => self.add(word, Kind::Other),
        }
    }

    fn add_text(&mut self, text: &str) {
        for (start, _) in text.match_indices("FF") {
            let is_inside_word = text[..start].ends_with(|c: char| c.is_alphanumeric() || c == '_');
            if let Some(word) = words(&text[start..]).next().filter(|_| !is_inside_word) {
                self.add_word(word);
            }
        }
    }

    fn add_settings(&mut self) {
        for (heading, settings) in sections() {
            let variable = heading.variable();
            self.add(&variable, Kind::Config);
            let own = heading
                .prefix
                .trim_end_matches('_')
                .trim_start_matches("FF")
                .trim_start_matches('_');
            for subject in words(heading.title).chain([heading.name, own]) {
                for guess in [
                    "ff_{}_config",
                    "ff_{}_settings",
                    "ff_{}_cfg",
                    "ff_{}config",
                    "ff{}_settings",
                    "ff_horror_{}_config",
                    "ff_horror_{}config",
                ] {
                    self.guesses.insert(
                        guess.replace("{}", &subject.to_lowercase()),
                        variable.to_lowercase(),
                    );
                }
            }
            for setting in settings {
                self.add(&format!("{}{}", heading.prefix, setting.key), Kind::Other);
                let defaults = match &setting.shape {
                    Shape::Names(names) => names.join(" "),
                    Shape::Custom { default, .. } => default.clone(),
                    _ => continue,
                };
                let is_class =
                    |word: &&str| word.contains('_') && !has_our_tag(&word.to_lowercase());
                if setting.key.ends_with("Classes") || setting.key.ends_with("Models") {
                    words(&defaults)
                        .filter(is_class)
                        .for_each(|class| self.add(class, Kind::ForeignClass));
                }
            }
        }
    }

    fn add_class(&mut self, class: &Config) {
        for entry in class.entries() {
            let lower = entry.name().to_lowercase();
            if let Some(value) = entry.value() {
                self.add_text(&value.to_plain_string());
                continue;
            }
            if has_our_tag(&lower) {
                // Only a class that a script can create or give is sure to be meant as one.
                let is_listed = class.name().starts_with("Cfg")
                    && !["CfgPatches", "CfgFunctions"].contains(&class.name());
                self.add(
                    entry.name(),
                    if is_listed { Kind::Class } else { Kind::Other },
                );
            } else if class.name() == "CfgVehicles"
                && ZOMBIE_WORDS.iter().any(|word| lower.contains(word))
            {
                self.add(entry.name(), Kind::ForeignClass);
            }
            self.classes.insert(lower);
            self.add_class(&entry);
        }
    }

    /// Whether the word, in lower case, is one of the mod's or the stage's.
    pub fn has(&self, lower: &str) -> bool {
        self.known.contains_key(lower) || self.classes.contains(lower)
    }

    /// Whether the word, in lower case, is in one of the mod's families of names.
    pub fn is_in_our_style(&self, lower: &str) -> bool {
        let has_tag = |tag: &String| {
            lower
                .strip_prefix(tag)
                .is_some_and(|rest| rest.starts_with('_'))
        };
        self.function_tags.iter().any(has_tag)
    }

    /// The mod's class that is nearest to a word in lower case.
    pub fn nearest_class(&self, lower: &str) -> Option<&str> {
        let classes = self
            .known
            .iter()
            .filter(|(_, known)| known.kind == Kind::Class);
        let nearest = classes.min_by_key(|(name, _)| (strsim::osa_distance(lower, name), *name));
        nearest.map(|(_, known)| known.name.as_str())
    }

    /// What a word, in lower case, may be a mistake for.
    pub fn suspect(&self, lower: &str) -> Option<Suspicion> {
        if lower.len() < SHORTEST
            || lower.len() > 100
            || lower.starts_with('_')
            || lower.ends_with('_')
            || self.has(lower)
        {
            return None;
        }
        let found = |name: &str, is_near| {
            Some(Suspicion {
                nearest: self.known[name].clone(),
                is_near,
            })
        };
        if let Some(variable) = self.guesses.get(lower) {
            return found(variable, true);
        }
        let alike = ends(lower)
            .filter_map(|end| self.by_end.get(&end))
            .flatten();
        let alike = alike.filter(|name| name.len().abs_diff(lower.len()) <= 2);
        let is_ours = lower.starts_with("ff");
        let near = alike.filter(|name| match self.known[*name].kind {
            _ if is_slip(lower.as_bytes(), name.as_bytes()) => {
                !differs_in_numbers(lower, name) || has_our_tag(name)
            }
            Kind::ForeignClass | Kind::Command => false,
            _ => is_ours && lower.len() >= 2 * SHORTEST && strsim::osa_distance(lower, name) <= 2,
        });
        if let Some(name) = near.min_by_key(|name| {
            (
                strsim::osa_distance(lower, name),
                self.known[*name].kind,
                *name,
            )
        }) {
            return found(name, true);
        }
        // The mod makes some names of a prefix and a string.
        let is_built = |prefix: &String| {
            let quoted = lower.strip_prefix(prefix).map(|rest| format!("\"{rest}\""));
            quoted.is_some_and(|quoted| self.texts.iter().any(|text| text.contains(&quoted)))
        };
        if !is_ours || self.prefixes.iter().any(is_built) {
            return None;
        }
        let function = lower.split_once("_fnc_").map(|(_, function)| function);
        // The right function under a wrong tag, or without the start of its name.
        let is_meant = |name: &str| {
            function.is_some_and(|function| function.len() >= 5 && name.ends_with(function))
        };
        let candidates = self.known.iter().filter(|(_, known)| {
            (known.kind == Kind::Function) == function.is_some() && known.kind < Kind::ForeignClass
        });
        let ranked =
            candidates.map(|(name, _)| (!is_meant(name), strsim::osa_distance(lower, name), name));
        let (is_other, _, name) = ranked.min()?;
        found(name, !is_other).filter(|_| !is_other || self.is_in_our_style(lower))
    }
}
