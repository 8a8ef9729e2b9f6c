//! From strings to numbers and simple arrays.

use logos::Logos;

use crate::{Commands, Value, limits};

pub(super) fn register(table: &mut Commands) {
    table.pure1("parseNumber", |flag: bool| u32::from(flag));
    table.pure1("parseNumber", |text: String| {
        // It reads as far as the text is a number.
        match Token::lexer(&text).next() {
            Some(Ok(Token::Number(number))) => number,
            _ => 0.0,
        }
    });
    table.pure1("parseSimpleArray", |text: String| simple_array(&text));
}

#[derive(Logos)]
#[logos(skip r"[ \t\r\n]+")]
enum Token {
    #[token("[")]
    Open,
    #[token("]")]
    Close,
    #[token(",")]
    Comma,
    #[regex(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?", |lexer| lexer.slice().parse().ok())]
    Number(f32),
    #[regex(r#""([^"]|"")*""#, |lexer| unquote(lexer.slice()))]
    #[regex(r"'([^']|'')*'", |lexer| unquote(lexer.slice()))]
    String(String),
    #[regex("(?i)true", |_| true)]
    #[regex("(?i)false", |_| false)]
    Bool(bool),
    #[regex("(?i)nil|null|<null>|any")]
    Nil,
}

fn unquote(quoted: &str) -> String {
    let quote = &quoted[..1];
    quoted[1..quoted.len() - 1].replace(&quote.repeat(2), quote)
}

fn simple_array(text: &str) -> Result<Value, String> {
    let mut tokens = Token::lexer(text);
    let mut open: Vec<Vec<Value>> = Vec::new();
    let mut wants_value = true;
    while let Some(Ok(token)) = tokens.next() {
        let is_empty = open.last().is_some_and(Vec::is_empty);
        let value = match token {
            Token::Open if wants_value && open.len() < limits::VALUE_NESTING => {
                open.push(Vec::new());
                continue;
            }
            Token::Comma if !wants_value => {
                wants_value = true;
                continue;
            }
            Token::Close if !wants_value || is_empty => open.pop().into(),
            Token::Number(number) if wants_value => number.into(),
            Token::String(text) if wants_value => text.into(),
            Token::Bool(flag) if wants_value => flag.into(),
            Token::Nil if wants_value => Value::Nil,
            _ => break,
        };
        wants_value = false;
        match open.last_mut() {
            Some(items) => items.push(value),
            None if matches!(value, Value::Array(_)) && tokens.next().is_none() => {
                return Ok(value);
            }
            None => break,
        }
    }
    let at = tokens.span().start;
    Err(format!("the text is not a simple array at byte {at}"))
}
