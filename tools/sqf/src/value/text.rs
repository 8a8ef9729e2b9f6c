use std::rc::Rc;

/// Structured text. It keeps its markup.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(Rc<str>);

const ENTITIES: [(&str, char); 6] = [
    ("&amp;", '&'),
    ("&lt;", '<'),
    ("&gt;", '>'),
    ("&quot;", '"'),
    ("&apos;", '\''),
    ("&nbsp;", '\u{a0}'),
];

impl Text {
    /// As `parseText`: tags and entities count.
    pub fn from_markup(markup: &str) -> Self {
        crate::limits::charge(markup.len() / 16);
        Self(markup.into())
    }

    /// As `text`: every character stands for itself.
    pub fn from_plain(text: &str) -> Self {
        crate::limits::charge(text.len() / 4);
        Self::from_markup(
            &text
                .replace('&', "&amp;")
                .replace('<', "&lt;")
                .replace('>', "&gt;"),
        )
    }

    pub fn markup(&self) -> &str {
        &self.0
    }

    /// What a reader sees: no tags, entities decoded, and a line feed for `<br/>`.
    pub fn plain(&self) -> String {
        let mut plain = String::new();
        let mut rest = self.markup();
        while let Some(start) = rest.find(['<', '&']) {
            plain.push_str(&rest[..start]);
            rest = &rest[start..];
            if let Some(opened) = rest.strip_prefix('<') {
                // A tag that never closes swallows the rest.
                let (tag, after) = opened.split_once('>').unwrap_or_default();
                if tag.trim_end_matches(['/', ' ']).eq_ignore_ascii_case("br") {
                    plain.push('\n');
                }
                rest = after;
            } else {
                let (character, length) = entity(rest).unwrap_or(('&', 1));
                plain.push(character);
                rest = &rest[length..];
            }
        }
        plain + rest
    }
}

/// The character that `text` starts by naming, and the length of the name.
fn entity(text: &str) -> Option<(char, usize)> {
    if let Some((name, character)) = ENTITIES.iter().find(|(name, _)| text.starts_with(name)) {
        return Some((*character, name.len()));
    }
    let end = text.bytes().take(12).position(|byte| byte == b';')?;
    let number = text[..end].strip_prefix("&#")?;
    let code = match number.strip_prefix(['x', 'X']) {
        Some(hex) => u32::from_str_radix(hex, 16),
        None => number.parse(),
    };
    Some((char::from_u32(code.ok()?)?, end + 1))
}
