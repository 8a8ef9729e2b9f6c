//! Regular expressions. A pattern may end in `/flags`; with none it is global and ignores case.

use std::{cell::RefCell, rc::Rc, time::Instant};

use fancy_regex::{Captures, Regex};
use rustc_hash::FxHashMap;

use super::strings::Unit;
use crate::{Commands, Value, array, limits, vm::Vm};

/// What compiling a pattern costs of the step budget.
const COMPILE_STEPS: usize = 30_000;
const SEARCH_STEPS: usize = 100;
const CACHED_PATTERNS: usize = 64;

thread_local! {
    static COMPILED: RefCell<FxHashMap<String, Rc<Regex>>> = RefCell::default();
}

pub(super) fn register(table: &mut Commands) {
    table.pure2("regexMatch", |text: String, pattern: String| {
        let whole = Pattern::new(&pattern, |body| format!(r"\A(?:{body})\z"))?;
        Ok(!whole.matches(&text, 0)?.is_empty())
    });
    table.vm2("regexFind", find);
    table.pure2("regexReplace", replace);
}

fn compiled(source: String) -> Result<Rc<Regex>, String> {
    COMPILED.with_borrow_mut(|cache| {
        if let Some(regex) = cache.get(&source) {
            return Ok(regex.clone());
        }
        limits::charge(COMPILE_STEPS);
        let regex = Rc::new(Regex::new(&source).map_err(|error| error.to_string())?);
        if cache.len() >= CACHED_PATTERNS {
            cache.clear();
        }
        cache.insert(source, regex.clone());
        Ok(regex)
    })
}

struct Pattern {
    regex: Rc<Regex>,
    is_global: bool,
    has_groups: bool,
}

impl Pattern {
    fn new(pattern: &str, wrap: impl Fn(&str) -> String) -> Result<Self, String> {
        let (body, flags) = pattern
            .rsplit_once('/')
            .filter(|(_, flags)| flags.chars().all(|flag| "gino".contains(flag)))
            .unwrap_or((pattern, "gi"));
        let case = if flags.contains('i') { "i" } else { "" };
        // As in Boost, `^` and `$` match at each line, and `.` matches a line break.
        let regex = compiled(format!("(?ms{case}){}", wrap(body)));
        Ok(Self {
            regex: regex.map_err(|error| format!("bad pattern \"{pattern}\": {error}"))?,
            is_global: flags.contains('g'),
            has_groups: !flags.contains('n'),
        })
    }

    fn matches<'t>(&self, text: &'t str, start: usize) -> Result<Vec<Captures<'t>>, String> {
        limits::charge(SEARCH_STEPS + text.len());
        let found = self.regex.captures_iter(&text[start..]);
        let wanted = found.take(if self.is_global { usize::MAX } else { 1 });
        let work = limits::Work::of_command();
        // The engine does not say how far it has scanned, so only a clock can tell.
        let began = Instant::now();
        wanted
            .map(|found| {
                if began.elapsed().as_secs() >= limits::REGEX_SECONDS {
                    return Err(format!(
                        "the search takes more than {} s; does the pattern scan the whole text for each match?",
                        limits::REGEX_SECONDS
                    ));
                }
                work.spend(SEARCH_STEPS)?;
                found.map_err(|error| error.to_string())
            })
            .collect()
    }
}

fn find(
    vm: &mut Vm,
    text: String,
    (pattern, start): (String, Option<usize>),
) -> Result<Value, String> {
    let (unit, bytes) = (Unit::of(vm), text.as_bytes());
    let start = text.ceil_char_boundary(unit.offset(bytes, start.unwrap_or(0)));
    let pattern = Pattern::new(&pattern, str::to_owned)?;
    let groups = |found: &Captures| -> Value {
        let groups = found.iter().flatten();
        groups
            .take(if pattern.has_groups { usize::MAX } else { 1 })
            .map(|group| array![group.as_str(), unit.count(&bytes[..start + group.start()])])
            .collect()
    };
    let work = limits::Work::of_command();
    let matches = pattern.matches(&text, start)?;
    matches
        .iter()
        .map(|found| work.spend(1).map(|()| groups(found)))
        .collect()
}

fn replace(text: String, (pattern, template): (String, String)) -> Result<String, String> {
    let (mut out, mut copied) = (String::new(), 0);
    for found in Pattern::new(&pattern, str::to_owned)?.matches(&text, 0)? {
        let whole = found.get(0).map_or(0..0, |whole| whole.range());
        out.push_str(&text[copied.min(whole.start)..whole.start]);
        let around = [
            &text[copied.min(whole.start)..whole.start],
            &text[whole.end..],
        ];
        copied = whole.end;
        expand(&template, &found, around, &mut out)?;
    }
    Ok(out + &text[copied..])
}

/// Perl's replacement format: `$1`, `${1}`, `$+{name}`, `$&`, `\1`, `` $` `` and `$'` for the text
/// before and after, and `\U`, `\L`, `\u`, `\l`, `\E` for case.
fn expand(
    template: &str,
    found: &Captures,
    [before, after]: [&str; 2],
    out: &mut String,
) -> Result<(), String> {
    let group = |index: usize| found.get(index).map_or("", |group| group.as_str());
    let (mut lasting, mut once) = (None, None);
    let mut rest = template.chars().peekable();
    while let Some(first) = rest.next() {
        let piece = match (first, rest.peek().copied()) {
            ('$' | '\\', Some('0'..='9')) | ('$', Some('{')) => {
                let is_braced = rest.next_if_eq(&'{').is_some();
                let digits: String =
                    std::iter::from_fn(|| rest.next_if(char::is_ascii_digit)).collect();
                rest.next_if(|next| is_braced && *next == '}');
                group(digits.parse().unwrap_or(usize::MAX >> 2)).to_owned()
            }
            ('$', Some('+')) if rest.clone().nth(1) == Some('{') => {
                let name: String = rest
                    .by_ref()
                    .skip(2)
                    .take_while(|next| *next != '}')
                    .collect();
                found
                    .name(&name)
                    .map_or("", |group| group.as_str())
                    .to_owned()
            }
            ('$', Some(second @ ('&' | '$' | '`' | '\''))) | ('\\', Some(second)) => {
                rest.next();
                match (first, second) {
                    ('$', '&') => group(0).to_owned(),
                    ('$', '`') => before.to_owned(),
                    ('$', '\'') => after.to_owned(),
                    (_, 'n') => "\n".into(),
                    (_, 'r') => "\r".into(),
                    (_, 't') => "\t".into(),
                    (_, 'U' | 'L' | 'E') => {
                        lasting = (second != 'E').then_some(second == 'U');
                        continue;
                    }
                    (_, 'u' | 'l') => {
                        once = Some(second == 'u');
                        continue;
                    }
                    _ => second.into(),
                }
            }
            _ => first.into(),
        };
        limits::check_string(out.len() + piece.len())?;
        for character in piece.chars() {
            match once.take().or(lasting) {
                Some(true) => out.extend(character.to_uppercase()),
                Some(false) => out.extend(character.to_lowercase()),
                None => out.push(character),
            }
        }
    }
    Ok(())
}
