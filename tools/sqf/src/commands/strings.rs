//! Strings. They count bytes, unless `forceUnicode` makes them count characters.

use super::arrays::{index_or_missing, insertion_point, part};
use crate::{
    Code, Commands, Str, limits,
    vm::{Unicode, Vm},
};

const WHITESPACE: &str = " \t\r\n";
const LAST_ANSI: char = '\u{ff}';

pub(super) fn register(table: &mut Commands) {
    table.vm1("forceUnicode", |vm, mode: i32| {
        vm.fiber.unicode = match mode {
            0 => Unicode::On,
            1 => Unicode::Once,
            _ => Unicode::Off,
        };
    });
    table.vm0("endl", |_| "\r\n");
    table.pure2("+", |a: Str, b: Str| join(&[a.bytes(), b.bytes()]));
    table.vm1("count", |vm, text: Str| Unit::of(vm).count(text.bytes()));
    table.vm2(
        "select",
        |vm, text: Str, (start, length): (i64, Option<i64>)| {
            let unit = Unit::of(vm);
            let range = part(unit.count(text.bytes()), start, length);
            let offset = |index| unit.offset(text.bytes(), index);
            Str::from(&text.bytes()[offset(range.start)..offset(range.end)])
        },
    );
    table.vm2("find", |vm, text: Str, needle: Str| {
        index_or_missing(find(vm, &text, &needle, 0))
    });
    table.vm2("find", |vm, text: Str, (needle, start): (Str, usize)| {
        index_or_missing(find(vm, &text, &needle, start))
    });
    table.vm2("in", |vm, needle: Str, text: Str| {
        find(vm, &text, &needle, 0).is_some()
    });
    table.vm2("insert", |vm, text: Str, (index, more): (i64, Str)| {
        let (unit, text) = (Unit::of(vm), text.bytes());
        let at = unit.offset(text, insertion_point(unit.count(text), index));
        join(&[&text[..at], more.bytes(), &text[at..]])
    });
    table.vm1("reverse", |vm, text: Str| {
        let mut pieces = Unit::of(vm).split(text.bytes());
        pieces.reverse();
        join(&pieces)
    });
    table.vm2("splitString", split);
    table.vm1("trim", |vm, text: Str| {
        trim(vm, text, (WHITESPACE.into(), 0))
    });
    table.vm2("trim", trim);

    table.pure1("toLower", |text: Str| {
        recase(&text, char::MAX, char::to_lowercase)
    });
    table.pure1("toUpper", |text: Str| {
        recase(&text, char::MAX, char::to_uppercase)
    });
    table.pure1("toLowerANSI", |text: Str| {
        recase(&text, LAST_ANSI, char::to_lowercase)
    });
    table.pure1("toUpperANSI", |text: Str| {
        recase(&text, LAST_ANSI, char::to_uppercase)
    });
    table.pure1("toArray", |text: String| {
        text.chars().map(u32::from).collect::<Vec<_>>()
    });
    table.pure1("toString", |code: Code| Str::from(code.source()));
    table.pure1("toString", |codes: Vec<u32>| {
        let before_nul = codes.into_iter().take_while(|code| *code != 0);
        before_nul.filter_map(char::from_u32).collect::<String>()
    });
}

/// What a position in a string counts.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unit {
    Byte,
    Character,
}

impl Unit {
    /// Uses up a `forceUnicode 1`.
    pub fn of(vm: &mut Vm) -> Self {
        match vm.fiber.unicode {
            Unicode::Off => return Self::Byte,
            Unicode::Once => vm.fiber.unicode = Unicode::Off,
            Unicode::On => {}
        }
        Self::Character
    }

    fn split(self, text: &[u8]) -> Vec<&[u8]> {
        limits::charge(text.len() / 4);
        let continues = |_: &u8, next: &u8| self == Self::Character && next & 0xC0 == 0x80;
        text.chunk_by(continues).collect()
    }

    pub fn count(self, text: &[u8]) -> usize {
        match self {
            Self::Byte => text.len(),
            Self::Character => {
                limits::charge(text.len() / 2);
                text.chunk_by(|_, next| next & 0xC0 == 0x80).count()
            }
        }
    }

    /// The byte at which the unit with this index starts.
    pub fn offset(self, text: &[u8], index: usize) -> usize {
        match self {
            Self::Byte => index.min(text.len()),
            Self::Character => {
                let pieces = self.split(text);
                pieces.iter().take(index).map(|piece| piece.len()).sum()
            }
        }
    }
}

/// Changes the characters up to `last` one for one, so `ß` does not become `SS`.
fn recase<I: ExactSizeIterator<Item = char>>(
    text: &Str,
    last: char,
    change: impl Fn(char) -> I,
) -> Str {
    limits::charge(text.len() / 4);
    let mut out = Vec::with_capacity(text.len());
    for chunk in text.bytes().utf8_chunks() {
        for old in chunk.valid().chars() {
            let mut changed = change(old);
            let new = changed
                .next()
                .filter(|new| changed.len() == 0 && old.max(*new) <= last);
            out.extend_from_slice(new.unwrap_or(old).encode_utf8(&mut [0; 4]).as_bytes());
        }
        out.extend_from_slice(chunk.invalid());
    }
    out.into()
}

fn join(pieces: &[&[u8]]) -> Result<Str, String> {
    limits::check_string(pieces.iter().map(|piece| piece.len()).sum())?;
    Ok(pieces.concat().into())
}

fn find(vm: &mut Vm, text: &Str, needle: &Str, start: usize) -> Option<usize> {
    let (unit, text) = (Unit::of(vm), text.bytes());
    limits::charge(text.len() / 16);
    let skipped = unit.offset(text, start);
    let found = memchr::memmem::find(&text[skipped..], needle.bytes())?;
    Some(unit.count(&text[..skipped + found]))
}

fn split(vm: &mut Vm, text: Str, delimiters: Str) -> Vec<Str> {
    let unit = Unit::of(vm);
    let pieces = unit.split(text.bytes());
    if delimiters.is_empty() {
        return pieces.into_iter().map(Str::from).collect();
    }
    let delimiters = set_of(unit, &delimiters);
    let tokens = pieces.split(|piece| delimiters.contains(piece));
    let tokens = tokens.filter(|token| !token.is_empty());
    tokens.map(|token| token.concat().into()).collect()
}

fn set_of(unit: Unit, characters: &Str) -> rustc_hash::FxHashSet<&[u8]> {
    unit.split(characters.bytes()).into_iter().collect()
}

/// `ends` is 0 for both, 1 for the left and 2 for the right.
fn trim(vm: &mut Vm, text: Str, (characters, ends): (Str, u32)) -> Result<Str, String> {
    let unit = Unit::of(vm);
    let (pieces, unwanted) = (unit.split(text.bytes()), set_of(unit, &characters));
    let mut kept = pieces.as_slice();
    while let [first, rest @ ..] = kept
        && ends != 2
        && unwanted.contains(first)
    {
        kept = rest;
    }
    while let [rest @ .., last] = kept
        && ends != 1
        && unwanted.contains(last)
    {
        kept = rest;
    }
    join(kept)
}
