//! A player's death, the wait, and the new unit; respawn templates and their hooks.

use ff_sqf::{Config, Host, Value, array, call, compile_file, spawn};

use crate::{
    EventKind,
    commands::damage::set_damage,
    game::Game,
    library::Library,
    lifecycle,
    network::copy_variables,
    world::{Object, Scope, Side, View, arguments::OneOrMany, class::Kind, geometry::Vec3},
};

const TYPES: [&str; 6] = ["NONE", "BIRD", "INSTANT", "BASE", "GROUP", "SIDE"];
const INSTANT: usize = 2;
const BASE: usize = 3;
/// Where `respawnOnStart = 1` puts a player to die.
const LIMBO: Vec3 = Vec3::new(10.0, 10.0, 10.0);
const RESPAWNED_FLAG: &str = "BIS_fnc_selectRespawnTemplate_respawned";

#[derive(Default)]
pub struct State {
    /// While the player is dead: when the new unit comes.
    due: Option<f64>,
    /// From `setPlayerRespawnTime` while alive.
    next_delay: Option<f64>,
    in_limbo: bool,
}

pub fn register(library: &mut Library) {
    library.unary("setPlayerRespawnTime", set_time);
    library.nular("playerRespawnTime", |game: &mut Game| {
        game.machine()
            .respawn
            .due
            .map_or(-1.0, |due| (due - game.now()).max(0.0))
    });
    library.unary("forceRespawn", |game: &mut Game, unit: Object| {
        if game.needs_local("forceRespawn", &unit) {
            kill(game, &unit);
        }
    });
    library.function("BIS_fnc_missionRespawnType", |game, _: Value| {
        respawn_type(game)
    });
}

fn kill(game: &mut Game, unit: &Object) {
    set_damage(game, unit, 1.0, &Object::null(), &Object::null());
}

fn respawn_type(game: &Game) -> usize {
    let entry = game.mission_entry("respawn");
    TYPES
        .iter()
        .position(|name| name.eq_ignore_ascii_case(&entry.text()))
        .unwrap_or(entry.number() as usize)
}

/// Only these types give a wait as a corpse and then a new unit, and only in multiplayer.
fn has_waiting_type(game: &Game) -> bool {
    matches!(respawn_type(game), INSTANT | BASE)
}

fn mission_delay(game: &Game) -> f64 {
    game.mission_entry("respawnDelay").number().into()
}

fn set_time(game: &mut Game, seconds: f64) {
    let now = game.now();
    let state = &mut game.machine_mut().respawn;
    match &mut state.due {
        Some(due) => *due = now + seconds,
        None => state.next_delay = Some(seconds),
    }
}

/// The classes of the templates that apply to this machine's player.
fn templates(game: &mut Game) -> Vec<Config> {
    let player = game.player();
    let suffix = match game.entity(&player) {
        Some(entity) if entity.class.kind == Kind::Logic => "VIRTUAL",
        _ => crate::commands::units::group_side(game, &player).name(),
    };
    let list = game
        .mission_entry(&format!("respawnTemplates{suffix}"))
        .value()
        .or_else(|| game.mission_entry("respawnTemplates").value());
    let names = list
        .and_then(|list| list.to::<OneOrMany<String>>().ok())
        .map(|names| names.0)
        .unwrap_or_default();
    let mut templates = Vec::new();
    for name in names {
        let sources = [&game.configs.mission, &game.configs.game];
        match sources
            .iter()
            .map(|root| root.get("CfgRespawnTemplates").get(&name))
            .find(Config::is_class)
        {
            Some(template) => templates.push(template),
            None => game.note(format!(
                "the respawn template \"{name}\" is not in CfgRespawnTemplates"
            )),
        }
    }
    templates
}

/// Starts the mission's script and each template's hook for `onPlayerKilled` or `onPlayerRespawn`.
fn run_hooks(game: &mut Game, hook: &str, other: &Object) {
    let arguments = |game: &Game| {
        array![
            game.player(),
            other,
            respawn_type(game),
            mission_delay(game)
        ]
    };
    game.spawn_if_present(&format!("{hook}.sqf"), arguments(game));
    if game.options.single && !game.is_alive(&game.player()) {
        return;
    }
    for template in templates(game) {
        let name = template.get(hook).text();
        let code = match game.global(&name) {
            _ if name.is_empty() => None,
            Some(Value::Code(code)) => Some(code),
            _ => game.compiled(compile_file(game, &name)),
        };
        let Some(code) = code else { continue };
        let arguments = arguments(game);
        if template.get("isCall").number() > 0.0 {
            call(game, &code, arguments);
        } else {
            spawn(game, &code, arguments);
        }
    }
}

fn run_respawn_hooks(game: &mut Game, corpse: &Object) {
    game.view(&game.player())
        .and_then(|view| view.variables.set(RESPAWNED_FLAG, true).ok());
    run_hooks(game, "onPlayerRespawn", corpse);
}

/// Just before postInit, which is where the game waits for `player`.
pub fn note_early_handlers(game: &mut Game) {
    if game.has(crate::Variant::EarlyHandlersLost) {
        let player = game.player();
        game.view_mut(&player)
            .into_iter()
            .for_each(|view| view.handlers.doom_all());
    }
}

/// `respawnOnStart`, when a player starts or joins.
pub fn at_start(game: &mut Game) {
    if !has_waiting_type(game) {
        return;
    }
    let setting = match game.mission_entry("respawnOnStart") {
        entry if entry.is_null() => templates(game)
            .iter()
            .map(|template| template.get("respawnOnStart").number())
            .sum(),
        entry => entry.number(),
    };
    let player = game.player();
    if setting > 0.0 && !game.options.single {
        game.machine_mut().respawn.in_limbo = true;
        game.place(&player, game.world.terrain.agl_to_asl(LIMBO));
        game.change_everywhere(&player, |view| (view.hidden, view.frozen) = (true, true));
        kill(game, &player);
    } else if setting >= 0.0 {
        run_respawn_hooks(game, &Object::null());
    }
}

