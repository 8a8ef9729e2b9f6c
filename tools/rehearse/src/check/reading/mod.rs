//! Reading every script and config of a mission, without running any.
//!
//! [`Reader`] parses each piece of code once, and hands its tree to [`names`] and [`settings`]. It
//! starts from what the game runs unasked and follows the paths that it meets, because a fault is an
//! error only in a file that something refers to.

mod configs;
mod embedded;
mod names;
mod results;
mod settings;
mod vocabulary;

use std::borrow::Cow;

use ff_sqf::{Error, ErrorKind, Location, Node, Syntax, Value, has_bare_carriage_returns};
use ff_stage::Sources;
use rustc_hash::FxHashSet;

pub use names::Names;

use super::{
    Code, Findings, Severity, finding::UNUSED_FILE, folder::ENTRY_FILES, played::NotFollowed,
};

/// One mistake in a macro can fail every line of a file.
const MOST_FAULTS_A_FILE: usize = 20;
/// Strings of code inside strings of code.
const DEEPEST_STRING: usize = 4;
/// The line itself parses, so its reader would look for the fault in the wrong place.
const IN_STRING: &str = ", in the code that a string here holds";
/// The game reports a file that these cannot find.
const RUN_A_FILE: [&str; 3] = ["execVM", "preprocessFile", "preprocessFileLineNumbers"];
/// They do not run the file that they name, so it need not be SQF unless it is then compiled.
const USE_ANY_FILE: [&str; 10] = [
    "count",
    "find",
    "diag_log",
    "scriptName",
    "exec",
    "loadFile",
    "fileExists",
    "execFSM",
    "preprocessFile",
    "preprocessFileLineNumbers",
];

struct Reader<'a> {
    sources: &'a Sources,
    findings: &'a mut Findings,
    not_followed: &'a mut NotFollowed,
    names: Names,
    /// The display paths of the scripts that have been read, or wait in `queue`.
    seen: FxHashSet<&'a str>,
    queue: Vec<String>,
    /// The scripts that something refers to, by path.
    compiled: Vec<(String, ff_sqf::Code)>,
    /// Whether something refers to the code that is being read.
    is_used: bool,
    string_depth: usize,
}

/// Adds the findings, and returns what is known of the mission's names, and the scripts that
/// something refers to.
pub fn read(
    sources: &Sources,
    findings: &mut Findings,
    not_followed: &mut NotFollowed,
) -> (Names, Vec<(String, ff_sqf::Code)>) {
    let mut reader = Reader {
        sources,
        findings,
        not_followed,
        names: Names::new(sources),
        seen: FxHashSet::default(),
        queue: Vec::new(),
        compiled: Vec::new(),
        is_used: true,
        string_depth: 0,
    };
    // CBA's settings file is not SQF.
    reader
        .seen
        .extend(sources.files().display_path("cba_settings.sqf"));
    reader.read_configs();
    match sources.sole_script() {
        Some(path) => reader.enqueue(path),
        None => ENTRY_FILES.iter().for_each(|path| reader.refer_to(path)),
    }
    while let Some(path) = reader.queue.pop() {
        if let Err(error) = reader.read_script(&path) {
            reader.give_up_on(&path, &error);
        }
    }
    if sources.sole_script().is_none() {
        reader.read_unused();
    }
    for slip in sources.files().forgiven() {
        reader.report(&slip);
    }
    reader.names.judge(reader.findings);
    (reader.names, reader.compiled)
}

/// The text of a string literal.
fn string(node: &Node) -> Option<String> {
    match &node.syntax {
        Syntax::Literal(Value::String(text)) => Some(text.text().into_owned()),
        _ => None,
    }
}

/// The elements of an array literal; none for anything else.
fn elements(node: &Node) -> &[Node] {
    match &node.syntax {
        Syntax::Array(elements) => elements,
        _ => &[],
    }
}

/// A command with its operands, or a function with its arguments, however it is called.
struct Use<'n> {
    name: Cow<'n, str>,
    operands: &'n [Node],
}

impl<'n> Use<'n> {
    fn of(node: &'n Node) -> Option<Self> {
        let Syntax::Command(command, operands) = &node.syntax else {
            return None;
        };
        let (name, arguments) = match (command.as_str(), &operands[..]) {
            (
                "call" | "spawn",
                [
                    arguments,
                    Node {
                        syntax: Syntax::Variable(function),
                        ..
                    },
                ],
            ) => (function.into(), arguments),
            ("remoteExec" | "remoteExecCall", [arguments, request]) => {
                (string(elements(request).first()?)?.into(), arguments)
            }
            _ => {
                return Some(Self {
                    name: command.into(),
                    operands,
                });
            }
        };
        let operands = match &arguments.syntax {
            Syntax::Array(elements) => elements,
            _ => std::slice::from_ref(arguments),
        };
        Some(Self { name, operands })
    }

    fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    fn is_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.is(name))
    }

    /// Most commands have no string at hand, and so name no file, class or code.
    fn has_string(&self) -> bool {
        let is_string = |node: &Node| matches!(node.syntax, Syntax::Literal(Value::String(_)));
        let has = |operand: &Node| is_string(operand) || operand.children().iter().any(is_string);
        self.operands.iter().any(has)
    }

    /// An element of the last operand, if that is an array literal.
    fn element(&self, index: usize) -> Option<&'n Node> {
        elements(self.operands.last()?).get(index)
    }
}

impl Reader<'_> {
    fn enqueue(&mut self, path: &str) {
        let shown = self.sources.files().display_path(path);
        if shown.is_some_and(|shown| self.seen.insert(shown)) {
            self.queue.push(path.to_owned());
        }
    }

    /// Any string may be the path of a script.
    fn refer_to(&mut self, text: &str) {
        let ending = text.get(text.len().saturating_sub(4)..);
        if self.is_used && ending.is_some_and(|ending| ending.eq_ignore_ascii_case(".sqf")) {
            self.enqueue(text);
        }
    }

    fn read_script(&mut self, path: &str) -> Result<(), Error> {
        let code = self.sources.compile_file(path)?;
        let files = self.sources.files();
        if has_bare_carriage_returns(files.read(path)?.bytes()) {
            let text = "the lines end in a carriage return (CR) alone, so they all count as one; save the file with CRLF or LF line endings";
            self.findings
                .warn(Code::Encoding, text, files.locate(path, 1));
        }
        self.read_code(&code);
        if self.is_used {
            self.compiled.push((path.to_owned(), code));
        }
        Ok(())
    }

    /// A file that does not parse is still searched for names.
    fn give_up_on(&mut self, path: &str, error: &Error) {
        let mut error = error.clone();
        let files = self.sources.files();
        error.location = error
            .location
            .or_else(|| files.locate(path, 1).map(Box::new));
        self.report(&error);
        self.names.search_file(files, path, self.is_used);
        self.read_settings_in(path);
    }

    /// Reads the statements that start a line with a config variable, in a file that does not parse as a whole.
    fn read_settings_in(&mut self, path: &str) {
        const MOST_STATEMENTS: usize = 100;
        let files = self.sources.files();
        let text = files.read(path).unwrap_or_default().text().into_owned();
        let mut rest = text.as_str();
        let mut starts = Vec::new();
        for (number, line) in (1..).zip(text.split_inclusive('\n')) {
            if vocabulary::words(line).next().is_some_and(|word| {
                settings::is_config(word) && line.trim_start().starts_with(word)
            }) {
                starts.extend(files.locate(path, number).map(|place| (place, rest)));
            }
            rest = &rest[line.len()..];
        }
        for (place, rest) in starts.into_iter().take(MOST_STATEMENTS) {
            // Callbacks hold semicolons of their own, so the statement ends at the first that parses.
            let ends = rest.match_indices(';').take(MOST_STATEMENTS);
            let mut parsed =
                ends.filter_map(|(end, _)| self.sources.compile_string(&rest[..end], &place).ok());
            if let Some(code) = parsed.next() {
                self.read_code(&code);
            }
        }
    }

    fn read_unused(&mut self) {
        self.is_used = false;
        let files = self.sources.files();
        let mut paths = self.sources.mission_paths();
        paths.retain(|path| {
            files
                .display_path(path)
                .is_some_and(|shown| !self.seen.contains(shown))
        });
        let has_ending =
            |path: &str, endings: &[&str]| endings.iter().any(|ending| path.ends_with(ending));
        for path in paths
            .iter()
            .filter(|path| has_ending(path, &[".fsm", ".sqs"]))
        {
            self.names.search_file(files, path, false);
        }
        paths.retain(|path| path.ends_with(".sqf"));
        // A file that another includes may be a mere fragment, and is read as a part of that one.
        paths.iter().for_each(|path| drop(files.preprocess(path)));
        for path in paths.iter().filter(|path| !files.is_included(path)) {
            if let Err(error) = self.read_script(path) {
                self.give_up_on(path, &error);
            }
        }
    }

    fn read_code(&mut self, code: &ff_sqf::Code) {
        for error in code.unknown_commands().iter().take(MOST_FAULTS_A_FILE) {
            self.report(error);
        }
        let statements = code.statements();
        let mut written = settings::Written::default();
        // The strings that a command has explained, which mean nothing more where they stand.
        let mut explained = FxHashSet::default();
        for statement in &statements {
            statement.walk(&mut |node| {
                let usage = Use::of(node);
                written.visit(node, usage.as_ref(), self.findings);
                if let Some(usage) = usage.as_ref().filter(|usage| usage.has_string()) {
                    let strings = self.read_use(usage).into_iter();
                    explained.extend(strings.map(std::ptr::from_ref));
                }
                match &node.syntax {
                    Syntax::Variable(name) => {
                        self.names.read(name, self.is_used, || node.location())
                    }
                    Syntax::Assignment(name, _) => {
                        self.names.set(name, self.is_used, || node.location())
                    }
                    Syntax::Literal(Value::String(text))
                        if !explained.contains(&std::ptr::from_ref(node)) =>
                    {
                        self.refer_to(&text.text());
                        self.names
                            .quote(&text.text(), self.is_used, || node.location());
                    }
                    _ => {}
                }
            });
        }
    }

    /// Returns the string literals that it has dealt with.
    fn read_use<'n>(&mut self, usage: &Use<'n>) -> Vec<&'n Node> {
        let last = usage.operands.last();
        if usage.is_any(&["compile", "compileFinal"]) {
            let path = last
                .and_then(Use::of)
                .and_then(|inner| string(inner.operands.last()?));
            path.iter().for_each(|path| self.refer_to(path));
        }
        let file = match usage.is("compileScript") {
            true => usage.element(0),
            false => usage.operands.last().filter(|_| usage.is_any(&RUN_A_FILE)),
        };
        if let Some((path, node)) = file.and_then(string).zip(file)
            && self.is_used
            && !self.sources.files().exists(&path)
            && !self.sources.is_foreign_path(&path)
        {
            self.findings.warn(
                Code::MissingFile,
                format!("file not found: {path}"),
                node.location(),
            );
        }
        let mut explained = self.names.read_use(usage, self.is_used);
        if let Some((path, node)) = last
            .filter(|_| usage.is_any(&USE_ANY_FILE))
            .and_then(string)
            .zip(last)
        {
            self.names.quote(&path, self.is_used, || node.location());
            explained.push(node);
        }
        for node in embedded::code_strings(usage) {
            if let Some(text) = string(node) {
                self.read_string(&text, &node.location(), IN_STRING);
                explained.push(node);
            }
        }
        explained
    }

    /// `remark` follows the message if the code does not parse.
    fn read_string(&mut self, text: &str, place: &Location, remark: &str) {
        if self.string_depth >= DEEPEST_STRING {
            return;
        }
        self.string_depth += 1;
        match self.sources.compile_string(text, place) {
            Ok(code) => self.read_code(&code),
            Err(mut error) => {
                error.message += remark;
                // Some of the game's fields are preprocessed, and the stage does not know which.
                let may_be_comment = text.contains("//") || text.contains("/*");
                if !may_be_comment {
                    self.report(&error);
                }
                self.names.quote(text, self.is_used, || place.clone());
            }
        }
        self.string_depth -= 1;
    }

    /// A fault that keeps code from compiling.
    fn report(&mut self, error: &Error) {
        let code = match &error.kind {
            ErrorKind::AbsentMacro(path) => return self.not_followed.macros_of(path, error),
            ErrorKind::UnknownCommand(_) | ErrorKind::UnknownForm(_) => Code::UnknownCommand,
            ErrorKind::MissingFile(_) => Code::MissingFile,
            ErrorKind::Encoding | ErrorKind::WideText => Code::Encoding,
            _ => Code::Syntax,
        };
        let is_entry = |place: &Location| {
            let files = self.sources.files();
            ENTRY_FILES
                .iter()
                .any(|entry| files.display_path(entry) == Some(&place.path))
        };
        let is_certain = match error.kind {
            ErrorKind::Preprocessor | ErrorKind::ReservedName => false,
            // Missions ship such files and play. Without an entry file, though, little is checked.
            ErrorKind::WideText => error.location.as_deref().is_some_and(is_entry),
            _ => true,
        };
        let excuse = if is_certain && !self.is_used {
            UNUSED_FILE
        } else {
            ""
        };
        let text = format!("{}{excuse}", error.message);
        self.findings.add(
            Severity::error_if(is_certain && self.is_used),
            code,
            text,
            error,
        );
    }
}
