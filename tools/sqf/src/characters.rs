//! Naming what word processors, web pages and editors leave in source text.

use crate::{ErrorKind, preprocess::needs_line_feeds};

/// What is wrong with the character that `text` starts with, if it is no ASCII.
pub fn foreign_character(text: &[u8]) -> Option<String> {
    let first = *text.first().filter(|byte| !byte.is_ascii())?;
    let decoded = text[..text.len().min(4)]
        .utf8_chunks()
        .next()?
        .valid()
        .chars()
        .next();
    // A byte that is no UTF-8 is from a Windows code page, all of which agree on these.
    let what = match (decoded, first) {
        (Some('“' | '”' | '„'), _) | (None, 0x84 | 0x93 | 0x94) => {
            "a curly quote; type a plain \" in its place"
        }
        (Some('‘' | '’'), _) | (None, 0x91 | 0x92) => {
            "a curly quote; type a plain ' in its place"
        }
        (Some('\u{a0}' | '\u{202f}'), _) | (None, 0xA0) => {
            "a no-break space; type a plain space in its place"
        }
        (Some('–' | '—' | '−'), _) | (None, 0x96 | 0x97) => {
            "a long dash; type a plain - in its place"
        }
        (Some('\u{feff}'), _) => "a byte order mark in the middle of the file; delete it",
        (Some('\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}'), _) => {
            "an invisible character; type the line again"
        }
        (Some(other), _) => {
            return Some(format!(
                "the character U+{:04X}, which may stand only in a string or comment",
                other as u32
            ));
        }
        (None, _) => "a character that may stand only in a string or comment",
    };
    Some(what.to_owned())
}

/// Whether the text has several lines, which all end in a carriage return and no line feed.
pub fn has_bare_carriage_returns(text: &[u8]) -> bool {
    let text = text.trim_ascii_end();
    !text.contains(&b'\n') && text.contains(&b'\r')
}

/// Why a whole file cannot be read as source text.
pub(crate) fn unreadable(text: &[u8]) -> Option<(ErrorKind, &'static str)> {
    match text {
        [0xFF, 0xFE, ..]
        | [0xFE, 0xFF, ..]
        | [1..=127, 0, 1..=127, 0, ..]
        | [0, 1..=127, 0, 1..=127, ..] => Some((
            ErrorKind::WideText,
            "the file is UTF-16, which the stage cannot read; save it as UTF-8",
        )),
        _ if has_bare_carriage_returns(text) && needs_line_feeds(text) => Some((
            ErrorKind::Encoding,
            "the lines end in a carriage return (CR) alone, so a comment or directive takes the rest of the file; save it with CRLF or LF line endings",
        )),
        _ => None,
    }
}
