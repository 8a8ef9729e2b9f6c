//! Interned names that ignore letter case.

use std::{cell::RefCell, fmt};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Name(u32);

/// The names that the VM sets itself, in the order of the constants on [`Name`].
const BUILT_IN: [&str; 7] = [
    "_this",
    "_x",
    "_y",
    "_foreachindex",
    "_exception",
    "_thisscript",
    "_self",
];

thread_local! {
    static NAMES: RefCell<IndexSet<Box<[u8]>, FxBuildHasher>> =
        RefCell::new(BUILT_IN.iter().map(|name| name.as_bytes().into()).collect());
}

fn with_lower_case<T>(text: &[u8], apply: impl FnOnce(&[u8]) -> T) -> T {
    match [0; 64].get_mut(..text.len()) {
        Some(buffer) => {
            buffer.copy_from_slice(text);
            buffer.make_ascii_lowercase();
            apply(buffer)
        }
        None => {
            crate::limits::charge(text.len() / 16);
            apply(&text.to_ascii_lowercase())
        }
    }
}

impl Name {
    pub const THIS: Self = Self(0);
    pub const X: Self = Self(1);
    pub const Y: Self = Self(2);
    pub const FOR_EACH_INDEX: Self = Self(3);
    pub const EXCEPTION: Self = Self(4);
    pub const THIS_SCRIPT: Self = Self(5);
    pub const SELF: Self = Self(6);

    pub fn new(text: impl AsRef<[u8]>) -> Self {
        let text = text.as_ref();
        Self::find(text).unwrap_or_else(|| {
            let lower = text.to_ascii_lowercase().into();
            Self(NAMES.with_borrow_mut(|names| names.insert_full(lower).0 as u32))
        })
    }

    /// Looks a name up without keeping it, for reads.
    pub fn find(text: impl AsRef<[u8]>) -> Option<Self> {
        with_lower_case(text.as_ref(), |lower| {
            NAMES.with_borrow(|names| names.get_index_of(lower))
        })
        .map(|index| Self(index as u32))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        NAMES.with_borrow(|names| out.write_str(&String::from_utf8_lossy(&names[self.0 as usize])))
    }
}

/// The candidate that `word` is most likely a misspelling of.
pub(crate) fn nearest(word: &str, candidates: impl Iterator<Item = String>) -> Option<String> {
    let word = word.to_ascii_lowercase();
    let allowed = (word.len() / 3).min(3);
    candidates
        .filter(|name| name.len().abs_diff(word.len()) <= allowed)
        .map(|name| {
            (
                strsim::osa_distance(&word, &name.to_ascii_lowercase()),
                name,
            )
        })
        .filter(|(distance, _)| (1..=allowed).contains(distance))
        .min()
        .map(|(_, name)| name)
}
