//! Which layer gave each setting its value.

use ff_horror::{
    WarningKind, Warnings,
    settings::{LAYERS, PRESET_KEY, Record, Section, Setting, Shape},
};
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::Configured;

/// The layer of a setting that nothing has changed.
pub const DEFAULT_LAYER: &str = "default";

/// One setting, as the mod holds it.
#[derive(Clone, Serialize)]
pub struct ValueInForce {
    /// `soul`, `cbrn` or `director`.
    pub section: &'static str,
    /// Its key in the config.
    pub key: &'static str,
    /// As it was given; null for a default that is no number, flag or word.
    pub value: Json,
    /// One of [`LAYERS`], or `default`.
    pub layer: &'static str,
}

fn default_of(shape: &Shape) -> Json {
    match shape {
        Shape::Number(number) => json!(number.default),
        Shape::Flag(flag) => json!(flag),
        Shape::Text(text) => json!(text),
        Shape::Choice(words) => json!(words.first()),
        _ => Json::Null,
    }
}

impl<S: Section> Configured<S> {
    /// The last layer that has a usable value for the key, with that value.
    fn source_of(&self, key: &str) -> Option<(&'static str, &Json)> {
        let path = format!("{}.{key}", S::HEADING.variable());
        LAYERS
            .into_iter()
            .zip(&self.layers)
            .rev()
            .find_map(|(name, layer)| {
                let (_, value) = Record::entries(layer)?
                    .into_iter()
                    .rfind(|(other, _)| other.eq_ignore_ascii_case(key))?;
                let mut found = Warnings::default();
                S::read(&[json!({ key: value })], &mut found);
                let is_refused = found
                    .take(usize::MAX)
                    .iter()
                    .any(|it| it.kind == WarningKind::BadValue && it.path == path);
                (!is_refused && !value.is_null()).then_some((name, value))
            })
    }

    /// The value of a numeric setting, if this section has one with that key.
    pub fn number(&self, key: &str) -> Option<f64> {
        let setting = S::describe()
            .into_iter()
            .find(|setting| setting.key == key)?;
        let value = self
            .source_of(key)
            .map_or_else(|| default_of(&setting.shape), |(_, value)| value.clone());
        value.as_f64()
    }

    /// The preset, if one is chosen, and then every setting.
    pub(super) fn values(&self) -> Vec<ValueInForce>
    where
        S: PartialEq,
    {
        let row = |key, (layer, value): (&'static str, &Json)| ValueInForce {
            section: S::HEADING.name,
            key,
            value: value.clone(),
            layer,
        };
        let of_setting = |Setting { key, shape, .. }: Setting| {
            // CBA hands over every setting, whether or not anyone has changed it.
            let is_changed = |(layer, value): &(&str, &Json)| {
                *layer != LAYERS[0]
                    || S::read(&[json!({ key: value })], &mut Warnings::default()) != S::default()
            };
            let default = default_of(&shape);
            row(
                key,
                self.source_of(key)
                    .filter(is_changed)
                    .unwrap_or((DEFAULT_LAYER, &default)),
            )
        };
        let settings = S::describe()
            .into_iter()
            .filter(|setting| setting.key != PRESET_KEY);
        let preset = self
            .source_of(PRESET_KEY)
            .map(|source| row(PRESET_KEY, source));
        preset.into_iter().chain(settings.map(of_setting)).collect()
    }
}
