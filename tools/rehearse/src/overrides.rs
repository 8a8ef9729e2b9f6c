//! `--set SECTION.KEY=VALUE`: settings that win over the mission's own.

use std::str::FromStr;

use anyhow::{Context, bail, ensure};
use ff_horror::{
    Warnings,
    settings::{CbrnSettings, DirectorSettings, Section, SoulSettings, nearest, sections},
};
use ff_stage::{Addon, Inspector, Mission, Outcome, Watcher};
use serde_json::Value as Json;

use crate::{Rehearsal, content::Files, shim::Shim};

/// One setting, with the section and key spelt as the mod spells them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Override {
    /// `soul`, `cbrn` or `director`.
    pub section: &'static str,
    /// A key of that section.
    pub key: &'static str,
    /// As an SQF expression.
    pub value: String,
}

impl FromStr for Override {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        const FORM: &str = "expected SECTION.KEY=VALUE, such as director.combatEnter=60";
        let (name, value) = text.split_once('=').context(FORM)?;
        let (section, key) = name.split_once('.').context(FORM)?;

        let sections = sections();
        let names = sections.iter().map(|(heading, _)| heading.name);
        let section = find("section", section, names)?;
        let settings = sections
            .iter()
            .filter(|(heading, _)| heading.name == section);
        let keys = settings
            .flat_map(|(_, settings)| settings)
            .map(|setting| setting.key);
        let key = find("key", key, keys)?;

        let value = value.trim();
        ensure!(!value.is_empty(), "{section}.{key} has no value");
        let is_word = value.starts_with(char::is_alphabetic)
            && value
                .chars()
                .all(|letter| letter.is_alphanumeric() || letter == '_');
        let is_flag = ["true", "false"].contains(&&*value.to_lowercase());
        let value = if is_word && !is_flag {
            format!("\"{value}\"")
        } else {
            value.into()
        };
        Ok(Self {
            section,
            key,
            value,
        })
    }
}

fn find(
    what: &str,
    word: &str,
    known: impl Iterator<Item = &'static str>,
) -> anyhow::Result<&'static str> {
    let word = word.trim();
    match nearest(word, known).unwrap_or_default() {
        found if found.eq_ignore_ascii_case(word) => Ok(found),
        found => bail!("unknown {what} {word:?}; the nearest is {found:?}"),
    }
}

impl Override {
    /// The value as the library gets it. An error if it is no SQF, or the setting does not take it.
    pub fn evaluate(&self) -> anyhow::Result<Json> {
        let Self {
            section,
            key,
            value,
        } = self;
        let given = self
            .run()
            .with_context(|| format!("--set {section}.{key}: cannot read {value:?}"))?;
        ensure!(
            !given.is_null(),
            "--set {section}.{key}: {value:?} gives no value"
        );

        let layers = [Json::from_iter([(*key, given.clone())])];
        let warnings = &mut Warnings::default();
        match *section {
            name if name == SoulSettings::HEADING.name => {
                drop(SoulSettings::read(&layers, warnings))
            }
            name if name == CbrnSettings::HEADING.name => {
                drop(CbrnSettings::read(&layers, warnings))
            }
            _ => drop(DirectorSettings::read(&layers, warnings)),
        }
        match warnings.take(usize::MAX).first() {
            // A path starts with the mission's variable, which is not where this value stands.
            Some(warning) => {
                let (_, inside) = warning.path.split_once('.').unwrap_or(("", key));
                bail!("--set {section}.{inside}: {}", warning.text)
            }
            None => Ok(given),
        }
    }

    /// Works the expression out on a server with no mission.
    fn run(&self) -> anyhow::Result<Json> {
        struct Evaluator<'a>(&'a str, anyhow::Result<Json>);

        impl Watcher for Evaluator<'_> {
            fn end(&mut self, game: &mut Inspector, _: &Outcome) {
                let mut shim = Shim::on(None);
                let encoded = shim.encode(game, self.0);
                self.1 = match shim.errors.first() {
                    Some(error) => Err(anyhow::anyhow!("{}", error.message)),
                    None => Ok(encoded.unwrap_or_default()),
                };
            }
        }

        let mut rehearsal = Rehearsal::new(Mission::new("--set", Files::new()));
        rehearsal.options.players = Some(0);
        rehearsal.options.seconds = Some(0.1);
        let mut evaluator = Evaluator(&self.value, Ok(Json::Null));
        rehearsal.play_watched(&mut evaluator)?;
        evaluator.1
    }
}

impl Rehearsal {
    /// Has these settings win over the mission's, on every machine. A bad one is an error.
    pub fn set(&mut self, overrides: &[Override]) -> anyhow::Result<()> {
        const CONFIG: &str = r#"
            class CfgPatches { class ff_overrides { requiredAddons[] = {"ff_main"}; }; };
            class Extended_PreInit_EventHandlers {
                class ff_overrides { init = "call compile loadFile '\ff_overrides\set.sqf'"; };
            };"#;
        let mut script = String::new();
        for setting in overrides {
            setting.evaluate()?;
            script += &crate::shim::override_statement(setting);
        }
        if !script.is_empty() {
            let files = [
                ("$PBOPREFIX$", "ff_overrides"),
                ("config.cpp", CONFIG),
                ("set.sqf", &script),
            ];
            self.addons.push(Addon::new("--set", files));
        }
        Ok(())
    }
}
