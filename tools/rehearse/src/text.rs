//! Wording that findings and explanations share.

/// Users' text must neither flood a terminal nor steer it.
pub fn printable(text: &str, most: usize) -> String {
    let mut characters = text
        .trim()
        .chars()
        .map(|c| if c.is_control() { ' ' } else { c });
    let mut line: String = characters.by_ref().take(most).collect();
    if characters.next().is_some() {
        line.push_str("...");
    }
    line
}

/// "1 error", "2 errors".
pub fn counted(count: usize, word: &str) -> String {
    format!("{count} {word}{}", if count == 1 { "" } else { "s" })
}
