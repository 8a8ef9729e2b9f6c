//! A precedence parser that writes instructions as it reads.

use std::{mem, ops::Range, rc::Rc};

use super::{
    Block, Instruction,
    lexer::{self, Token},
    scan::{Lexeme, scan},
};
use crate::{
    Code, Commands, Error, ErrorKind, Files, Value, limits,
    name::Name,
    source::Mapped,
    table::{Arity, Command},
};

type Span = Range<usize>;
type Parsed<T = ()> = Result<T, Error>;

struct Parser<'a> {
    text: &'a Rc<Mapped>,
    commands: &'a Commands,
    lexemes: Vec<Lexeme>,
    /// The commands that the text assigns to, as if they were variables.
    assigned: Vec<Name>,
    position: usize,
    depth: usize,
    /// Inside `isNil {...}`.
    probing: bool,
    /// Each one searches the whole table.
    suggestions_left: u32,
    instructions: Vec<Instruction>,
    spans: Vec<Span>,
}

pub(super) fn parse(text: Mapped, commands: &Commands, files: &Files) -> Parsed<Code> {
    let text = Rc::new(text);
    let lexemes = scan(&text, commands, files).map_err(|error| text.excuse(error))?;
    limits::charge(lexemes.len() * 8);
    let targets = lexemes
        .windows(2)
        .filter(|pair| pair[1].token == Token::Assign);
    let is_command = |name: &Name| {
        [Arity::Unary, Arity::Binary]
            .iter()
            .any(|arity| commands.find(*name, *arity).is_some())
    };
    let mut assigned: Vec<_> = targets
        .filter_map(|pair| pair[0].name)
        .filter(is_command)
        .collect();
    assigned.dedup();
    assigned.truncate(100);
    let mut parser = Parser {
        assigned,
        text: &text,
        commands,
        lexemes,
        position: 0,
        depth: 0,
        probing: false,
        suggestions_left: 50,
        instructions: Vec::new(),
        spans: Vec::new(),
    };
    parser.block(None).map_err(|error| text.excuse(error))
}

const ORDINARY_BINARY: u8 = 4;

fn precedence(command: &str) -> u8 {
    match command {
        "||" | "or" => 1,
        "&&" | "and" => 2,
        "==" | "!=" | "<" | ">" | "<=" | ">=" | ">>" => 3,
        "else" => 5,
        "+" | "-" | "max" | "min" => 6,
        "*" | "/" | "%" | "mod" | "atan2" => 7,
        "^" => 8,
        "#" => 9,
        _ => ORDINARY_BINARY,
    }
}

impl<'a> Parser<'a> {
    fn peek(&self, ahead: usize) -> &Lexeme {
        &self.lexemes[(self.position + ahead).min(self.lexemes.len() - 1)]
    }

    fn advance(&mut self) -> Lexeme {
        let lexeme = self.peek(0).clone();
        self.position += 1;
        lexeme
    }

