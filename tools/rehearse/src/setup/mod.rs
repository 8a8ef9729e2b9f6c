//! What a mission has set up, as the mod itself holds it.

mod danger_map;
mod gas;
mod layers;
mod meaning;
pub(crate) mod respawn;
mod sanctuaries;

use ff_horror::{
    Warnings,
    director::Catalog,
    geometry::Position,
    settings::{CbrnSettings, DirectorSettings, Section, SoulSettings},
};
use ff_sqf::{Config, Error};
use ff_stage::{Inspector, Probe};
use serde_json::Value as Json;

pub use danger_map::{DangerMap, View};
pub use gas::{Area, Gas};
pub use layers::ValueInForce;
pub use meaning::{Table, Topic, explain};

use crate::shim::{SectionState, Shim};

/// One system's settings, on the machine whose settings count.
pub struct Configured<S> {
    pub settings: S,
    /// From CBA, from modules, from the mission's variable and from Zeus.
    pub layers: Vec<Json>,
    pub is_started: bool,
    /// A module or a start call has asked for it.
    pub is_asked: bool,
}

impl<S: Section> Configured<S> {
    fn read(game: &mut Inspector, shim: &mut Shim) -> Self {
        let SectionState {
            layers,
            is_started,
            is_asked,
        } = shim.section(game, S::HEADING.name);
        Self {
            settings: S::read(&layers, &mut Warnings::default()),
            layers,
            is_started,
            is_asked,
        }
    }
}

/// All three systems, read once a run is over.
pub struct Setup {
    pub soul: Configured<SoulSettings>,
    pub cbrn: Configured<CbrnSettings>,
    pub director: Configured<DirectorSettings>,
    /// Whether any playable side respawns as a soul.
    pub has_souls: bool,
    pub altars: Vec<Position>,
    /// The placed objects that `destinationClasses` names.
    pub destinations: Vec<Position>,
    /// Where CBRN runs.
    pub gas: Option<Gas>,
    /// Where the director runs.
    pub catalog: Option<Catalog>,
    errors: Vec<Error>,
}

/// Soul and CBRN decide for each player, so a player's settings count.
fn player_machine(game: Probe) -> Option<usize> {
    game.players().next().map(|(number, _)| number)
}

/// The mission's class hides the game's.
pub(crate) fn music_class(game: Probe, class: &str) -> Config {
    let roots = [game.mission_config_file(), game.config_file()];
    let mut classes = roots
        .into_iter()
        .map(|root| root.get("CfgMusic").get(class));
    classes.find(Config::is_class).unwrap_or_default()
}

impl Setup {
    /// Asks the mod, on the server and on the first player's machine.
    pub fn read(game: &mut Inspector) -> Self {
        let machine = player_machine(game.probe());
        let (mut server, mut player) = (Shim::on(None), Shim::on(machine));
        let soul = Configured::<SoulSettings>::read(game, &mut player);
        let cbrn = Configured::<CbrnSettings>::read(game, &mut player);
        let director = Configured::<DirectorSettings>::read(game, &mut server);

        let altars = server.altars(game);
        let destinations = match soul.settings.destination_classes.is_empty() {
            true => Vec::new(),
            false => player.placed_destinations(game),
        };
        let catalog = (director.is_started && server.is_director_on(game)).then(|| {
            Catalog::new(&director.settings, |class| {
                let duration = music_class(game.probe(), class).get("duration");
                Some(f64::from(duration.number()).into())
            })
        });
        Self {
            has_souls: soul.settings.enabled && respawn::has_soul_template(game.probe()),
            gas: cbrn.is_started.then(|| Gas::read(game, &cbrn, machine)),
            errors: [server.errors, player.errors].concat(),
            soul,
            cbrn,
            director,
            altars,
            destinations,
            catalog,
        }
    }

    /// The settings of the systems that the mission uses.
    pub fn values(&self) -> Vec<ValueInForce> {
        let systems = [
            self.gas.is_some().then(|| self.cbrn.values()),
            self.has_souls.then(|| self.soul.values()),
            self.catalog.is_some().then(|| self.director.values()),
        ];
        systems.into_iter().flatten().flatten().collect()
    }

    /// The errors that asking has raised, as in a mission's callback.
    pub fn errors(&self) -> impl Iterator<Item = &Error> {
        self.errors
            .iter()
            .chain(self.gas.iter().flat_map(Gas::errors))
    }
}
