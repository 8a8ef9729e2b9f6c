//! Lines, words, strings and comments, as the preprocessor sees them.

pub(super) fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

pub(super) fn leading_word(text: &[u8]) -> &[u8] {
    &text[..text.iter().take_while(|&&byte| is_word_byte(byte)).count()]
}

pub(super) fn macro_name(text: &[u8]) -> Result<&[u8], String> {
    match leading_word(text) {
        [] | [b'0'..=b'9', ..] => Err("expected a macro's name".into()),
        name => Ok(name),
    }
}

pub(super) fn line_feeds(text: &[u8]) -> u32 {
    text.iter().filter(|&&byte| byte == b'\n').count() as u32
}

/// The length of the double-quoted string that `text` starts with; all of it if none closes.
pub(super) fn string_length(text: &[u8]) -> usize {
    text[1..]
        .iter()
        .position(|&byte| byte == b'"')
        .map_or(text.len(), |inside| inside + 2)
}

/// The word after the `#` that starts this line. A `#` before a number, bracket or local variable
/// is the select operator on a line of its own.
pub(super) fn directive_name(line: &[u8]) -> Option<&str> {
    let skip_blanks = |text: &[u8]| {
        text.iter()
            .take_while(|byte| matches!(byte, b' ' | b'\t'))
            .count()
    };
    let rest = line[skip_blanks(line)..].strip_prefix(b"#")?;
    let name = leading_word(&rest[skip_blanks(rest)..]);
    str::from_utf8(name)
        .ok()
        .filter(|name| name.starts_with(|first: char| first.is_ascii_alphabetic()))
}

/// The length of the first line with its line feed, and of those that backslashes join to it.
pub(super) fn continued_line_length(text: &[u8]) -> usize {
    let end =
        (0..text.len()).find(|&index| text[index] == b'\n' && !text[..index].ends_with(b"\\"));
    end.map_or(text.len(), |end| end + 1)
}

pub(super) fn join_lines(text: &[u8]) -> Vec<u8> {
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    lines
        .flat_map(|line| line.strip_suffix(b"\\\n").unwrap_or(line))
        .copied()
        .collect()
}

/// Whether a text whose lines end in a carriage return alone would mean more with line feeds.
pub(crate) fn needs_line_feeds(text: &[u8]) -> bool {
    let fed: Vec<_> = text
        .iter()
        .map(|&byte| if byte == b'\r' { b'\n' } else { byte })
        .collect();
    let code = |text: &[u8]| strip_comments(text).0;
    let size = |code: &[u8]| {
        code.iter()
            .filter(|byte| !byte.is_ascii_whitespace())
            .count()
    };
    let whole = code(&fed);
    size(&whole) != size(&code(text))
        || whole
            .split(|&byte| byte == b'\n')
            .any(|line| directive_name(line).is_some())
}

/// Removes comments and carriage returns, and keeps every line feed. A comment that never closes
/// takes the rest, and its line is returned.
pub(super) fn strip_comments(source: &[u8]) -> (Vec<u8>, Option<u32>) {
    let source: Vec<u8> = source
        .iter()
        .copied()
        .filter(|&byte| byte != b'\r')
        .collect();
    let mut clean = Vec::with_capacity(source.len());
    let mut rest = &source[..];
    let mut in_directive = directive_name(rest).is_some();
    let mut in_string = false;
    while let Some(&byte) = rest.first() {
        let length = match rest {
            [b'/', b'/', ..] if !in_string => {
                rest.iter().take_while(|&&byte| byte != b'\n').count()
            }
            [b'/', b'*', inside @ ..] if !in_string => {
                let Some(end) = inside.windows(2).position(|pair| pair == b"*/") else {
                    let line = line_feeds(&clean) + 1;
                    return (clean, Some(line));
                };
                let line_end: &[u8] = if in_directive { b"\\\n" } else { b"\n" };
                clean.extend(line_end.repeat(line_feeds(&inside[..end]) as usize));
                end + 4
            }
            _ => {
                in_string ^= byte == b'"';
                if byte == b'\n' && !clean.ends_with(b"\\") {
                    // A string may span lines, but not past the end of a directive.
                    in_string &= !in_directive;
                    in_directive = !in_string && directive_name(&rest[1..]).is_some();
                }
                clean.push(byte);
                1
            }
        };
        rest = &rest[length..];
    }
    (clean, None)
}
