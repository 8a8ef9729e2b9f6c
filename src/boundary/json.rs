//! JSON whose numbers all fit the game's 32 bits.

use std::{borrow::Cow, io};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::ser::{CompactFormatter, Formatter, Serializer};

use super::{REPLY_BYTES, REQUEST_BYTES, WARNING_BYTES, fault::Fault};
use crate::{Warning, journal::Note};

/// A number with no exponent needs this many digits to pass `f32::MAX`.
const OVERFLOW_DIGITS: usize = 39;

pub(super) fn read<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    if text.len() > REQUEST_BYTES {
        return Err(Fault::TooLarge(text.len()));
    }
    Ok(serde_json::from_str(&clean_numbers(text)?)?)
}

/// Writes `5.0` and `1e+006` as whole numbers, since the game may spell a count or an id like that.
/// Refuses numbers past 32 bits: systems calculate in 64, where their products cannot overflow.
fn clean_numbers(text: &str) -> Result<Cow<'_, str>, Fault> {
    let bytes = text.as_bytes();
    let (mut cleaned, mut copied) = (String::new(), 0);
    let mut at = 0;
    while let Some(&first) = bytes.get(at) {
        let start = at;
        at += 1;
        if first == b'"' {
            while let Some(&byte) = bytes.get(at).filter(|byte| **byte != b'"') {
                at += if byte == b'\\' { 2 } else { 1 };
            }
            at += 1;
        } else if first.is_ascii_digit() {
            let mut has_exponent = false;
            while let Some(byte @ (b'0'..=b'9' | b'.' | b'e' | b'E' | b'+' | b'-')) = bytes.get(at)
            {
                has_exponent |= byte.is_ascii_alphabetic();
                at += 1;
            }
            let number = &text[start..at];
            let may_be_whole = number.ends_with('0') && number.contains('.');
            if !has_exponent && !may_be_whole && number.len() < OVERFLOW_DIGITS {
                continue;
            }
            // What is no number at all is left for the parser to name.
            let Ok(value) = number.parse::<f64>() else {
                continue;
            };
            if !(value as f32).is_finite() {
                return Err(Fault::NotFinite(number.into()));
            }
            if value.fract() == 0.0 && value <= f64::from(u32::MAX) {
                cleaned += &text[copied..start];
                cleaned += &value.to_string();
                copied = at;
            }
        }
    }
    Ok(match copied {
        0 => text.into(),
        _ => (cleaned + &text[copied..]).into(),
    })
}

/// Writes no more digits, and no larger number, than the game can hold.
struct GameNumbers;

impl Formatter for GameNumbers {
    fn write_f64<W: io::Write + ?Sized>(&mut self, out: &mut W, number: f64) -> io::Result<()> {
        CompactFormatter.write_f32(out, (number as f32).clamp(f32::MIN, f32::MAX))
    }
}

/// `warnings` is given the bytes that they may fill, and only once the reply is known to fit.
pub(super) fn write_reply(
    reply: &impl Serialize,
    notes: &[Note],
    warnings: impl FnOnce(usize) -> Vec<Warning>,
) -> Result<String, Fault> {
    let mut out = Vec::with_capacity(256);
    out.extend(br#"{"ok":"#);
    let start = out.len();
    reply.serialize(&mut Serializer::with_formatter(&mut out, GameNumbers))?;
    if out.len() - start > REPLY_BYTES {
        return Err(Fault::ReplyTooLarge(out.len() - start));
    }
    let warnings = warnings(WARNING_BYTES);
    if !warnings.is_empty() {
        out.extend(br#","warnings":"#);
        serde_json::to_writer(&mut out, &warnings)?;
    }
    if !notes.is_empty() {
        // As text, which the shim passes on unread.
        out.extend(br#","notes":"#);
        serde_json::to_writer(&mut out, &serde_json::to_string(notes)?)?;
    }
    out.push(b'}');
    Ok(String::from_utf8(out).expect("serde_json writes UTF-8"))
}
