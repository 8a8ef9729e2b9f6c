//! Machines and players coming and going.

use ff_sqf::{Runtime, Value, array};

use crate::{
    EventKind, Variant,
    commands::damage::set_damage,
    game::{Game, Machine, MachineId, SERVER},
    network::{client_id, copy_variables},
    scenario::{self, Slot},
    world::{Group, Object, Scope, Side, geometry::Vec3},
};

const RIFLEMAN: &str = "B_Soldier_F";
const FIRST_POSITION: Vec3 = Vec3::new(1000.0, 1000.0, 0.0);
const SPACING: f32 = 2.0;

pub struct Player {
    pub name: String,
    pub machine: MachineId,
    /// Every unit they have played, the present one last.
    pub lives: Vec<Object>,
    /// `playerSide`
    pub side: Side,
    /// ASL
    pub start: Vec3,
    /// Their playable unit in `mission.sqm`, unless the stage had to make one up.
    pub slot: Option<Slot>,
    /// Once the server has heard that they left: the group that they were in.
    pub left_from: Option<Group>,
}

impl Player {
    pub fn unit(&self) -> &Object {
        &self.lives[self.lives.len() - 1]
    }

    /// `getPlayerID`: each connection has its own.
    pub fn network_id(&self) -> usize {
        1000 + self.machine
    }
}

/// Whoever is connected to the server, by their number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum User {
    Player(usize),
    Headless(usize),
}

impl Game {
    pub fn user(&self, user: User) -> &Player {
        match user {
            User::Player(number) => &self.players[number],
            User::Headless(number) => &self.headless[number],
        }
    }

    /// Players first, and also those who have left.
    pub fn users(&self) -> impl Iterator<Item = User> + use<> {
        let players = (0..self.players.len()).map(User::Player);
        players.chain((0..self.headless.len()).map(User::Headless))
    }

    /// Whose unit or entity this is or was.
    pub fn user_of(&self, unit: &Object) -> Option<User> {
        let headless = || {
            self.headless
                .iter()
                .position(|client| client.unit() == unit)
        };
        let player = self.entity(unit)?.player.map(User::Player);
        player.or_else(|| headless().map(User::Headless))
    }

    /// `getPlayerUID`. A player's is too long for a 32-bit number, like a real one.
    pub fn uid(&self, user: User) -> String {
        match user {
            _ if self.options.single => "_SP_PLAYER_".to_owned(),
            User::Player(number) => (76_561_198_000_000_001 + number as u64).to_string(),
            User::Headless(number) => format!("HC{}", 12_160 + number),
        }
    }

    /// What is made before the first frame is on every machine from the start.
    pub fn scope_of_new_unit(&self) -> Scope {
        if self.frame == 0 {
            Scope::Mission
        } else {
            Scope::Global
        }
    }
}

/// Adds a machine that has all that is public so far. It has yet to boot.
pub fn add_machine(game: &mut Game, name: String) -> MachineId {
    let id = game.machines.len();
    let runtime = Runtime::new(
        game.options
            .seed
            .wrapping_mul(1_000_003)
            .wrapping_add(id as u64),
    );
    runtime.set_json_numbers(ff_sqf::JsonNumbers {
        has_decimal_point: game.has(Variant::JsonDecimalPoint),
        has_all_digits: game.has(Variant::JsonAllDigits),
    });
    copy_variables(&game.network.public_variables, runtime.mission_namespace());
    let fog = game
        .machines
        .first()
        .map_or_else(|| game.scenario.fog(), |server| server.fog);
    let wind = game
        .machines
        .first()
        .map(|server| server.wind)
        .unwrap_or_default();
    let markers = game.network.markers.clone();
    game.machines.push(Machine {
        name,
        runtime,
        fog,
        wind,
        markers,
        joined_late: game.frame > 0,
        ..Machine::default()
    });
    game.world.admit_machine();
    id
}

/// Adds the next player, on a new machine unless they host, and returns their number.
pub fn add_player(game: &mut Game) -> Result<usize, String> {
    let number = game.players.len();
    if number >= crate::MAX_PLAYERS {
        return Err(format!("a run has at most {} players", crate::MAX_PLAYERS));
    }
    if number > 0 && game.options.single {
        return Err("a single-player game has one player".to_owned());
    }
    let machine = if number == 0 && (game.options.hosted || game.options.single) {
        SERVER
    } else {
        add_machine(game, format!("player{number}"))
    };
    let name = game
        .options
        .player_names
        .get(number)
        .cloned()
        .unwrap_or_else(|| format!("Player {number}"));
    let slot = game.scenario.slots.get(number).cloned();
    game.on(machine, |game| {
        let unit = prepare_unit(game, number, slot.as_ref())?;
        let player = Player::new(game, name, &unit, slot);
        game.players.push(player);
        take_control(game, User::Player(number))?;
        game.announce(&unit);
        Ok(number)
    })
}

impl Player {
    /// Someone on this machine, with their first unit.
    pub fn new(game: &Game, name: String, unit: &Object, slot: Option<Slot>) -> Self {
        Self {
            name,
            machine: game.here,
            lives: vec![unit.clone()],
            side: game
                .entity(unit)
                .map_or(Side::Unknown, |entity| entity.side),
            start: game.position(unit),
            slot,
            left_from: None,
        }
    }
}

