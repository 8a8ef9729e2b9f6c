//! Looking at a run from outside.

use ff_sqf::{Call, Config, Error, Files, Host, Location, Skipped, Str, Value, compile};

use crate::{
    Counters,
    game::{FRAMES_PER_SECOND, Game, MachineId, SERVER},
    network::client_id,
    players::User,
    world::{Object, geometry::Vec3},
};

/// Reads the game between two frames. It runs no code, so the run is the same without it.
///
/// A machine is named by who plays on it, and `None` is the server.
#[derive(Clone, Copy)]
pub struct Probe<'a>(pub(crate) &'a Game);

/// The game once the run is over and counted.
pub struct Inspector<'a>(pub(crate) &'a mut Game);

/// A player's present unit.
#[derive(Clone, Debug)]
pub struct PlayerView {
    /// The id of their machine.
    pub owner: i32,
    /// As `getPlayerUID` gives it.
    pub uid: String,
    /// As `netId` gives it.
    pub net_id: String,
    /// ASL.
    pub position: [f32; 3],
    /// As the server sees it.
    pub is_alive: bool,
    /// As `groupId` gives it.
    pub group: String,
    /// As `str` spells the group's side.
    pub side: &'static str,
}

fn machine_of(game: &Game, player: Option<usize>) -> MachineId {
    player
        .and_then(|number| game.players.get(number))
        .map_or(SERVER, |player| player.machine)
}

impl<'a> Probe<'a> {
    pub fn seconds(self) -> f64 {
        self.0.frame as f64 / FRAMES_PER_SECOND as f64
    }

    /// The number and name of each player who has not left.
    pub fn players(self) -> impl Iterator<Item = (usize, &'a str)> {
        let all = self.0.players.iter().enumerate();
        all.filter(move |(_, player)| !self.0.machines[player.machine].has_left)
            .map(|(number, player)| (number, player.name.as_str()))
    }

    /// What a machine has done so far.
    pub fn counters(self, player: Option<usize>) -> Counters {
        let files = self.commands_by_file(player);
        Counters {
            sqf_commands: files.iter().map(|(_, count)| count).sum(),
            ..self.0.machines[machine_of(self.0, player)].counters.clone()
        }
    }

    /// The commands that a machine has run so far in each file of the addons.
    pub fn commands_by_file(self, player: Option<usize>) -> Vec<(String, u64)> {
        let machine = &self.0.machines[machine_of(self.0, player)];
        let mut files = machine.runtime.executed_by_file();
        files.retain(|(path, _)| self.0.is_addon_file(path));
        files
    }

    /// A variable of a machine's `missionNamespace`.
    pub fn global(self, player: Option<usize>, name: &str) -> Option<Value> {
        let machine = &self.0.machines[machine_of(self.0, player)];
        machine.runtime.mission_namespace().get(name)
    }

    /// A variable of a headless client's `missionNamespace`, unless it has left.
    pub fn headless_global(self, number: usize, name: &str) -> Option<Value> {
        let machine = &self.0.machines[self.0.headless.get(number)?.machine];
        machine
            .runtime
            .mission_namespace()
            .get(name)
            .filter(|_| !machine.has_left)
    }

    /// A variable of a machine's `localNamespace`.
    pub fn local(self, player: Option<usize>, name: &str) -> Option<Value> {
        let machine = &self.0.machines[machine_of(self.0, player)];
        machine.runtime.local_namespace().get(name)
    }

    pub fn global_names(self, player: Option<usize>) -> Vec<String> {
        let machine = &self.0.machines[machine_of(self.0, player)];
        machine.runtime.mission_namespace().names()
    }

    /// A variable of a player's unit, as their own machine has it.
    pub fn unit_variable(self, player: usize, name: &str) -> Option<Value> {
        let player = self.0.players.get(player)?;
        let views = &self.0.entity(player.unit())?.views;
        views.on(player.machine).variables.get(name)
    }

    /// Where a player's unit is, ASL.
    pub fn unit_position(self, player: usize) -> Option<[f32; 3]> {
        self.position_of(&self.0.players.get(player)?.unit().into())
    }

    /// `None` for a virtual curator or spectator, who has no body.
    pub fn view_of(self, number: usize) -> Option<PlayerView> {
        let game = self.0;
        let player = game.players.get(number)?;
        let entity = game.entity(player.unit())?;
        let group = game.group(&game.group_of(player.unit()));
        (!entity.class.is_kind_of("VirtualMan_F")).then(|| PlayerView {
            owner: client_id(player.machine),
            uid: game.uid(User::Player(number)),
            net_id: entity.net_id(),
            position: game.position_of(entity).to_array(),
            is_alive: !entity.views.on(SERVER).dead,
            group: group.map(|group| group.name.clone()).unwrap_or_default(),
            side: group.map_or(player.side, |group| group.side).name(),
        })
    }

