//! A group of settings, and the macro that declares one.

use serde_json::Value as Json;

use super::{Choice, Record, Shape};
use crate::Warnings;

/// Where settings come from, in the order in which the shim sends them. A later one wins.
pub const LAYERS: [&str; 6] = ["cba", "preset", "module", "mission", "live", "override"];

/// Every section has this key. It is no CBA setting, since a preset wins over those.
pub const PRESET_KEY: &str = "preset";

/// A set of values that a mission chooses as a whole. The shim sends them as a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// The defaults.
    Classic,
    /// The values that settings declare with `night`.
    Night,
}

impl Preset {
    /// The words for it.
    pub const CHOICE: Choice<Self> = Choice(&[("classic", Self::Classic), ("night", Self::Night)]);
}

/// The names that a section goes by.
#[derive(Clone, Copy, Debug)]
pub struct Heading {
    /// In the shim's calls.
    pub name: &'static str,
    pub title: &'static str,
    /// Starts the name of each CBA setting, and of the mission's `config` variable.
    pub prefix: &'static str,
}

impl Heading {
    pub fn variable(&self) -> String {
        format!("{}config", self.prefix)
    }
}

/// One setting, for documents and generated code.
#[derive(Clone, Debug)]
pub struct Setting {
    pub key: &'static str,
    pub title: &'static str,
    pub description: String,
    pub shape: Shape,
    /// Each player chooses it, and a server cannot force it.
    pub is_personal: bool,
    /// Its value under the night preset, if that sets it.
    pub night: Option<Json>,
}

pub trait Section: Default {
    const HEADING: Heading;

    fn describe() -> Vec<Setting>;

    /// Takes over every good value of one layer.
    fn apply(&mut self, layer: &mut Record);

    /// The layer that the night preset adds.
    fn night_layer() -> Json {
        let settings = Self::describe().into_iter();
        settings
            .filter_map(|setting| Some((setting.key, setting.night?)))
            .collect()
    }

    /// Later layers win. A wrong value leaves what the layers before it gave.
    fn read(layers: &[Json], warnings: &mut Warnings) -> Self {
        let mut settings = Self::default();
        for layer in layers {
            Record::read(layer, &Self::HEADING.variable(), warnings, |record| {
                settings.apply(record);
                Some(())
            });
        }
        settings
    }
}

/// Declares a [`Section`]. Each line is `field: Type = "key", "Title", kind;`, and the comment
/// above it is the description that users read. `kind, night value;` also gives its value under the
/// night preset.
#[macro_export]
macro_rules! settings {
    (
        $(#[$meta:meta])*
        pub struct $name:ident for $heading:expr;
        $($(#[doc = $doc:literal])+ $field:ident: $type:ty = $key:literal, $title:literal, $kind:expr $(, night $night:expr)?;)+
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name {
            $($(#[doc = $doc])+ pub $field: $type,)+
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $crate::settings::Kind::initial(&$kind).into(),)+ }
            }
        }

        impl $crate::settings::Section for $name {
            const HEADING: $crate::settings::Heading = $heading;

            fn describe() -> Vec<$crate::settings::Setting> {
                vec![$($crate::settings::Setting {
                    key: $key,
                    title: $title,
                    description: concat!($($doc),+).trim().to_owned(),
                    shape: $crate::settings::Kind::shape(&$kind),
                    is_personal: $crate::settings::Kind::is_personal(&$kind),
                    night: None$(.or(Some($night.into())))?,
                },)+]
            }

            fn apply(&mut self, layer: &mut $crate::settings::Record) {
                $(if let Some(value) = layer.optional($key, &$kind) {
                    self.$field = value.into();
                })+
            }
        }
    };
}
