//! Machines and players coming and going.

use ff_sqf::{Runtime, array};

use crate::{
    EventKind,
    commands::damage::set_damage,
    game::{Game, Machine, MachineId, SERVER},
    network::{client_id, copy_variables},
    scenario,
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
    /// Whether the stage made up their unit, for want of a slot in `mission.sqm`.
    pub is_default: bool,
}

impl Player {
    pub fn unit(&self) -> &Object {
        &self.lives[self.lives.len() - 1]
    }
}

/// `getPlayerUID`: too long for a 32-bit number, like a real one.
pub fn uid(number: usize) -> String {
    (76_561_198_000_000_001 + number as u64).to_string()
}

/// `getPlayerID`
pub fn network_id(number: usize) -> usize {
    1000 + number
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
    copy_variables(&game.network.public_variables, runtime.mission_namespace());
    let fog = game
        .machines
        .first()
        .map_or_else(|| game.scenario.fog(), |server| server.fog);
    let markers = game.network.markers.clone();
    game.machines.push(Machine {
        name,
        runtime,
        fog,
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
    let machine = if number == 0 && game.options.hosted {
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
    game.on(machine, |game| {
        let scope = if game.frame == 0 {
            Scope::Mission
        } else {
            Scope::Global
        };
        let slot_unit = prepare_slot(game, number, scope);
        let is_default = slot_unit.is_none();
        let unit = slot_unit.map_or_else(|| prepare_rifleman(game, number, scope), Ok)?;
        let Some(entity) = game.entity_mut(&unit) else {
            return Ok(number);
        };
        (entity.player, entity.name) = (Some(number), name.clone());
        entity.views.change_all(|view| view.is_player = true);
        let (side, start, variable) = (entity.side, entity.position, entity.variable_name.clone());
        game.players.push(Player {
            name: name.clone(),
            machine,
            lives: vec![unit.clone()],
            side,
            start,
            is_default,
        });
        game.machine_mut().player = Some(number);
        game.emit(EventKind::Joined {
            player: number,
            name,
        });
        game.announce(&unit);
        if scope == Scope::Global && !variable.is_empty() {
            game.publish(&variable, &unit.into())?;
        }
        Ok(number)
    })
}

fn prepare_slot(game: &mut Game, number: usize, scope: Scope) -> Option<Object> {
    let slot = game.scenario.slots.get(number)?.clone();
    let group = slot.group.unwrap_or_else(|| game.create_group(Side::Logic));
    let unit = scenario::prepare(game, &slot.item, Some(&group), scope)?;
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
fn prepare_rifleman(game: &mut Game, number: usize, scope: Scope) -> Result<Object, String> {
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
        .filter(|player| player.is_default)
        .map(|player| game.group_of(player.unit()));
    let group = comrades.find(|group| {
        game.group(group)
            .is_some_and(|group| group.side == Side::West)
    });
    let group = group.unwrap_or_else(|| game.create_group(Side::West));
    let unit = game.prepare(class, position, scope);
    game.enlist(&unit, &group);
    Ok(unit)
}

/// `PlayerConnected` or `PlayerDisconnected`, on the server.
pub fn raise_connection(game: &mut Game, event: &str, number: usize) {
    let (player, id) = (&game.players[number], network_id(number));
    let joined_late = game.machines[player.machine].joined_late;
    game.raise_mission(
        event,
        array![
            id,
            uid(number),
            &player.name,
            joined_late,
            client_id(player.machine),
            id.to_string()
        ],
    );
}

/// This machine's player quits. What they have sent still arrives.
pub fn leave(game: &mut Game) {
    let Some(number) = game.machine().player else {
        return;
    };
    let (machine, name, unit) = (game.here, game.players[number].name.clone(), game.player());
    game.emit(EventKind::Left {
        player: number,
        name: name.clone(),
    });
    game.send(&[SERVER], move |game| {
        take_over_from(game, machine);
        game.change_everywhere(&unit, |view| view.is_player = false);
        let stays = game.raise_mission(
            "HandleDisconnect",
            array![&unit, network_id(number), uid(number), &name],
        );
        raise_connection(game, "PlayerDisconnected", number);
        if stays != true.into() {
            set_damage(game, &unit, 1.0, &Object::null(), &Object::null());
        }
    });
    game.machine_mut().has_left = true;
    game.machine_mut().extensions = Default::default();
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
