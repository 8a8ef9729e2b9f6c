//! A group of settings, and the macro that declares one.

use serde_json::Value as Json;

use super::{Record, Shape};
use crate::Warnings;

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
}

pub trait Section: Default {
    const HEADING: Heading;

    fn describe() -> Vec<Setting>;

    /// Takes over every good value of one layer.
    fn apply(&mut self, layer: &mut Record);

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
/// above it is the description that users read.
#[macro_export]
macro_rules! settings {
    (
        $(#[$meta:meta])*
        pub struct $name:ident for $heading:expr;
        $($(#[doc = $doc:literal])+ $field:ident: $type:ty = $key:literal, $title:literal, $kind:expr;)+
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name {
            $($(#[doc = $doc])+ pub $field: $type,)+
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $crate::settings::Kind::initial(&$kind),)+ }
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
                },)+]
            }

            fn apply(&mut self, layer: &mut $crate::settings::Record) {
                $(if let Some(value) = layer.optional($key, &$kind) {
                    self.$field = value;
                })+
            }
        }
    };
}