/// The player has died, and their `Killed` handlers have yet to run.
pub fn start_countdown(game: &mut Game) {
    if game.options.single {
        return;
    }
    if has_waiting_type(game) {
        let delay = game
            .machine_mut()
            .respawn
            .next_delay
            .take()
            .unwrap_or_else(|| mission_delay(game));
        game.machine_mut().respawn.due = Some(game.now() + delay);
    } else if respawn_type(game) > BASE {
        game.note("the stage does not model GROUP and SIDE respawn, so the player stays dead");
    }
}

pub fn player_killed(game: &mut Game, killer: &Object) {
    let mut delay = game
        .global("BIS_selectRespawnTemplate_delay")
        .and_then(|delay| delay.to().ok());
    if delay.is_none() && mission_delay(game) < 0.0 {
        delay = templates(game)
            .iter()
            .rev()
            .find_map(|template| template.get("respawnDelay").value()?.to().ok());
    }
    if let Some(delay) = delay {
        set_time(game, delay);
    }
    run_hooks(game, "onPlayerKilled", killer);
}

/// This comes before the scheduler, so with no delay the new unit is there before a spawned
/// `onPlayerKilled` hook has started.
pub fn frame(game: &mut Game) {
    if let Some(due) = game.machines[game.here].respawn.due
        && game.now() >= due
    {
        respawn(game);
    }
}

fn respawn_position(game: &mut Game, number: usize) -> Vec3 {
    let was_in_limbo = std::mem::take(&mut game.machine_mut().respawn.in_limbo);
    let player = &game.players[number];
    if respawn_type(game) == INSTANT {
        return if was_in_limbo {
            player.start
        } else {
            game.position(player.unit())
        };
    }
    let own_prefix = match player.side {
        Side::West => "respawn_west",
        Side::East => "respawn_east",
        Side::Independent => "respawn_guer",
        _ => "respawn_civ",
    };
    let is_for_a_side = |name: &str| {
        ["west", "east", "guer", "civ", "vehicle"]
            .iter()
            .any(|side| name.starts_with(&format!("respawn_{side}")))
    };
    let markers = |test: &dyn Fn(&str) -> bool| -> Vec<Vec3> {
        game.machine()
            .markers
            .iter()
            .filter(|marker| test(&marker.name.to_lowercase()))
            .map(|marker| marker.position)
            .collect()
    };
    let mut places = markers(&|name| name.starts_with(own_prefix));
    if places.is_empty() {
        places = markers(&|name| name.starts_with("respawn") && !is_for_a_side(name));
    }
    let chosen = game.runtime().rng().choice(places);
    chosen.map_or(player.start, |place| {
        game.world.terrain.agl_to_asl(place.with_z(0.0))
    })
}

/// The new unit gets the corpse's variables and handlers, and takes its place as the player: in
/// one machine's copies, or with `None` in those for late joiners.
fn hand_over(game: &mut Game, corpse: &Object, unit: &Object, machine: Option<usize>) {
    fn pick<'a>(
        game: &'a mut Game,
        object: &Object,
        machine: Option<usize>,
    ) -> Option<&'a mut View> {
        let views = &mut game.entity_mut(object)?.views;
        Some(match machine {
            Some(machine) => views.on_mut(machine),
            None => &mut views.public,
        })
    }
    let old = pick(game, corpse, machine).map(|old| {
        old.is_player = false;
        old.clone()
    });
    if let Some(new) = pick(game, unit, machine) {
        let old = old.unwrap_or_default();
        copy_variables(&old.variables, &new.variables);
        (new.handlers, new.is_player) = (old.handlers.into_inherited(), true);
    }
}

fn respawn(game: &mut Game) {
    game.machine_mut().respawn.due = None;
    let corpse = game.player();
    let (Some(number), Some(old)) = (game.machine().player, game.entity(&corpse)) else {
        return;
    };
    let (class, name, variable, side) = (
        old.class.clone(),
        old.name.clone(),
        old.variable_name.clone(),
        old.side,
    );
    let position = respawn_position(game, number);
    let unit = game.prepare(class, position, Scope::Global);
    if let Some(entity) = game.entity_mut(&unit) {
        (entity.player, entity.name, entity.side) = (Some(number), name, side);
    }
    game.set_variable_name(&unit, &variable);
    game.take_place_in_group(&corpse, &unit);
    game.players[number].lives.retain(|life| !life.is_null());
    game.players[number].lives.push(unit.clone());

    hand_over(game, &corpse, &unit, None);
    let (old, new) = (corpse.clone(), unit.clone());
    game.everywhere(move |game| hand_over(game, &old, &new, Some(game.here)));
    if !variable.is_empty() {
        game.set_global(&variable, &unit);
        game.publish(&variable, &Value::from(&unit)).ok();
    }
    game.announce(&unit);
    lifecycle::respawned(game, &unit, &corpse);
    game.raise(&unit, "Respawn", array![&unit, &corpse]);
    let (old, new) = (corpse.clone(), unit.clone());
    game.everywhere(move |game| {
        game.raise_own(&new, "MPRespawn", &array![&new, &old]);
        game.raise_mission("EntityRespawned", array![&new, &old]);
    });
    run_respawn_hooks(game, &corpse);
    // By the next frame, scripts have had their turn to move the unit.
    game.after(0.0, move |game| {
        game.emit(EventKind::Respawned {
            unit: game.label(&unit),
            position: game.position(&unit).to_array(),
        })
    });
}
