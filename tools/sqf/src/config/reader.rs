//! Reads config text into a tree. A value needs no quotes and may hold anything, so the text is
//! read with a cursor and not as tokens.

use std::rc::Rc;

use logos::Logos;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    evaluate::Evaluator,
    tree::{Body, ConfigTree, NodeId, ROOT},
};
use crate::{
    Error, ErrorKind, Files, Value, foreign_character, limits,
    name::Name,
    source::Mapped,
    syntax::lexer::{self, Token},
};

type Read<T = ()> = Result<T, Error>;

struct Reader<'a> {
    tree: &'a mut ConfigTree,
    files: &'a Files,
    text: &'a Rc<Mapped>,
    position: usize,
    /// Where the last word or value ended, which is where a `;` would be missing.
    last_end: usize,
    /// What this text has defined. It may not define anything twice, though a later one may.
    defined: FxHashSet<NodeId>,
    constants: FxHashMap<Name, f32>,
    evaluator: Option<Evaluator>,
    work: limits::Work,
}

pub(super) fn read(tree: &mut ConfigTree, files: &Files, text: &Rc<Mapped>) -> Read {
    let mut reader = Reader {
        tree,
        files,
        text,
        position: 0,
        last_end: 0,
        defined: FxHashSet::default(),
        constants: FxHashMap::default(),
        evaluator: None,
        work: limits::Work::of_config(),
    };
    reader.entries(ROOT, 0)?;
    match reader.peek() {
        None => Ok(()),
        Some(_) => Err(reader.error(reader.position, "this `}` closes nothing")),
    }
}

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.text.text.bytes()[self.position..]
    }

    fn take(&mut self, length: usize) -> &'a [u8] {
        let taken = &self.rest()[..length];
        self.position += length;
        self.last_end = self.position;
        taken
    }

    fn error(&self, at: usize, message: impl Into<String>) -> Error {
        let place = Some(self.text.locate(at..at));
        match foreign_character(self.rest()) {
            Some(what) => {
                let here = self.text.locate(self.position..self.position);
                Error::new(format!("this line has {what}"), Some(here)).of_kind(ErrorKind::Encoding)
            }
            None => self
                .text
                .excuse(Error::new(message, place).of_kind(ErrorKind::Syntax)),
        }
    }

    /// Only a tolerant tree gets past a gap. Finding a line is slow, so it keeps just the first few.
    fn gap(&mut self, at: usize, message: String, kind: ErrorKind) -> Read {
        const KEPT: usize = 10;
        let alike = self
            .tree
            .gaps
            .iter()
            .flatten()
            .filter(|gap| (gap.kind == ErrorKind::Forgiven) == (kind == ErrorKind::Forgiven));
        if alike.count() >= KEPT {
            return Ok(());
        }
        let error = self.error(at, message).of_kind(kind);
        match &mut self.tree.gaps {
            Some(gaps) => gaps.push(error),
            None => return Err(error),
        }
        Ok(())
    }

    /// The code in the brackets after `__EVAL` or `__EXEC`.
    fn run_code(&mut self, at: usize, keyword: &str) -> Read<Value> {
        let code = self.bracketed()?;
        let evaluator = self.evaluator.get_or_insert_default();
        let result = match keyword {
            "__EXEC" => evaluator.execute(code).map(|()| Value::Nil),
            _ => evaluator.evaluate(code),
        };
        result.or_else(|error| {
            let message = format!("{keyword}: {}", error.message);
            match error.kind {
                ErrorKind::Runaway => Err(self.error(at, message).of_kind(error.kind)),
                ErrorKind::UndefinedVariable(name) if self.tree.gaps.is_some() => {
                    let message = format!(
                        "{keyword}: the stage has no value for `{name}` in a config, so the result counts as 0"
                    );
                    self.gap(at, message, ErrorKind::Other).map(|()| 0.into())
                }
                kind => self.gap(at, message, kind).map(|()| 0.into()),
            }
        })
    }

    /// The next byte after white space and `#line` marks.
    fn peek(&mut self) -> Option<u8> {
        loop {
            self.position += self.rest().len() - self.rest().trim_ascii_start().len();
            let Some(length) = lexer::line_mark_length(self.rest()) else {
                return self.rest().first().copied();
            };
            self.text
                .mark(self.position..self.position + length, self.files);
            self.position += length;
        }
    }

    fn accept(&mut self, expected: &str) -> bool {
        self.peek();
        let found = self.rest().starts_with(expected.as_bytes());
        if found {
            self.take(expected.len());
        }
        found
    }

    fn expect(&mut self, expected: &str) -> Read {
        if self.accept(expected) {
            Ok(())
        } else {
            Err(self.error(self.last_end, format!("expected `{expected}`")))
        }
    }

    fn word(&mut self) -> Read<&'a str> {
        self.peek();
        let length = self
            .rest()
            .iter()
            .take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'_')
            .count();
        match str::from_utf8(self.take(length)) {
            Ok(word) if length > 0 => Ok(word),
            _ => Err(self.error(self.position, "expected a name")),
        }
    }

    fn check_limits(&self, depth: usize) -> Read {
        limits::check_config_depth(depth)
            .and_then(|()| self.work.spend(1))
            .map_err(|message| self.error(self.position, message))
    }

    fn entries(&mut self, class: NodeId, depth: usize) -> Read {
        self.check_limits(depth)?;
        while !matches!(self.peek(), None | Some(b'}')) {
            self.check_limits(depth)?;
            if self.accept(";") {
                continue;
            }
            let start = self.position;
            let word = self.word()?;
            let is_property = matches!(self.peek(), Some(b'=' | b'['));
            match word {
                _ if is_property => self.property(class, word, start, depth)?,
                "class" => self.class(class, start, depth)?,
                "delete" => {
                    let name = self.word()?;
                    self.tree.delete(class, name);
                }
                "import" => self.import(class, start)?,
                "enum" => self.enumeration()?,
                "__EXEC" => {
                    self.run_code(start, "__EXEC")?;
                    continue;
                }
                _ => return Err(self.error(start, format!("expected `=` after `{word}`"))),
            }
            self.end_entry(word == "class")?;
        }
        Ok(())
    }

    /// The game needs no `;` after a class, at the end of a line or before a `}`, and only logs it.
    fn end_entry(&mut self, is_class: bool) -> Read {
        let end = self.last_end;
        if self.accept(";") {
            return Ok(());
        }
        let ends_line = self.text.text.bytes()[end..self.position].contains(&b'\n');
        if self.tree.gaps.is_some()
            && (is_class || ends_line || matches!(self.peek(), None | Some(b'}')))
        {
            return self.gap(
                end,
                "a `;` is missing here; the game reads on without it".into(),
                ErrorKind::Forgiven,
            );
        }
        self.expect(";")
    }

    fn note_definition(&mut self, id: NodeId, start: usize) -> Read {
        if self.defined.insert(id) {
            self.tree.nodes[id].origin = Some((self.text.clone(), start));
            return Ok(());
        }
        Err(self.error(
            start,
            format!(
                "`{}` is already defined in this class",
                self.tree.nodes[id].name
            ),
        ))
    }

    fn class(&mut self, parent: NodeId, start: usize, depth: usize) -> Read {
        let name = self.word()?;
        if self.peek() == Some(b';') {
            self.tree.declare_class(parent, name);
            return Ok(());
        }
        let base = if self.accept(":") {
            Some(self.word()?)
        } else {
            None
        };
        let id = self
            .tree
            .open_class(parent, name, base)
            .map_err(|message| self.error(start, message))?;
        self.note_definition(id, start)?;
        self.expect("{")?;
        self.entries(id, depth + 1)?;
        if self.accept("}") {
            Ok(())
        } else {
            // The file has ended, and missions play with that.
            self.gap(
                start,
                format!("class `{name}` is never closed"),
                ErrorKind::Syntax,
            )
        }
    }

    /// `import Name`, optionally `from Class`, optionally `as NewName`.
    fn import(&mut self, parent: NodeId, start: usize) -> Read {
        let name = self.word()?;
        let mut origin = self.tree.importable.clone();
        if self.accept("from") {
            origin = origin.get(self.word()?);
        }
        let new_name = if self.accept("as") {
            self.word()?
        } else {
            name
        };
        let class = origin.get(name);
        if !class.is_class() {
            self.tree.declare_class(parent, new_name);
            let message = format!("there is no class `{name}` to import");
            return self.gap(start, message, ErrorKind::Other);
        }
        self.tree
            .copy(parent, new_name, &class, 0)
            .map_err(|message| self.error(start, message))
    }

    fn enumeration(&mut self) -> Read {
        self.expect("{")?;
        let mut next = 0.0;
        while !self.accept("}") {
            let name = self.word()?;
            if self.accept("=") {
                next = self
                    .scalar(b",}")?
                    .to()
                    .map_err(|message| self.error(self.last_end, message))?;
            }
            self.constants.insert(Name::new(name), next);
            next += 1.0;
            self.accept(",");
        }
        Ok(())
    }

    fn property(&mut self, class: NodeId, name: &str, start: usize, depth: usize) -> Read {
        let id = if self.accept("[") {
            self.expect("]")?;
            let appends = self.accept("+");
            self.expect("=")?;
            let items = self.array(depth + 1)?;
            self.tree.set_array(class, name, items, appends)
        } else {
            self.expect("=")?;
            if self.peek() == Some(b'{') {
                return Err(self.error(
                    start,
                    format!("an array needs brackets after its name: `{name}[]`"),
                ));
            }
            let value = self.scalar(b";")?;
            self.tree.set(class, name, Body::Property(value))
        };
        self.note_definition(id, start)
    }

    fn array(&mut self, depth: usize) -> Read<Vec<Value>> {
        self.check_limits(depth)?;
        self.expect("{")?;
        let mut items = Vec::new();
        while !self.accept("}") {
            items.push(if self.peek() == Some(b'{') {
                self.array(depth + 1)?.into()
            } else {
                self.scalar(b",};")?
            });
            let end = self.last_end;
            if self.accept(",") || self.peek() == Some(b'}') {
                continue;
            }
            // Missions play with a `;` in place of a `,`, but one before a name means a lost `}`.
            let is_forgiven = self.tree.gaps.is_some()
                && self.accept(";")
                && matches!(self.peek(), Some(b'{' | b'}' | b'"'));
            if !is_forgiven {
                return Err(self.error(end, "expected `,` or `}`"));
            }
            let message = "this `;` stands inside an array, and counts as a `,`";
            self.gap(end, message.into(), ErrorKind::Syntax)?;
        }
        Ok(items)
    }

    /// A number or string. One without quotes ends with its line or at one of `stops`.
    fn scalar(&mut self, stops: &[u8]) -> Read<Value> {
        if matches!(self.peek(), Some(b'"' | b'\'')) {
            return self.string();
        }
        let start = self.position;
        let mut written = Vec::new();
        while self
            .rest()
            .first()
            .is_some_and(|byte| *byte != b'\n' && !stops.contains(byte))
        {
            if self.rest().starts_with(b"__EVAL") {
                self.check_limits(0)?;
                self.take("__EVAL".len());
                let value = self.run_code(start, "__EVAL")?;
                let is_whole = written.is_empty()
                    && self
                        .rest()
                        .trim_ascii_start()
                        .first()
                        .is_none_or(|next| stops.contains(next));
                if is_whole && matches!(value, Value::Number(_) | Value::String(_)) {
                    return Ok(value);
                }
                written.extend(value.to_plain_string().as_bytes());
                limits::check_string(written.len())
                    .map_err(|message| self.error(start, message))?;
            } else {
                written.extend(self.take(1));
            }
        }
        let written = written.trim_ascii();
        let constant = || self.constants.get(&Name::find(written)?).copied();
        Ok(number(written)
            .or_else(constant)
            .map_or_else(|| Value::String(written.into()), Value::Number))
    }

    /// The editor writes a text of several lines as `"one" \n "two"`.
    fn string(&mut self) -> Read<Value> {
        let mut text = Vec::new();
        loop {
            let length = lexer::string_length(self.rest())
                .ok_or_else(|| self.error(self.position, "this string is never closed"))?;
            text.extend(lexer::unquote(self.take(length)).bytes());
            if !self.accept("\\n") {
                return Ok(Value::String(text.into()));
            }
            text.push(b'\n');
            if self.peek() != Some(b'"') {
                return Err(self.error(self.last_end, "expected a string after `\\n`"));
            }
        }
    }

    /// The code inside the round brackets that come next.
    fn bracketed(&mut self) -> Read<&'a [u8]> {
        self.expect("(")?;
        let mut lexer = Token::lexer(self.rest());
        let mut depth = 0;
        while let Some(token) = lexer.next() {
            match token {
                Ok(Token::OpenParen) => depth += 1,
                Ok(Token::CloseParen) if depth > 0 => depth -= 1,
                Ok(Token::CloseParen) => {
                    return Ok(&self.take(lexer.span().end)[..lexer.span().start]);
                }
                _ => {}
            }
        }
        Err(self.error(self.position, "this `(` is never closed"))
    }
}

fn number(written: &[u8]) -> Option<f32> {
    let (sign, digits) = match written {
        [b'-', digits @ ..] => (-1.0, digits),
        [b'+', digits @ ..] => (1.0, digits),
        [b'$', ..] => return None,
        _ => (1.0, written),
    };
    let mut lexer = Token::lexer(digits);
    (lexer.next() == Some(Ok(Token::Number)) && lexer.slice() == digits)
        .then(|| sign * lexer::number(digits))
}
