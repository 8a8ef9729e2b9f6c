//! The tokens of SQF.

use logos::{Lexer, Logos};

use crate::Str;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(source = [u8])]
#[logos(skip br"[ \t\r\n\x0B\x0C]+")]
pub(crate) enum Token {
    #[regex(br"([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")]
    #[regex(br"(0[xX]|\$)[0-9a-fA-F]+")]
    Number,
    #[regex(br#"["']"#, close_string)]
    String,
    #[regex(br"[a-zA-Z_][a-zA-Z0-9_]*")]
    Word,
    #[regex(br"[-+*/%^!<>:]|==|!=|<=|>=|>>|&&|\|\|")]
    Operator,
    /// The operator `#`, or the start of a `#line` mark.
    #[token(b"#")]
    Hash,
    #[token(b"=")]
    Assign,
    #[token(b"(")]
    OpenParen,
    #[token(b")")]
    CloseParen,
    #[token(b"[")]
    OpenBracket,
    #[token(b"]")]
    CloseBracket,
    #[token(b"{")]
    OpenBrace,
    #[token(b"}")]
    CloseBrace,
    #[token(b",")]
    Comma,
    #[token(b";")]
    Semicolon,
    End,
}

fn close_string(lexer: &mut Lexer<Token>) -> bool {
    let length = string_length(&lexer.source()[lexer.span().start..]);
    lexer.bump(length.map_or(0, |length| length - 1));
    length.is_some()
}

/// The length of the string literal that `text` starts with, in which a doubled quote stands for
/// one. `None` if it never closes.
pub(crate) fn string_length(text: &[u8]) -> Option<usize> {
    let quote = *text.first()?;
    let mut end = 1;
    loop {
        end += text[end..].iter().position(|&byte| byte == quote)? + 1;
        if text.get(end) != Some(&quote) {
            return Some(end);
        }
        end += 1;
    }
}

/// The value of a whole string literal.
pub(crate) fn unquote(literal: &[u8]) -> Str {
    let mut text = Vec::with_capacity(literal.len());
    let mut bytes = literal[1..literal.len() - 1].iter();
    while let Some(&byte) = bytes.next() {
        text.push(byte);
        if byte == literal[0] {
            bytes.next();
        }
    }
    text.into()
}

/// The value of a [`Token::Number`].
pub(crate) fn number(literal: &[u8]) -> f32 {
    match literal {
        [b'$', digits @ ..] | [b'0', b'x' | b'X', digits @ ..] => {
            let digits = digits
                .iter()
                .filter_map(|&digit| char::from(digit).to_digit(16));
            digits.fold(0.0, |sum, digit| sum * 16.0 + f64::from(digit)) as f32
        }
        _ => String::from_utf8_lossy(literal).parse().unwrap_or(0.0),
    }
}

/// The length of the `#line N "path"` that `text` starts with, without the line feed.
pub(crate) fn line_mark_length(text: &[u8]) -> Option<usize> {
    let has_number = text
        .strip_prefix(b"#line ")?
        .trim_ascii_start()
        .first()?
        .is_ascii_digit();
    has_number.then(|| {
        text.iter()
            .position(|&byte| byte == b'\n')
            .unwrap_or(text.len())
    })
}
