//! The preprocessor. It works on text, as the game's does: only double quotes make a string, so
//! macros expand inside single quotes.

mod macros;
mod text;

use std::rc::Rc;

use macros::Macros;
pub(crate) use text::needs_line_feeds;

use crate::{
    Error, ErrorKind, Files, Location, characters,
    files::{Preprocessed, normalise},
    limits,
    source::Source,
};

pub(crate) fn run(files: &Files, path: &str, source: Rc<Source>) -> Result<Preprocessed, Error> {
    let mut preprocessor = Preprocessor {
        files,
        macros: Macros::new(),
        plain: Vec::new(),
        numbered: Vec::new(),
        next_line: None,
        depth: 0,
        read: 0,
    };
    preprocessor.file(path, &source)?;
    Ok(Preprocessed {
        plain: preprocessor.plain.into(),
        numbered: preprocessor.numbered.into(),
    })
}

struct Preprocessor<'a> {
    files: &'a Files,
    macros: Macros,
    plain: Vec<u8>,
    numbered: Vec<u8>,
    /// The line of the current file that a reader of `numbered` takes the next line to be.
    next_line: Option<u32>,
    depth: usize,
    /// Bytes of all files so far, counting each inclusion.
    read: usize,
}

/// An open `#if`, `#ifdef` or `#ifndef`.
struct Branch {
    line: u32,
    taken: bool,
    after_else: bool,
}