/// Makes this machine the user's, and their unit a player's.
pub fn take_control(game: &mut Game, user: User) -> Result<(), String> {
    let (name, unit) = (game.user(user).name.clone(), game.user(user).unit().clone());
    let Some(entity) = game.entity_mut(&unit) else {
        return Ok(());
    };
    entity.name = name.clone();
    entity.views.change_all(|view| view.is_player = true);
    let variable = entity.variable_name.clone();
    match user {
        User::Player(player) => {
            entity.player = Some(player);
            game.machine_mut().player = Some(player);
            game.emit(EventKind::Joined { player, name });
        }
        User::Headless(number) => {
            game.machine_mut().headless = Some(number);
            game.emit(EventKind::HeadlessJoined { name });
        }
    }
    if game.frame > 0 && !variable.is_empty() {
        game.set_global(&variable, &unit);
        game.publish(&variable, &unit.into())?;
    }
    Ok(())
}

/// A new unit for a player, which has yet to be announced.
pub fn prepare_unit(game: &mut Game, number: usize, slot: Option<&Slot>) -> Result<Object, String> {
    match slot.and_then(|slot| prepare_slot(game, slot)) {
        Some(unit) => Ok(unit),
        None => prepare_rifleman(game, number),
    }
}

pub fn prepare_slot(game: &mut Game, slot: &Slot) -> Option<Object> {
    // An earlier unit of this slot must not have the init field run for it again.
    game.scenario.placed.retain(|(_, item)| *item != slot.item);
    let group = slot.group.clone().filter(|group| !group.is_null());
    let group = group.unwrap_or_else(|| game.create_group(slot.side));
    let unit = scenario::prepare(game, &slot.item, Some(&group), game.scope_of_new_unit())?;
    if slot.leads {
        lead(game, &group, &unit);
    }
    Some(unit)
}

/// A player who leads a group owns it and its AI.
fn lead(game: &mut Game, group: &Group, leader: &Object) {
    let here = game.here;
    let Some(state) = game.group_mut(group) else {
        return;
    };
    state.owner = here;
    state.units.sort_by_key(|unit| unit != leader);
    for unit in state.units.clone() {
        if game
            .entity(&unit)
            .is_some_and(|entity| entity.player.is_none())
        {
            game.set_owner(&unit, here);
        }
    }
}

/// Riflemen stand in a row in one group, beside the first player.
fn prepare_rifleman(game: &mut Game, number: usize) -> Result<Object, String> {
    let class = game.class_or_stand_in(RIFLEMAN, "SoldierWB")?;
    let first = game
        .players
        .first()
        .map_or(FIRST_POSITION, |first| first.start.with_z(0.0));
    let position = game
        .world
        .terrain
        .agl_to_asl(first + Vec3::new(SPACING * number as f32, 0.0, 0.0));
    let mut comrades = game
        .players
        .iter()
        .filter(|player| player.slot.is_none())
        .map(|player| game.group_of(player.unit()));
    let group = comrades.find(|group| {
        game.group(group)
            .is_some_and(|group| group.side == Side::West)
    });
    let group = group.unwrap_or_else(|| game.create_group(Side::West));
    let unit = game.prepare(class, position, game.scope_of_new_unit());
    game.enlist(&unit, &group);
    Ok(unit)
}

/// The arguments of `PlayerConnected` and `PlayerDisconnected`.
pub fn connection(game: &Game, user: User) -> Value {
    let player = game.user(user);
    array![
        player.network_id(),
        game.uid(user),
        &player.name,
        game.machines[player.machine].joined_late,
        client_id(player.machine),
        player.network_id().to_string()
    ]
}

/// This machine's player or headless client quits. What they have sent still arrives.
pub fn leave(game: &mut Game) {
    let Some(user) = game.machine().user() else {
        return;
    };
    let name = game.user(user).name.clone();
    game.emit(match user {
        User::Player(player) => EventKind::Left { player, name },
        User::Headless(_) => EventKind::HeadlessLeft { name },
    });
    game.send(&[SERVER], move |game| see_off(game, user));
    game.machine_mut().has_left = true;
    game.machine_mut().extensions = Default::default();
}

/// On the server. It takes over all that was theirs, and their unit dies unless a handler keeps it.
fn see_off(game: &mut Game, user: User) {
    let player = game.user(user);
    let (machine, unit) = (player.machine, player.unit().clone());
    let this = array![&unit, player.network_id(), game.uid(user), &player.name];
    let group = game.group_of(&unit);
    take_over_from(game, machine);
    game.change_everywhere(&unit, |view| view.is_player = false);
    let stays = game.raise_mission("HandleDisconnect", this) == true.into();
    game.raise_mission("PlayerDisconnected", connection(game, user));
    match user {
        User::Player(number) => {
            game.players[number].left_from = Some(group);
            if !stays {
                set_damage(game, &unit, 1.0, &Object::null(), &Object::null());
            }
        }
        User::Headless(_) if !stays => game.delete(&unit),
        User::Headless(_) => {}
    }
}

fn take_over_from(game: &mut Game, machine: MachineId) {
    let owned = game.all_entities().filter(|entity| entity.owner == machine);
    for (object, scope) in owned
        .map(|entity| (entity.handle.clone(), entity.scope))
        .collect::<Vec<_>>()
    {
        if scope == Scope::Local {
            game.delete(&object);
        } else {
            game.set_owner(&object, SERVER);
        }
    }
    let groups: Vec<_> = game
        .groups()
        .filter(|group| group.owner == machine)
        .map(|group| group.handle.clone())
        .collect();
    for group in groups {
        game.group_mut(&group)
            .into_iter()
            .for_each(|group| group.owner = SERVER);
    }
}
