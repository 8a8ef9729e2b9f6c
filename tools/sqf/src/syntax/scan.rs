//! From text to the list of its tokens.

use std::ops::Range;

use logos::Logos;

use super::lexer::{self, Token};
use crate::{
    Arity, Commands, Error, ErrorKind, Files, foreign_character, name::Name, source::Mapped,
};

#[derive(Clone)]
pub(super) struct Lexeme {
    pub token: Token,
    pub span: Range<usize>,
    /// For words and operators.
    pub name: Option<Name>,
}

pub(super) fn scan(
    text: &Mapped,
    commands: &Commands,
    files: &Files,
) -> Result<Vec<Lexeme>, Error> {
    let bytes = text.text.bytes();
    let mut lexer = Token::lexer(bytes);
    let mut lexemes: Vec<Lexeme> = Vec::new();
    while let Some(token) = lexer.next() {
        let span = lexer.span();
        let token = match token {
            Ok(Token::Hash) => match lexer::line_mark_length(&bytes[span.start..]) {
                Some(length) => {
                    text.mark(span.start..span.start + length, files);
                    lexer.bump(length - 1);
                    continue;
                }
                None => Token::Operator,
            },
            // A macro of an absent file reads as one variable, so that the rest still parses.
            Ok(Token::Word)
                if lexer.remainder().starts_with(b"(")
                    && is_absent_macro(lexer.slice(), text, commands) =>
            {
                lexer.bump(bracket_length(lexer.remainder()));
                Token::Word
            }
            Ok(token) => token,
            Err(()) => return Err(unexpected(text, span)),
        };
        let name = matches!(token, Token::Word | Token::Operator).then(|| Name::new(lexer.slice()));
        lexemes.push(Lexeme {
            token,
            span: lexer.span(),
            name,
        });
    }
    let end = lexemes.last().map_or(0, |last| last.span.end);
    lexemes.push(Lexeme {
        token: Token::End,
        span: end..end,
        name: None,
    });
    Ok(lexemes)
}

/// A macro may hide a command, as CBA's `LOG` does, but not one that statements are built of.
fn is_absent_macro(word: &[u8], text: &Mapped, commands: &Commands) -> bool {
    const KEYWORDS: [&[u8]; 4] = [b"IF", b"SWITCH", b"WHILE", b"WAITUNTIL"];
    !word.iter().any(u8::is_ascii_lowercase)
        && text.absent_include().is_some()
        && !KEYWORDS.contains(&word)
        && commands.find(Name::new(word), Arity::Binary).is_none()
}

/// The length of the `(...)` that `text` starts with; all of it if that never closes.
fn bracket_length(text: &[u8]) -> usize {
    let (mut depth, mut is_quoted) = (0, false);
    let close = text.iter().position(|byte| {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'(' if !is_quoted => depth += 1,
            b')' if !is_quoted => depth -= 1,
            _ => {}
        }
        depth == 0
    });
    close.map_or(text.len(), |close| close + 1)
}

fn unexpected(text: &Mapped, span: Range<usize>) -> Error {
    let rest = &text.text.bytes()[span.start..];
    let (kind, message) = match (rest[0], foreign_character(rest)) {
        (_, Some(what)) => (ErrorKind::Encoding, format!("this line has {what}")),
        (b'"' | b'\'', _) => (ErrorKind::Syntax, "this string is never closed".to_owned()),
        (byte, _) => (
            ErrorKind::Syntax,
            format!("unexpected character `{}`", byte.escape_ascii()),
        ),
    };
    Error::new(message, Some(text.locate(span))).of_kind(kind)
}
