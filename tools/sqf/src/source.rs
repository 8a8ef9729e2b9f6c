//! Source texts, and the way back from preprocessed text to them.

use std::{cell::RefCell, ops::Range, rc::Rc};

use indexmap::IndexSet;

use crate::{Files, Location, Str};

/// The highest line number that `#line` can set.
const LAST_LINE: u32 = 10_000_000;

thread_local! {
    static PATHS: RefCell<IndexSet<String>> = RefCell::default();
}

/// The display path that has this [`Source::counter`].
pub(crate) fn counted_path(counter: usize) -> String {
    PATHS.with_borrow(|paths| paths[counter].clone())
}

pub(crate) struct Source {
    pub display_path: String,
    pub text: Str,
    /// Where a runtime counts the commands that it executes from this source.
    pub counter: usize,
}

impl Source {
    pub fn new(display_path: &str, text: Str) -> Rc<Self> {
        let counter = PATHS.with_borrow_mut(|paths| paths.insert_full(display_path.to_owned()).0);
        Rc::new(Self {
            display_path: display_path.to_owned(),
            text,
            counter,
        })
    }

    /// Marks `token` on the line, at `column` if it is still there, or else the whole line: a
    /// macro may have produced it.
    pub fn locate(&self, line: u32, column: usize, token: &[u8]) -> Location {
        let mut lines = self.text.bytes().split(|&byte| byte == b'\n');
        let text = lines
            .nth(line.saturating_sub(1) as usize)
            .unwrap_or_default();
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
    stretches: RefCell<Vec<Stretch>>,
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
            stretches: RefCell::new(vec![first]),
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
            Some(path) => files
                .source(path)
                .unwrap_or_else(|_| Source::new(path, Str::default())),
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
            let before = &self.text.bytes()[stretch.offset..span.start];
            let lines = before.iter().filter(|&&byte| byte == b'\n').count() as u32;
            let column = before
                .iter()
                .rev()
                .take_while(|&&byte| byte != b'\n')
                .count();
            stretch
                .source
                .locate(stretch.line + lines, column, &self.text.bytes()[span])
        })
    }
}
