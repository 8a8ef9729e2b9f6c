//! Errors that point at a source line.

use std::{fmt, ops::Range};

use codespan_reporting::{
    diagnostic::{Diagnostic, Label},
    files::SimpleFile,
    term,
};

use crate::Doubt;

/// A place in a source file. It prints as `path:line`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// The file's display path.
    pub path: String,
    /// Counted from 1.
    pub line: u32,
    pub(crate) excerpt: String,
    pub(crate) columns: Range<usize>,
}

impl Location {
    /// The text of the line.
    pub fn excerpt(&self) -> &str {
        &self.excerpt
    }
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}", self.path, self.line)
    }
}

/// What kind of fault an [`Error`] is, for a host that models only part of the game. Each name is
/// as the script spells it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ErrorKind {
    /// A word with an operand that is not in the table of commands.
    UnknownCommand(String),
    /// A command that the table has, but not with this number of operands. A missing `;` looks so.
    UnknownForm(String),
    /// Also an unknown command without operands, which looks like a global variable.
    UndefinedVariable(String),
    /// A command that the host has only [declared](crate::Commands::declare).
    Unmodelled(String),
    /// A command was given nil, for which the game skips it in silence.
    NilOperand,
    /// No form of the command that the table has takes these operands.
    WrongOperands,
    /// Text that does not parse.
    Syntax,
    /// A directive or macro that is not well formed. The game passes over many of these.
    Preprocessor,
    /// An assignment to the name of a command.
    ReservedName,
    /// A file in UTF-16.
    WideText,
    /// A character, encoding or line ending that source text cannot have.
    Encoding,
    /// Text that does not parse, after it has included this file, which counts as empty.
    AbsentMacro(String),
    /// Under a tolerance: more scopes are open than the limit allows.
    Recursion,
    /// An unscheduled `while` that has had its last turn.
    CutLoop,
    /// The host has used something plain in place of a class that it lacks.
    StandIn,
    /// A slip in a config, which the game logs and reads past.
    Forgiven,
    /// The game's path of a file that is not mounted.
    MissingFile(String),
    /// Code has used up the steps or the memory that it may have.
    Runaway,
    #[default]
    Other,
}

/// A fault in a script or config. It prints as `path:line: message`; see also [`Error::render`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: ErrorKind,
    pub message: String,
    /// `None` only when no source is involved, as for a missing file that the host asked for.
    pub location: Option<Box<Location>>,
    /// The calls or includes that led there, innermost first.
    pub trace: Vec<Location>,
    /// Whether it may come of a guess; see [`Tolerance`](crate::Tolerance).
    pub doubt: Doubt,
}

impl Error {
    pub fn new(message: impl Into<String>, location: Option<Location>) -> Self {
        Self {
            kind: ErrorKind::Other,
            message: message.into(),
            location: location.map(Box::new),
            trace: Vec::new(),
            doubt: Doubt::None,
        }
    }

    /// The same error, as another kind.
    pub fn of_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    /// Several lines: the message, the source line with a marker, and the call chain.
    pub fn render(&self) -> String {
        let Some(location) = &self.location else {
            return format!("error: {}\n", self.message);
        };
        // Only the one line is kept, so blank lines stand in for those above it.
        let above = location.line.saturating_sub(1) as usize;
        let file = SimpleFile::new(&location.path, "\n".repeat(above) + &location.excerpt);
        let marked = above + location.columns.start..above + location.columns.end;
        let diagnostic = Diagnostic::error()
            .with_message(&self.message)
            .with_label(Label::primary((), marked))
            .with_notes(
                self.trace
                    .iter()
                    .map(|caller| format!("from {caller}"))
                    .collect(),
            );
        term::emit_into_string(&term::Config::default(), &file, &diagnostic)
            .unwrap_or_else(|_| format!("error: {self}\n"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.location {
            Some(location) => write!(out, "{location}: {}", self.message),
            None => out.write_str(&self.message),
        }
    }
}

impl std::error::Error for Error {}

/// Lets a command pass an error on with `?`.
impl From<Error> for String {
    fn from(error: Error) -> Self {
        error.to_string()
    }
}