impl Preprocessor<'_> {
    fn file(&mut self, path: &str, source: &Source) -> Result<(), Error> {
        let error = |line, message: String| {
            Error::new(message, Some(source.locate(line, 0, b""))).of_kind(ErrorKind::Preprocessor)
        };
        if let Some((kind, cause)) = characters::unreadable(source.text.bytes()) {
            return Err(error(1, cause.into()).of_kind(kind));
        }
        let (clean, open_comment) = text::strip_comments(source.text.bytes());
        if let Some(line) = open_comment {
            self.files
                .forgive(error(line, "this comment is never closed".into()))?;
        }
        let mut branches: Vec<Branch> = Vec::new();
        let (mut rest, mut line) = (&clean[..], 1);
        self.next_line = None;
        while !rest.is_empty() {
            let is_active = branches.last().is_none_or(|branch| branch.taken);
            self.macros.set_place(path, line);
            let length = if let Some(name) = text::directive_name(rest) {
                let length = text::continued_line_length(rest);
                let whole = text::join_lines(&rest[..length]);
                let argument =
                    whole.trim_ascii_start()[1..].trim_ascii_start()[name.len()..].trim_ascii();
                if is_active && name == "include" {
                    self.include(path, argument, || source.locate(line, 0, b""))
                        .map_err(|mut inner| {
                            let here = source.locate(line, 0, b"");
                            match inner.location {
                                Some(_) => inner.trace.push(here),
                                None => inner.location = Some(Box::new(here)),
                            }
                            inner
                        })?;
                } else {
                    self.directive(name, argument, line, is_active, &mut branches)
                        .map_err(|message| error(line, message))?;
                }
                length
            } else if is_active {
                self.code(path, line, rest)
                    .map_err(|message| error(line, message))?
            } else {
                text::continued_line_length(rest)
            };
            line += text::line_feeds(&rest[..length]);
            rest = &rest[length..];
        }
        match branches.last() {
            Some(open) => Err(error(open.line, "this condition has no #endif".into())),
            None => Ok(()),
        }
    }

    /// Expands and writes one line, or more if a string or macro call goes on. Returns its length.
    fn code(&mut self, path: &str, line: u32, rest: &[u8]) -> Result<usize, String> {
        let mut expanded = Vec::new();
        let length = self.macros.expand_line(rest, &mut expanded)?;
        match self.next_line {
            Some(next) if next <= line => self
                .numbered
                .resize(self.numbered.len() + (line - next) as usize, b'\n'),
            _ => {
                if self.numbered.last().is_some_and(|&last| last != b'\n') {
                    self.numbered.push(b'\n');
                    self.plain.push(b'\n');
                }
                self.numbered
                    .extend(format!("#line {line} \"{path}\"\n").as_bytes());
            }
        }
        self.next_line = Some(line + text::line_feeds(&expanded));
        self.plain.extend(&expanded);
        self.numbered.extend(&expanded);
        limits::check_string(self.numbered.len())?;
        Ok(length)
    }

    fn directive(
        &mut self,
        name: &str,
        argument: &[u8],
        line: u32,
        is_active: bool,
        branches: &mut Vec<Branch>,
    ) -> Result<(), String> {
        match name {
            "if" | "ifdef" | "ifndef" => {
                let taken = is_active
                    && match name {
                        "if" => self.condition(argument)?,
                        _ => {
                            self.macros.is_defined(text::macro_name(argument)?) == (name == "ifdef")
                        }
                    };
                branches.push(Branch {
                    line,
                    taken,
                    after_else: false,
                });
            }
            "else" => {
                let mut branch = branches
                    .pop()
                    .filter(|branch| !branch.after_else)
                    .ok_or("this #else has no #if")?;
                branch.taken = !branch.taken && branches.last().is_none_or(|outer| outer.taken);
                branch.after_else = true;
                branches.push(branch);
            }
            "endif" => _ = branches.pop().ok_or("this #endif has no #if")?,
            _ if !is_active => {}
            "define" => self.macros.define(argument)?,
            "undef" => self.macros.undefine(text::macro_name(argument)?),
            // Errors name the real file and line, whatever a `#line` in it claims.
            "pragma" | "line" => {}
            _ => return Err(format!("unknown directive #{name}")),
        }
        Ok(())
    }

    fn condition(&mut self, argument: &[u8]) -> Result<bool, String> {
        let mut expanded = Vec::new();
        self.macros.expand_line(argument, &mut expanded)?;
        let condition = String::from_utf8_lossy(&expanded);
        if let Some(path) = condition.trim().strip_prefix("__has_include") {
            let path = path.trim_matches([' ', '\t', '(', ')', '"', '\'', '<', '>']);
            return Ok(self.files.exists(&resolve(self.macros.path(), path)));
        }
        let number = |operand: &str| match operand.trim().parse::<f64>() {
            Ok(number) => Ok(number),
            // A name that is no macro counts as 0.
            Err(_)
                if text::macro_name(operand.trim().as_bytes()) == Ok(operand.trim().as_bytes()) =>
            {
                Ok(0.0)
            }
            Err(_) => Err(format!(
                "#if takes a number or one comparison, not `{}`",
                condition.trim()
            )),
        };
        for operator in ["==", "!=", "<=", ">=", "<", ">"] {
            if let Some((left, right)) = condition.split_once(operator) {
                let (left, right) = (number(left)?, number(right)?);
                return Ok(match operator {
                    "==" => left == right,
                    "!=" => left != right,
                    "<=" => left <= right,
                    ">=" => left >= right,
                    "<" => left < right,
                    _ => left > right,
                });
            }
        }
        Ok(number(&condition)? != 0.0)
    }

    fn include(
        &mut self,
        from: &str,
        argument: &[u8],
        place: impl FnOnce() -> Location,
    ) -> Result<(), Error> {
        let fail = |message: String| Err(Error::new(message, None).of_kind(ErrorKind::Syntax));
        let has_semicolon = argument.ends_with(b";");
        let argument = argument
            .strip_suffix(b";")
            .unwrap_or(argument)
            .trim_ascii_end();
        let ([b'"', target @ .., b'"'] | [b'\'', target @ .., b'\''] | [b'<', target @ .., b'>']) =
            argument
        else {
            return fail("#include needs a path in quotes".into());
        };
        let path = resolve(from, &String::from_utf8_lossy(target));
        let is_absolute = matches!(target, [b'\\' | b'/', ..]);
        let Some(source) = self.files.include(&path, is_absolute, place)? else {
            // The mark tells the parser that macros are missing from here on.
            self.numbered
                .extend(format!("\n#line 1 \"{path}\"\n").as_bytes());
            self.next_line = None;
            return Ok(());
        };
        self.read += source.text.len() + 100;
        if self.depth >= limits::INCLUDE_DEPTH {
            return fail(format!(
                "files are included more than {} deep; does one include itself?",
                limits::INCLUDE_DEPTH
            ));
        }
        if self.read > limits::STRING_SIZE {
            return fail(format!(
                "the included files add up to more than {} bytes",
                limits::STRING_SIZE
            ));
        }
        self.depth += 1;
        self.file(&path, &source)?;
        self.depth -= 1;
        // A `;` after the path is code, and ends the included file's last statement.
        if has_semicolon {
            self.plain.extend(b";\n");
            self.numbered.extend(b";\n");
        }
        self.next_line = None;
        Ok(())
    }
}

/// A path with a leading backslash is absolute; any other is relative to the including file.
fn resolve(from: &str, target: &str) -> String {
    let path = match from.rsplit_once('\\') {
        Some((folder, _)) if !target.starts_with(['\\', '/']) => format!("{folder}\\{target}"),
        _ => target.to_owned(),
    };
    normalise(&path).unwrap_or(path)
}