    /// Where an object is, or the server's marker of this name, ASL.
    pub fn position_of(self, subject: &Value) -> Option<[f32; 3]> {
        let game = self.0;
        let position = match subject {
            Value::String(name) => {
                let marker = game.machines[SERVER].markers.get(&name.text())?;
                game.world.terrain.agl_to_asl(marker.position)
            }
            other => game.position_of(game.entity(&other.to().ok()?)?),
        };
        Some(position.to_array())
    }

    /// The height ASL of the ground, or of the sea where there is water.
    pub fn surface_height(self, east: f32, north: f32) -> f32 {
        self.0.world.terrain.surface(Vec3::new(east, north, 0.0))
    }

    /// How many lives a player has had before this one.
    pub fn respawns(self, player: usize) -> usize {
        self.0
            .players
            .get(player)
            .map_or(0, |player| player.lives.len() - 1)
    }

    /// The sides that have a playable unit, as `str` spells them.
    pub fn playable_sides(self) -> Vec<&'static str> {
        let game = self.0;
        let slots = game.scenario.slots.iter();
        let of_slots = slots.filter_map(|slot| Some(game.group(slot.group.as_ref()?)?.side));
        let sides = of_slots.chain(game.players.iter().map(|player| player.side));
        let mut names: Vec<_> = sides.map(|side| side.name()).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// The first of the objects in `mission.sqm` whose class there passes the test.
    pub fn placed_at(self, is_meant: impl Fn(&Config) -> bool) -> Option<Location> {
        let mut items = self
            .0
            .scenario
            .placed
            .iter()
            .map(|(_, item): &(Object, Config)| item);
        items.find(|item| is_meant(item))?.location()
    }

    pub fn files(self) -> &'a Files {
        &self.0.files
    }

    /// Whether a path leads into the game's own files or those of a mod that is not loaded.
    pub fn is_foreign_path(self, path: &str) -> bool {
        crate::configs::is_foreign(&self.0.files, path)
    }

    pub fn config_file(self) -> Config {
        self.0.config_file()
    }

    pub fn mission_config_file(self) -> Config {
        self.0.mission_config_file()
    }

    /// An entry of `description.ext`, or else of the editor's attributes.
    pub fn mission_entry(self, name: &str) -> Config {
        self.0.mission_entry(name)
    }

    /// Whether a place is in neither the mod nor the stage.
    pub fn is_missions(self, place: &Location) -> bool {
        !self.0.is_addon_file(&place.path) && !place.path.starts_with('<')
    }

    /// Where the mission's code has this very string.
    pub fn origin_of(self, string: &Str) -> Option<Location> {
        let origin = self.0.commands().origin_of(string);
        origin.filter(|place| self.is_missions(place))
    }

    /// Where the mission's code has a string with this text, in any case.
    pub fn places_of(self, text: &str) -> Vec<Location> {
        let mut places = self.0.commands().places_of(text);
        places.retain(|place| self.is_missions(place));
        places
    }

    /// What an inspection has gone past without following it, and where it first met each.
    pub fn skipped(self) -> Vec<(Skipped, Option<Location>)> {
        self.0
            .tolerance
            .iter()
            .flat_map(|tolerance| tolerance.skipped())
            .collect()
    }

    /// Whether an inspection may have left the course that the mission takes in the game.
    pub fn has_guessed(self) -> bool {
        self.0
            .tolerance
            .as_ref()
            .is_some_and(|tolerance| tolerance.has_guessed())
    }

    /// Where the mission's scheduled scripts are waiting.
    pub fn waiting_scripts(self) -> Vec<Location> {
        let scripts = self
            .0
            .machines
            .iter()
            .flat_map(|machine| machine.runtime.scripts());
        let places = scripts.filter_map(|script| script.location());
        places.filter(|place| self.is_missions(place)).collect()
    }
}

impl Inspector<'_> {
    pub fn probe(&self) -> Probe<'_> {
        Probe(self.0)
    }

    /// Runs code unscheduled on a machine.
    pub fn evaluate(
        &mut self,
        player: Option<usize>,
        code: &str,
        this: impl Into<Value>,
    ) -> Result<Value, Error> {
        self.0.on(machine_of(self.0, player), |game| {
            Call::new(&compile(game, "<inspector>", code)?)
                .this(this)
                .try_run(game)
        })
    }
}