    fn bytes(&self, lexeme: &Lexeme) -> &'a [u8] {
        &self.text.text.bytes()[lexeme.span.clone()]
    }

    fn word(&self, lexeme: &Lexeme) -> String {
        String::from_utf8_lossy(self.bytes(lexeme))
            .chars()
            .take(64)
            .collect()
    }

    fn command(&self, lexeme: &Lexeme, arity: Arity) -> Option<&'a Rc<Command>> {
        self.commands.find(lexeme.name?, arity)
    }

    /// A word that is not a local variable, and so could be a command.
    fn is_global_word(&self, lexeme: &Lexeme) -> bool {
        lexeme.token == Token::Word && !self.bytes(lexeme).starts_with(b"_")
    }

    fn is_command(&self, lexeme: &Lexeme) -> bool {
        self.commands.contains(self.bytes(lexeme))
    }

    /// Whether an operand starts there that cannot be read as a binary command.
    fn only_operand_at(&self, ahead: usize) -> bool {
        let lexeme = self.peek(ahead);
        match lexeme.token {
            Token::Number
            | Token::String
            | Token::OpenParen
            | Token::OpenBracket
            | Token::OpenBrace => true,
            Token::Word | Token::Operator => {
                self.command(lexeme, Arity::Binary).is_none()
                    && self.peek(ahead + 1).token != Token::Assign
            }
            _ => false,
        }
    }

    fn emit(&mut self, instruction: Instruction, lexeme: &Lexeme) {
        self.instructions.push(instruction);
        self.spans.push(lexeme.span.clone());
    }

    fn error(&self, lexeme: &Lexeme, message: impl Into<String>) -> Error {
        Error::new(message, Some(self.text.locate(lexeme.span.clone()))).of_kind(ErrorKind::Syntax)
    }

    fn expected(&self, what: &str) -> Error {
        let found = self.peek(0);
        match found.token {
            Token::End => self.error(found, format!("expected {what}, but the code ends")),
            _ => self.error(
                found,
                format!("expected {what}, found `{}`", self.word(found)),
            ),
        }
    }

    fn close(&mut self, open: &Lexeme, token: Token, what: &str) -> Parsed {
        match self.peek(0).token {
            found if found == token => self.position += 1,
            Token::End => {
                return Err(self.error(open, format!("this `{}` is never closed", self.word(open))));
            }
            _ => return Err(self.expected(what)),
        }
        Ok(())
    }

    /// The statements up to the brace that matches `open`, or up to the end.
    fn block(&mut self, open: Option<&Lexeme>) -> Parsed<Code> {
        let outer = (
            mem::take(&mut self.instructions),
            mem::take(&mut self.spans),
        );
        let counter = self.text.source_at(self.peek(0).span.start).counter;
        let mut has_value = false;
        loop {
            match self.peek(0).token {
                Token::Semicolon | Token::Comma => self.position += 1,
                Token::End | Token::CloseBrace => break,
                _ => {
                    if has_value {
                        self.emit(Instruction::Discard, &self.peek(0).clone());
                    }
                    has_value = self.statement()?;
                    if !matches!(
                        self.peek(0).token,
                        Token::Semicolon | Token::Comma | Token::End | Token::CloseBrace
                    ) {
                        return Err(self.expected("`;`"));
                    }
                }
            }
        }
        let range = open.map_or(0..self.text.text.len(), |open| {
            open.span.end..self.peek(0).span.start
        });
        match open {
            Some(open) => self.close(open, Token::CloseBrace, "`}`")?,
            None if self.peek(0).token != Token::End => {
                return Err(self.error(self.peek(0), "this `}` closes nothing"));
            }
            None => {}
        }
        let instructions = mem::replace(&mut self.instructions, outer.0);
        let spans = mem::replace(&mut self.spans, outer.1);
        Ok(Code::new(Block {
            text: self.text.clone(),
            range,
            instructions,
            spans,
            counter,
        }))
    }

    /// Returns whether the statement leaves a value, which an assignment does not.
    fn statement(&mut self) -> Parsed<bool> {
        // `0 = ...` is an old way to drop a result in the editor's fields, and `3D = ...` passes too.
        let is_joined =
            self.peek(1).token == Token::Word && self.peek(0).span.end == self.peek(1).span.start;
        let assign_at = 1 + usize::from(is_joined);
        if (self.peek(0).token, self.peek(assign_at).token) == (Token::Number, Token::Assign) {
            let number = self.advance();
            self.position += assign_at;
            self.expression(0)?;
            self.emit(Instruction::Discard, &number);
            return Ok(false);
        }
        let is_private = self.bytes(self.peek(0)).eq_ignore_ascii_case(b"private")
            && self.peek(2).token == Token::Assign;
        let skipped = usize::from(is_private);
        let target = self.peek(skipped).clone();
        let (Token::Word, Some(name), Token::Assign) =
            (target.token, target.name, self.peek(skipped + 1).token)
        else {
            return self.expression(0).map(|()| true);
        };
        let instruction = match (self.is_global_word(&target), is_private) {
            (false, true) => Instruction::SetPrivate(name),
            (false, false) => Instruction::SetLocal(name),
            (true, true) => {
                return Err(self.error(&target, "a private variable's name must start with `_`"));
            }
            (true, false) if self.is_command(&target) => {
                let message = format!(
                    "`{}` is a command and cannot be a variable",
                    self.word(&target)
                );
                // The game compiles it, and fails only when it runs.
                Instruction::Unknown((ErrorKind::ReservedName, message).into())
            }
            (true, false) => Instruction::SetGlobal(name),
        };
        self.position += skipped + 2;
        self.expression(0)?;
        self.emit(instruction, &target);
        Ok(false)
    }

    fn deeper(&mut self, parse: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        // A bracket costs two levels: the operand and the expression inside it.
        if self.depth >= 2 * limits::SOURCE_NESTING {
            let message = format!(
                "the code is nested more than {} deep",
                limits::SOURCE_NESTING
            );
            return Err(self.error(self.peek(0), message));
        }
        self.depth += 1;
        parse(self)?;
        self.depth -= 1;
        Ok(())
    }

    /// An expression whose binary commands all bind tighter than `above`.
    fn expression(&mut self, above: u8) -> Parsed {
        self.deeper(Self::operand)?;
        loop {
            let operator = self.peek(0).clone();
            let command = self.command(&operator, Arity::Binary);
            let level = match command {
                Some(command) => precedence(&command.name),
                None if self.is_unknown_binary() => ORDINARY_BINARY,
                None => return Ok(()),
            };
            if level <= above {
                return Ok(());
            }
            self.position += 1;
            if command.is_none() {
                self.unknown(&operator, "between two operands");
            }
            self.deeper(|parser| parser.expression(level))?;
            if let Some(command) = command {
                if command.name == "then" {
                    self.fold_branches();
                }
                self.emit(Instruction::Binary(command.clone()), &operator);
            }
        }
    }

    fn is_unknown_binary(&self) -> bool {
        let next = self.peek(1);
        self.is_global_word(self.peek(0))
            && (self.only_operand_at(1) || self.command(next, Arity::Unary).is_some())
    }

    fn fold_branches(&mut self) {
        use Instruction::{Binary, Branches, Push};
        if let [
            ..,
            Push(yes @ Value::Code(_)),
            Push(no @ Value::Code(_)),
            Binary(command),
        ] = &self.instructions[..]
            && command.name == "else"
        {
            let branches = Branches([yes, no].into_iter().collect());
            self.instructions.truncate(self.instructions.len() - 3);
            self.instructions.push(branches);
            self.spans.truncate(self.instructions.len());
        }
    }

    /// The operands of an unknown command are still parsed, to find the unknown commands in them,
    /// but they never run.
    fn unknown(&mut self, lexeme: &Lexeme, place: &str) {
        let word = self.word(lexeme);
        let unknown = if self.is_command(lexeme) {
            let message = format!(
                "unknown command: `{word}` cannot stand {place}; is a `;` or an operand missing?"
            );
            (ErrorKind::UnknownForm(word), message)
        } else {
            let message = match self.suggestion(&word) {
                Some(nearest) => format!("unknown command `{word}`; did you mean `{nearest}`?"),
                None => format!("unknown command `{word}`"),
            };
            (ErrorKind::UnknownCommand(word), message)
        };
        let unknown = match self.text.absent_include() {
            Some(path) if !self.bytes(lexeme).iter().any(u8::is_ascii_lowercase) => {
                (ErrorKind::AbsentMacro(path), unknown.1)
            }
            _ => unknown,
        };
        self.emit(Instruction::Unknown(unknown.into()), lexeme);
    }

    fn suggestion(&mut self, word: &str) -> Option<String> {
        self.suggestions_left = self.suggestions_left.checked_sub(1)?;
        limits::charge(1000);
        self.commands.nearest(word)
    }

    fn operand(&mut self) -> Parsed {
        let first = self.advance();
        let instruction = match (first.token, first.name) {
            (Token::Number, _) => Instruction::Push(lexer::number(self.bytes(&first)).into()),
            (Token::String, _) => Instruction::Push(lexer::unquote(self.bytes(&first)).into()),
            (Token::OpenParen, _) => {
                self.deeper(|parser| parser.expression(0))?;
                return self.close(&first, Token::CloseParen, "`)`");
            }
            (Token::OpenBracket, _) => Instruction::MakeArray(self.elements(&first)?),
            (Token::OpenBrace, _) => {
                self.depth += 1;
                let code = self.block(Some(&first))?;
                self.depth -= 1;
                Instruction::Push(code.into())
            }
            (_, Some(name)) => return self.named_operand(&first, name),
            _ => return Err(self.not_a_value()),
        };
        self.emit(instruction, &first);
        Ok(())
    }

    fn not_a_value(&mut self) -> Error {
        self.position -= 1;
        self.expected("a value")
    }

    fn elements(&mut self, open: &Lexeme) -> Parsed<usize> {
        let mut count = 0;
        let mut more = self.peek(0).token != Token::CloseBracket;
        while more {
            self.deeper(|parser| parser.expression(0))?;
            count += 1;
            more = self.peek(0).token == Token::Comma;
            self.position += usize::from(more);
        }
        self.close(open, Token::CloseBracket, "`,` or `]`")?;
        Ok(count)
    }

    fn named_operand(&mut self, first: &Lexeme, name: Name) -> Parsed {
        let nular = self.command(first, Arity::Nular);
        // Old scripts have variables whose names later became commands.
        let is_variable = nular.is_none()
            && self.assigned.contains(&name)
            && (self.command(first, Arity::Unary).is_none() || !self.only_operand_at(0))
            && self.is_command(first);
        if is_variable {
            let probing = self.probing;
            self.emit(Instruction::GetGlobal { name, probing }, first);
            return Ok(());
        }
        if let Some(command) = self.command(first, Arity::Unary)
            && (nular.is_none() || self.only_operand_at(0))
        {
            return self.unary(first, command);
        }
        let probing = self.probing;
        let instruction = if let Some(command) = nular {
            match command.name.as_str() {
                "true" => Instruction::Push(true.into()),
                "false" => Instruction::Push(false.into()),
                _ => Instruction::Nular(command.clone()),
            }
        } else if first.token == Token::Operator {
            return Err(self.not_a_value());
        } else if !self.is_global_word(first) {
            Instruction::GetLocal { name, probing }
        } else if self.is_before_misspelt_command(first) {
            let command = self.advance();
            self.unknown(&command, "here");
            Instruction::GetGlobal { name, probing }
        } else if self.is_unknown_unary(first) {
            self.unknown(first, "without a left operand");
            return self.deeper(Self::operand);
        } else if self.is_command(first) {
            // It is a variable of an old script, or a command that has lost both operands.
            let message = format!(
                "`{}` is a command and cannot be a variable",
                self.word(first)
            );
            Instruction::Unknown((ErrorKind::ReservedName, message).into())
        } else {
            Instruction::GetGlobal { name, probing }
        };
        self.emit(instruction, first);
        Ok(())
    }

    /// Two operands stand side by side. In `a b c`, with `b` no command either, `b` is the suspect.
    fn is_unknown_unary(&self, first: &Lexeme) -> bool {
        let next = self.peek(0);
        if self.is_command(first) {
            return self.only_operand_at(0) || self.command(next, Arity::Unary).is_some();
        }
        self.only_operand_at(0) && (self.is_command(next) || !self.is_unknown_binary())
    }

    /// In `unit addGoogles;` only the second word is nearly a command.
    fn is_before_misspelt_command(&mut self, first: &Lexeme) -> bool {
        let next = self.peek(0).clone();
        self.is_global_word(&next)
            && self.peek(1).token == Token::Semicolon
            && !self.is_command(first)
            && !self.is_command(&next)
            && self.suggestion(&self.word(first)).is_none()
            && self.suggestion(&self.word(&next)).is_some()
    }

    fn unary(&mut self, first: &Lexeme, command: &Rc<Command>) -> Parsed {
        if command.name == "-" && self.peek(0).token == Token::Number {
            let digits = self.advance();
            self.emit(
                Instruction::Push((-lexer::number(self.bytes(&digits))).into()),
                &digits,
            );
            return Ok(());
        }
        let outer = self.probing;
        let opens_code = |ahead| self.peek(ahead).token == Token::OpenBrace;
        let takes_code = opens_code(0) || (self.peek(0).token == Token::OpenParen && opens_code(1));
        self.probing |= command.name == "isNil" && takes_code;
        self.deeper(Self::operand)?;
        self.probing = outer;
        self.emit(Instruction::Unary(command.clone()), first);
        Ok(())
    }
}
