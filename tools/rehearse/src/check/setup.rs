//! What a mission has set up, as the mod itself holds it.

use ff_horror::{
    Warnings,
    director::Catalog,
    geometry::Position,
    settings::{CbrnSettings, DirectorSettings, Section, SoulSettings},
};
use ff_sqf::{Config, Error, Value};
use ff_stage::{Inspector, Probe};
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use super::{Gas, soul};

/// Asks one machine questions in SQF.
pub(super) struct Asker {
    pub machine: Option<usize>,
    pub faults: Vec<Error>,
}

impl Asker {
    /// The code's result by way of JSON. `None` after an error, which is kept.
    pub fn ask<T: DeserializeOwned>(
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
        let [value] = read.map_err(|error| self.faults.push(error)).ok()?;
        Some(value)
    }
}

/// One system's settings, on the machine whose settings count.
pub struct Given<S> {
    pub settings: S,
    /// From CBA, from modules, from the mission's variable and from Zeus.
    pub layers: Vec<Json>,
    pub is_started: bool,
    /// A module or a start call has asked for it.
    pub is_asked: bool,
}

impl<S: Section> Given<S> {
    fn read(game: &mut Inspector, asker: &mut Asker) -> Self {
        let code = r#"
            _this call FF_main_fnc_getSettings;
            private _section = FF_main_sections get _this;
            [_section get "json", _section get "starters" isEqualTo [], _section get "isAsked"]"#;
        let answer: Option<(String, bool, bool)> = asker.ask(game, code, S::HEADING.name);
        let (json, is_started, is_asked) = answer.unwrap_or_default();
        let layers: Vec<Json> = serde_json::from_str(&json).unwrap_or_default();
        Self {
            settings: S::read(&layers, &mut Warnings::default()),
            layers,
            is_started,
            is_asked,
        }
    }
}

pub struct Setup {
    pub soul: Given<SoulSettings>,
    pub cbrn: Given<CbrnSettings>,
    pub director: Given<DirectorSettings>,
    /// Whether any playable side respawns as a soul.
    pub has_souls: bool,
    pub altars: Vec<Position>,
    /// The placed objects that `destinationClasses` names.
    pub destinations: Vec<Position>,
    /// Where CBRN runs.
    pub gas: Option<Gas>,
    /// Where the director runs.
    pub catalog: Option<Catalog>,
    faults: Vec<Error>,
}

/// Soul and CBRN decide for each player, so a player's settings count.
pub(super) fn player_machine(game: Probe) -> Option<usize> {
    game.players().next().map(|(number, _)| number)
}

/// The mission's class hides the game's.
pub(super) fn music_class(game: Probe, class: &str) -> Config {
    let roots = [game.mission_config_file(), game.config_file()];
    let mut classes = roots
        .into_iter()
        .map(|root| root.get("CfgMusic").get(class));
    classes.find(Config::is_class).unwrap_or_default()
}

impl Setup {
    pub fn read(game: &mut Inspector) -> Self {
        let mut server = Asker {
            machine: None,
            faults: Vec::new(),
        };
        let mut player = Asker {
            machine: player_machine(game.probe()),
            faults: Vec::new(),
        };
        let soul = Given::<SoulSettings>::read(game, &mut player);
        let cbrn = Given::<CbrnSettings>::read(game, &mut player);
        let director = Given::<DirectorSettings>::read(game, &mut server);

        let altars = r#"missionNamespace getVariable ["FF_horror_altars", []] apply {[_x select 0] call FF_horror_fnc_toPosition} select {_x isNotEqualTo []}"#;
        let altars = server.ask(game, altars, ()).unwrap_or_default();
        let destinations = soul::placed_destinations(game, &soul.settings, &mut player);
        let has_music =
            director.is_started && server.ask(game, "call FFATM_fnc_isOff", ()) == Some(false);
        let catalog = has_music.then(|| {
            Catalog::new(&director.settings, |class| {
                server.ask(
                    game,
                    r#"getNumber ((_this call FFATM_fnc_musicConfig) >> "duration")"#,
                    class,
                )
            })
        });
        Self {
            has_souls: soul.settings.enabled && soul::is_listed(game.probe()),
            gas: cbrn
                .is_started
                .then(|| Gas::read(game, &cbrn, player.machine)),
            faults: [server.faults, player.faults].concat(),
            soul,
            cbrn,
            director,
            altars,
            destinations,
            catalog,
        }
    }

    /// The errors that asking has raised, as in a mission's callback.
    pub fn faults(&self) -> impl Iterator<Item = &Error> {
        self.faults
            .iter()
            .chain(self.gas.iter().flat_map(Gas::faults))
    }
}
