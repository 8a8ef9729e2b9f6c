//! Every reading of the mod's own SQF names, so that a rename in `addons/` is followed here alone.
//!
//! Public functions are used where they serve. The plain functions below only read variables, and
//! leave a run as it was. [`Shim`] runs code, which is possible only once the run is over.

use ff_horror::{
    Warning,
    cbrn::{AreaKind, Senses},
    geometry::Position,
    settings::slot,
};
use ff_sqf::{Error, FromValue, HashMap, Value};
use ff_stage::{Inspector, Probe};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value as Json;

/// One system's settings, as one machine holds them.
#[derive(Default)]
pub struct SectionState {
    /// In the order of [`ff_horror::settings::LAYERS`].
    pub layers: Vec<Json>,
    /// The system runs.
    pub is_started: bool,
    /// A module or a start call has asked for it.
    pub is_asked: bool,
}

/// A sanctuary, where it is now.
#[derive(Deserialize)]
pub struct Sanctuary {
    /// `None` for one of the settings.
    pub id: Option<String>,
    /// ASL.
    pub position: Position,
    /// As `triggerArea` gives it.
    pub area: Json,
}

fn entry<T: FromValue>(map: Option<&Value>, key: &str) -> Option<T> {
    map?.to::<HashMap>().ok()?.get(key)?.to().ok()
}

fn number(value: Option<Value>) -> f64 {
    let number = value.and_then(|value| value.to::<f64>().ok());
    number.filter(|number| number.is_finite()).unwrap_or(0.0)
}

/// What the mod has warned of on one machine.
pub fn warnings(game: Probe, machine: Option<usize>) -> Vec<Warning> {
    let list: Option<Vec<Value>> = entry(game.local(machine, "FF_main").as_ref(), "warnings");
    let read = |warning: &Value| {
        let [kind, path, text] =
            ["kind", "path", "text"].map(|key| entry::<String>(Some(warning), key));
        let kind = serde_json::from_value(kind?.into()).ok()?;
        Some(Warning::new(kind, &path?, text?))
    };
    list.iter().flatten().filter_map(read).collect()
}

/// Where a dead player's orb is, or their body before there is an orb. `None` while they are alive.
pub fn orb(game: Probe, player: usize) -> Option<[f32; 3]> {
    let state = game.global(Some(player), "FF_horror_soulState");
    let state = state.as_ref();
    entry::<String>(state, "phase").filter(|phase| phase != "done")?;
    entry(state, "orbPosition").or_else(|| entry(state, "bodyPosition"))
}

/// A player's exposure to gas.
pub fn exposure(game: Probe, player: usize) -> f64 {
    number(game.unit_variable(player, "FF_horror_cbrnExposure"))
}

/// The minutes left in the filter or air pack that a player breathes from.
pub fn supply_minutes(game: Probe, player: usize) -> f64 {
    let status: Option<Value> = entry(game.local(Some(player), "FF_cbrn").as_ref(), "status");
    number(entry(status.as_ref(), "minutes"))
}

fn locate_slots(value: &mut Json, places: &[Json]) {
    let place = slot(value).and_then(|slot| places.get(slot));
    match (place.filter(|place| !place.is_null()), value) {
        (Some(place), value) => *value = place.clone(),
        (None, Json::Array(items)) => items.iter_mut().for_each(|item| locate_slots(item, places)),
        (None, Json::Object(map)) => map.values_mut().for_each(|item| locate_slots(item, places)),
        _ => {}
    }
}

/// SQF that makes a setting win over all others on its machine.
pub fn override_statement(setting: &crate::Override) -> String {
    let crate::Override {
        section,
        key,
        value,
    } = setting;
    format!("['{section}', 'override', [['{key}', call {{{value}}}]]] call FF_main_fnc_setLayer;\n")
}

/// Asks the mod on one machine.
pub struct Shim {
    machine: Option<usize>,
    /// What asking has raised, as in a mission's callback.
    pub errors: Vec<Error>,
}

impl Shim {
    /// On a player's machine, or with `None` on the server.
    pub fn on(machine: Option<usize>) -> Self {
        Self {
            machine,
            errors: Vec::new(),
        }
    }

    /// The code's result by way of JSON. `None` after an error, which is kept.
    fn ask<T: DeserializeOwned>(
        &mut self,
        game: &mut Inspector,
        code: &str,
        this: impl Into<Value>,
    ) -> Option<T> {
        let answer = game.evaluate(self.machine, &format!("toJSON [call {{{code}}}]"), this);
        let read = answer.and_then(|json| {
            let parsed = serde_json::from_str::<[T; 1]>(&json.to_plain_string());
            parsed
                .map_err(|cause| Error::new(format!("cannot read the mod's state: {cause}"), None))
        });
        let [value] = read.map_err(|error| self.errors.push(error)).ok()?;
        Some(value)
    }

