//! Reads a HashMap as users write it: with keys in any case, or as an array of pairs.

use serde_json::Value as Json;

use super::{Kind, Shape};
use crate::{WarningKind, Warnings};

/// The shim sends what JSON cannot hold as `{"$type": typeName}`, and an object or marker with
/// `"$slot"` too: the index of its position in each request.
pub(super) const TYPE_KEY: &str = "$type";
const SLOT_KEY: &str = "$slot";

/// The slot, if this value stands for an object or a marker.
pub fn slot(value: &Json) -> Option<usize> {
    value.get(SLOT_KEY)?.as_u64()?.try_into().ok()
}

/// A value as a warning shows it.
pub fn describe(value: &Json) -> String {
    const SHOWN: usize = 60;
    match value.get(TYPE_KEY).and_then(Json::as_str) {
        Some(name) => format!("a value of type {name}"),
        None => value.to_string().chars().take(SHOWN).collect(),
    }
}

/// The candidate that a mistyped word is closest to, whatever the letter case.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // The comparison is slow for long words, and their start is enough.
    const COMPARED: usize = 100;
    let word = word
        .chars()
        .take(COMPARED)
        .collect::<String>()
        .to_lowercase();
    let distance = |candidate: &&str| strsim::osa_distance(&word, &candidate.to_lowercase());
    candidates.into_iter().min_by_key(distance)
}

/// A HashMap that is being read, key by key.
pub struct Record<'a> {
    path: &'a str,
    entries: Vec<(&'a str, &'a Json)>,
    known: Vec<&'static str>,
    warnings: &'a mut Warnings,
}

impl<'a> Record<'a> {
    /// Hands the keys to `read`, then warns of each that it did not ask for. `path` names the
    /// record in warnings.
    pub fn read<T>(
        value: &'a Json,
        path: &'a str,
        warnings: &'a mut Warnings,
        read: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let Some(entries) = Self::entries(value) else {
            let got = describe(value);
            warnings.add(
                WarningKind::BadValue,
                path,
                format!("expected a HashMap or an array of [key, value] pairs, got {got}"),
            );
            return None;
        };
        let mut record = Self {
            path,
            entries,
            known: Vec::new(),
            warnings,
        };
        let result = read(&mut record);
        record.warn_of_unknown_keys();
        result
    }

    /// For a HashMap whose keys the user chooses.
    pub fn entries(value: &Json) -> Option<Vec<(&str, &Json)>> {
        match value {
            Json::Object(map) if !map.contains_key(TYPE_KEY) => {
                Some(map.iter().map(|(key, item)| (key.as_str(), item)).collect())
            }
            Json::Array(pairs) => pairs.iter().map(pair).collect(),
            _ => None,
        }
    }

    /// `None` if the key is absent or nil, and with a warning if its value is wrong.
    pub fn optional<K: Kind>(&mut self, key: &'static str, kind: &K) -> Option<K::Value> {
        self.known.push(key);
        let value = self.find(key)?;
        let path = format!("{}.{key}", self.path);
        let result = kind.read(value, &path, self.warnings);
        if result.is_none() {
            let shape = kind.shape();
            let mut text = format!("expected {}, got {}", shape.expected(), describe(value));
            if let (Shape::Choice(words), Some(given)) = (shape, value.as_str()) {
                text.extend(
                    nearest(given, words).map(|word| format!("; the nearest is \"{word}\"")),
                );
            }
            self.warnings.add(WarningKind::BadValue, &path, text);
        }
        result
    }

    /// Like [`Self::optional`], with a warning for an absent key too. Read every key before giving
    /// up on the record, or the others count as unknown.
    pub fn required<K: Kind>(&mut self, key: &'static str, kind: &K) -> Option<K::Value> {
        if self.find(key).is_none() {
            let expected = kind.shape().expected();
            self.warn(&format!("{key} is missing; expected {expected}"));
        }
        self.optional(key, kind)
    }

    /// Warns of a bad value in the record as a whole.
    pub fn warn(&mut self, text: &str) {
        self.warnings.add(WarningKind::BadValue, self.path, text);
    }

    fn find(&self, key: &str) -> Option<&'a Json> {
        let mut entries = self.entries.iter();
        let (_, value) = entries.rfind(|(name, _)| name.eq_ignore_ascii_case(key))?;
        Some(*value).filter(|value| !value.is_null())
    }

    fn warn_of_unknown_keys(&mut self) {
        // Finding the nearest key is slow, and only so many warnings are given out.
        const MOST: usize = 50;
        let is_known = |name: &str| self.known.iter().any(|key| key.eq_ignore_ascii_case(name));
        let unknown = self.entries.iter().filter(|(name, _)| !is_known(name));
        for (name, _) in unknown.take(MOST) {
            let name: String = name.chars().take(MOST).collect();
            let nearest = nearest(&name, self.known.iter().copied()).unwrap_or_default();
            let text = format!("unknown key \"{name}\"; the nearest known key is \"{nearest}\"");
            self.warnings.add(WarningKind::UnknownKey, self.path, text);
        }
    }
}

fn pair(value: &Json) -> Option<(&str, &Json)> {
    match value.as_array()?.as_slice() {
        [Json::String(key), item] => Some((key, item)),
        _ => None,
    }
}
