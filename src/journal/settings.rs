//! Lays a section's layers over its defaults, to give the one value of each key that is in force.

use serde_json::{Map, Value as Json, json};

use crate::{
    Warnings,
    settings::{Record, Section, Shape},
};

/// Reading the result as the only layer gives the same settings as reading `layers`.
pub(super) fn values_in_force<S: Section + PartialEq>(layers: &[Json]) -> Map<String, Json> {
    let settings = S::describe();
    let defaults = settings
        .iter()
        .filter_map(|setting| Some((setting.key.to_owned(), default_of(&setting.shape)?)));
    let mut values: Map<_, _> = defaults.collect();
    for (name, value) in layers.iter().filter_map(Record::entries).flatten() {
        let mut keys = settings.iter().map(|setting| setting.key);
        let Some(key) = keys.find(|key| key.eq_ignore_ascii_case(name.trim())) else {
            continue;
        };
        // A list with one bad entry gives a warning, and is still taken.
        let warnings = &mut Warnings::default();
        let read = S::read(&[json!({ key: value })], warnings);
        if !value.is_null() && (warnings.take(usize::MAX).is_empty() || read != S::default()) {
            values.insert(key.into(), value.clone());
        }
    }
    values
}

/// Defaults are written too, since a later release may have others.
fn default_of(shape: &Shape) -> Option<Json> {
    Some(match shape {
        Shape::Number(number) => json!(number.default),
        Shape::Flag(flag) => json!(flag),
        Shape::Text(text) => json!(text),
        Shape::Choice(words) => json!(words[0]),
        Shape::Names(names) => json!(names),
        Shape::Sides(sides) => json!(sides),
        _ => return None,
    })
}
