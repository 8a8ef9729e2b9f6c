//! Wording that findings and explanations share.

/// Users' text must neither flood a terminal nor steer it.
pub fn printable(text: &str, most: usize) -> String {
    let mut characters = text.trim().chars().map(|c| if steers(c) { ' ' } else { c });
    let mut line: String = characters.by_ref().take(most).collect();
    if characters.next().is_some() {
        line.push_str("...");
    }
    line
}

/// A control character, or one that turns the direction of the rest of the line.
fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// "1 error", "2 errors".
pub fn counted(count: usize, word: &str) -> String {
    format!("{count} {word}{}", if count == 1 { "" } else { "s" })
}
