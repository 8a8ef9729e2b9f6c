//! JSON whose numbers all fit the game's 32 bits.

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::ser::{CompactFormatter, Formatter, Serializer};

use super::{REPLY_BYTES, REQUEST_BYTES, WARNING_BYTES, fault::Fault};

/// A number with no exponent needs this many digits to pass `f32::MAX`.
const OVERFLOW_DIGITS: usize = 39;

pub(super) fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Fault> {
    if text.len() > REQUEST_BYTES {
        return Err(Fault::TooLarge(text.len()));
    }
    let request = serde_json::from_str(text)?;
    refuse_huge_numbers(text)?;
    Ok(request)
}

/// Systems calculate in 64 bits, where products of 32-bit numbers cannot overflow.
fn refuse_huge_numbers(text: &str) -> Result<(), Fault> {
    let bytes = text.as_bytes();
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
            if (has_exponent || number.len() >= OVERFLOW_DIGITS)
                && !number.parse().is_ok_and(f32::is_finite)
            {
                return Err(Fault::NotFinite(number.into()));
            }
        }
    }
    Ok(())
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
    warnings: impl FnOnce(usize) -> Vec<String>,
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
        // They go in front, so that the shim knows a plain reply by how it starts.
        let head = format!(r#"{{"warnings":{},"#, serde_json::to_string(&warnings)?);
        out.splice(..1, head.bytes());
    }
    out.push(b'}');
    Ok(String::from_utf8(out).expect("serde_json writes UTF-8"))
}