    /// The section called `soul`, `cbrn` or `director`.
    pub fn section(&mut self, game: &mut Inspector, name: &str) -> SectionState {
        let code = r#"
            private _section = _this call FF_main_fnc_getSection;
            [_section get "json", _section get "starters" isEqualTo [], _section get "isAsked"]"#;
        let answer: Option<(String, bool, bool)> = self.ask(game, code, name);
        let (json, is_started, is_asked) = answer.unwrap_or_default();
        let mut layers: Vec<Json> = serde_json::from_str(&json).unwrap_or_default();
        // A layer with pages has the form of pairs.
        for pair in layers.iter_mut().filter_map(Json::as_array_mut).flatten() {
            if let Some(key) = pair[0].as_str().filter(|_| pair[1].get("$pages").is_some()) {
                pair[1] = self.written_areas(game, key);
            }
        }
        SectionState {
            layers,
            is_started,
            is_asked,
        }
    }

    /// The areas of a CBRN setting, with the place where it is now in place of an object or marker.
    fn written_areas(&mut self, game: &mut Inspector, key: &str) -> Json {
        let code = r#"
            private _areas = "cbrn" call FF_main_fnc_getSettings get (["safeAreas", "zones"] select (_this == "zones"));
            private _slots = [];
            [[_areas, _slots] call FF_main_fnc_encode, [_slots] call FF_main_fnc_locateSlots]"#;
        let (mut areas, places): (Json, Vec<Json>) = self.ask(game, code, key).unwrap_or_default();
        locate_slots(&mut areas, &places);
        areas
    }

    /// The value of an SQF expression, as the library would get it among the settings.
    pub fn encode(&mut self, game: &mut Inspector, expression: &str) -> Option<Json> {
        self.ask(
            game,
            "[call compile _this, []] call FF_main_fnc_encode",
            expression,
        )
    }

    /// Where the altars are.
    pub fn altars(&mut self, game: &mut Inspector) -> Vec<Position> {
        let code = "call FF_horror_fnc_getAltars apply {_x call FF_horror_fnc_toPosition}";
        self.ask(game, code, ()).unwrap_or_default()
    }

    /// What the mod's own search finds, altars aside, when it may reach over the whole map.
    pub fn placed_destinations(&mut self, game: &mut Inspector) -> Vec<Position> {
        let code = r#"
            private _settings = "soul" call FF_main_fnc_getSettings;
            private _radius = _settings get "searchRadius";
            _settings set ["searchRadius", 1e6];
            private _places = [[0, 0, 0], createHashMap] call FF_horror_fnc_findPlaces;
            _settings set ["searchRadius", _radius];
            _places - (call FF_horror_fnc_getAltars)
                apply {[_x select 0] call FF_horror_fnc_toPosition}"#;
        self.ask(game, code, ()).unwrap_or_default()
    }

    /// Whether nothing has switched the director off.
    pub fn is_director_on(&mut self, game: &mut Inspector) -> bool {
        self.ask(game, "call FFATM_fnc_isOff", ()) == Some(false)
    }

    /// The id and definition of each area that a script or module has added, with the place where
    /// it is now in place of an object or marker that it follows.
    pub fn added_areas(&mut self, game: &mut Inspector, kind: AreaKind) -> Vec<(String, Json)> {
        let list = match kind {
            AreaKind::Zone => "[] call FF_cbrn_fnc_cbrnGetZones",
            AreaKind::SafeArea => "[] call FF_cbrn_fnc_cbrnGetSafeAreas",
        };
        let areas = game.evaluate(self.machine, list, ());
        let areas = areas.map_err(|error| self.errors.push(error)).ok();
        let areas = areas.and_then(|areas| areas.to::<HashMap>().ok());
        let mut found = Vec::new();
        for (id, area) in areas.iter().flat_map(HashMap::entries) {
            let subject: Option<Value> = entry(Some(&area), "position");
            let centre = subject.and_then(|subject| {
                let fixed = subject.to::<[f32; 3]>().ok();
                fixed.or_else(|| game.probe().position_of(&subject))
            });
            let Some(centre) = centre else { continue };
            let code = r#"params ["_area", "_centre"]; _area set ["position", _centre]; _area"#;
            let definition = self.ask(game, code, Value::from([area, Value::from(centre)]));
            found.extend(definition.map(|definition| (id.to_plain_string(), definition)));
        }
        found
    }

    /// The sanctuaries in force.
    pub fn sanctuaries(&mut self, game: &mut Inspector) -> Vec<Sanctuary> {
        self.ask(game, "[] call FFATM_fnc_getSanctuaries", ())
            .unwrap_or_default()
    }

    /// What the shim observes for the player, without the answers of the mission's callbacks.
    pub fn senses(&mut self, game: &mut Inspector) -> Senses {
        // With this variable set, the shim leaves the callbacks out.
        let code = "private _ff_isSensing = true; [player, [0, 0, 0]] call FF_cbrn_fnc_describePlace get 'senses'";
        self.ask(game, code, ()).unwrap_or_default()
    }

    /// What the shim observes at a place, callbacks included.
    pub fn senses_at(&mut self, game: &mut Inspector, at: Position) -> Option<Senses> {
        let code = "[player, _this] call FF_cbrn_fnc_describePlace get 'senses'";
        self.ask(game, code, Value::from([at.x, at.y, at.z]))
    }
}
