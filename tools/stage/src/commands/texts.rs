//! Stringtables, and the mission's own settings and layers.

use ff_sqf::{Config, Value, array};

use crate::{game::Game, library::Library};

pub fn register(library: &mut Library) {
    library.unary("localize", |game: &mut Game, key: String| {
        match game.configs.strings.get(&key) {
            Some(text) => Ok(text.to_owned()),
            None if game.caller_is_addon() && !is_foreign(&key) => {
                Err(format!("no stringtable has the key \"{key}\""))
            }
            None => {
                game.note(format!("String {key} not found"));
                Ok(String::new())
            }
        }
    });
    library.unary("isLocalized", |game: &mut Game, key: String| {
        game.configs.strings.get(&key).is_some()
    });
    library.unary("getText", |game: &mut Game, entry: Config| {
        let text = entry.text();
        let translated = text
            .starts_with('$')
            .then(|| game.configs.strings.get(&text))
            .flatten();
        translated.map_or_else(|| text.clone(), str::to_owned)
    });
    library.unary("getMissionConfigValue", |game: &mut Game, name: String| {
        game.mission_entry(&name).value()
    });
    library.unary(
        "getMissionConfigValue",
        |game: &mut Game, (name, default): (String, Option<Value>)| {
            game.mission_entry(&name).value().or(default)
        },
    );
    library.unary("getMissionConfig", |game: &mut Game, name: String| {
        game.mission_entry(&name)
    });
    library.unary("getMissionPath", |_: &mut Game, path: String| path);
    library.unary(
        "getMissionLayerEntities",
        |game: &mut Game, name: String| {
            let layer = game
                .scenario
                .layers
                .iter()
                .find(|layer| layer.name.eq_ignore_ascii_case(&name));
            layer.map_or_else(
                || array![],
                |layer| {
                    array![
                        layer.objects.clone(),
                        layer.markers.clone(),
                        layer.groups.clone()
                    ]
                },
            )
        },
    );
    library.nular("activatedAddons", |game: &mut Game| {
        game.configs
            .game
            .get("CfgPatches")
            .classes()
            .iter()
            .map(|patch| patch.name().to_lowercase())
            .collect::<Vec<_>>()
    });
}

/// A key of the game or of another mod, whose stringtables the stage does not have.
fn is_foreign(key: &str) -> bool {
    let key = key.trim_start_matches('$').to_ascii_lowercase();
    [
        "str_a3_",
        "str_disp_",
        "str_3den_",
        "str_cba_",
        "str_ace_",
        "str_zen_",
    ]
    .iter()
    .any(|start| key.starts_with(start))
}

impl Game {
    /// An entry of `description.ext`, else the editor's attribute of that name.
    pub fn mission_entry(&self, name: &str) -> Config {
        let sources = [
            &self.configs.mission,
            &self.scenario.attributes,
            &self.scenario.custom_attributes,
        ];
        let mut entries = sources.into_iter().map(|source| source.get(name));
        entries.find(|entry| !entry.is_null()).unwrap_or_default()
    }
}
