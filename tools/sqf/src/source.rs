//! Source texts, and the way back from preprocessed text to them.

use std::{
    cell::{OnceCell, RefCell},
    ops::Range,
    rc::Rc,
};

use indexmap::IndexSet;

use crate::{Error, ErrorKind, Files, Location, Str};

/// The highest line number that `#line` can set.
const LAST_LINE: u32 = 10_000_000;

/// Bytes of a line that a location keeps.
const LONGEST_EXCERPT: usize = 2000;

thread_local! {
    static PATHS: RefCell<IndexSet<String>> = RefCell::default();
}

/// The display path that has this [`Source::counter`].
pub(crate) fn counted_path(counter: usize) -> String {
    PATHS.with_borrow(|paths| paths[counter].clone())
}

/// Where the lines of a text start, worked out when the first is asked for.
#[derive(Default)]
struct Lines(OnceCell<Vec<usize>>);

impl Lines {
    fn starts(&self, text: &Str) -> &[usize] {
        let after_feeds = || memchr::memchr_iter(b'\n', text.bytes()).map(|feed| feed + 1);
        self.0
            .get_or_init(|| std::iter::once(0).chain(after_feeds()).collect())
    }
}

pub(crate) struct Source {
    lines: Lines,
    pub display_path: String,
    pub text: Str,
    /// Where a runtime counts the commands that it executes from this source.
    pub counter: usize,
}

impl Source {
    pub fn new(display_path: &str, text: Str) -> Rc<Self> {
        let counter = PATHS.with_borrow_mut(|paths| paths.insert_full(display_path.to_owned()).0);
        Rc::new(Self {
            lines: Lines::default(),
            display_path: display_path.to_owned(),
            text,
            counter,
        })
    }

    /// Marks `token` on the line, at `column` if it is still there, or else the whole line: a
    /// macro may have produced it.
    pub fn locate(&self, line: u32, column: usize, token: &[u8]) -> Location {
        let start = self
            .lines
            .starts(&self.text)
            .get(line.saturating_sub(1) as usize);
        let rest = start.map_or(&[][..], |start| &self.text.bytes()[*start..]);
        let rest = &rest[..rest.len().min(LONGEST_EXCERPT)];
        let text = &rest[..memchr::memchr(b'\n', rest).unwrap_or(rest.len())];
        let excerpt = String::from_utf8_lossy(text).trim_end().to_owned();
        let token = String::from_utf8_lossy(token);
        let start = match excerpt.get(column..) {
            _ if token.is_empty() => None,
            Some(rest) if rest.starts_with(&*token) => Some(column),
            _ => excerpt.find(&*token),
        };
        let whole = excerpt.len() - excerpt.trim_start().len()..excerpt.len();
        let columns = start.map_or(whole, |start| start..start + token.len());
        Location {
            path: self.display_path.clone(),
            line,
            excerpt,
            columns,
        }
    }
}

struct Stretch {
    offset: usize,
    source: Rc<Source>,
    line: u32,
}

/// A text that is being parsed, with the places that its `#line` marks name.
pub(crate) struct Mapped {
    pub text: Str,
    lines: Lines,
    stretches: RefCell<Vec<Stretch>>,
    absent_include: RefCell<Option<String>>,
}

impl Mapped {
    pub fn new(name: &str, text: Str) -> Self {
        let first = Stretch {
            offset: 0,
            source: Source::new(name, text.clone()),
            line: 1,
        };
        Self {
            text,
            lines: Lines::default(),
            stretches: RefCell::new(vec![first]),
            absent_include: RefCell::default(),
        }
    }

    /// A file that the text has included so far and that counts as empty, so its macros are unknown.
    pub fn absent_include(&self) -> Option<String> {
        self.absent_include.borrow().clone()
    }

    /// Blames a syntax error on the absent include, if there is one.
    pub fn excuse(&self, error: Error) -> Error {
        match self.absent_include() {
            Some(path) if error.kind == ErrorKind::Syntax => {
                error.of_kind(ErrorKind::AbsentMacro(path))
            }
            _ => error,
        }
    }

    /// Takes note of the `#line N "path"` at `span`, which speaks of the line after it.
    pub fn mark(&self, span: Range<usize>, files: &Files) {
        let mark = String::from_utf8_lossy(&self.text.bytes()[span.clone()]);
        let mut parts = mark["#line".len()..].split('"');
        let line = parts
            .next()
            .and_then(|number| number.trim().parse().ok())
            .unwrap_or(1);
        let source = match parts.next() {
            Some(path) => files.source(path).unwrap_or_else(|_| {
                if files.was_absent(path) {
                    self.absent_include.replace(Some(path.to_owned()));
                }
                Source::new(path, Str::default())
            }),
            None => self.source_at(span.start),
        };
        let line = u32::clamp(line, 1, LAST_LINE);
        self.stretches.borrow_mut().push(Stretch {
            offset: span.end + 1,
            source,
            line,
        });
    }

    fn with_stretch<T>(&self, offset: usize, read: impl FnOnce(&Stretch) -> T) -> T {
        let stretches = self.stretches.borrow();
        read(&stretches[stretches.partition_point(|stretch| stretch.offset <= offset) - 1])
    }

    pub fn source_at(&self, offset: usize) -> Rc<Source> {
        self.with_stretch(offset, |stretch| stretch.source.clone())
    }

    pub fn locate(&self, span: Range<usize>) -> Location {
        self.with_stretch(span.start, |stretch| {
            let starts = self.lines.starts(&self.text);
            let line_of = |offset: usize| starts.partition_point(|start| *start <= offset) - 1;
            let line = line_of(span.start);
            let lines = (line - line_of(stretch.offset)) as u32;
            let column = span.start - starts[line];
            stretch
                .source
                .locate(stretch.line + lines, column, &self.text.bytes()[span])
        })
    }
}
