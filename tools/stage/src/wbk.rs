//! How WebKnight's zombies move, from that mod's scripts and the logs of people who ran them.
//!
//! Each zombie's loops run on the machine that made it, and do nothing once it has another owner.

use indexmap::IndexMap;

use crate::{
    Zombies,
    commands::senses,
    game::{Game, MachineId},
    movement,
    world::{Object, class::Class},
};

/// The mod's settings, as it leaves them on every machine.
pub const SETTINGS: &str =
    "WBK_Zombies_MoveDistanceLimit = 150; WBK_Zombies_SpecialInfected_MoveDistanceLimit = 300;";

/// After this long a zombie orders itself to where it stands, which cancels any earlier order.
const WAKING_SECONDS: f64 = 0.5;
const THINKING_SECONDS: f64 = 1.0;
/// Knowledge is reported to fade in 60 to 120 s. This is the stricter end.
const MEMORY_SECONDS: f64 = 60.0;
/// A zombie does not forget someone who is this near.
const SENSING_METRES: f32 = 15.0;
const ARMS_LENGTH: f32 = 1.5;
/// How long a chasing zombie stands still after a script has ordered it about.
const LURCH_SECONDS: f64 = 10.0;

/// By the id of the unit.
#[derive(Default)]
pub struct Loops(IndexMap<u32, Zombie>);

#[derive(Clone)]
struct Zombie {
    unit: Object,
    made_on: MachineId,
    /// The setting that says how far it chases.
    limit: &'static str,
    is_awake: bool,
    thinks_at: f64,
}

fn limit_of(class: &Class) -> Option<&'static str> {
    let name = class.name.to_lowercase();
    // Ravage's classes are named alike, and the export class is a plain civilian.
    let is_other = class.is_kind_of("zombie") || name == "wbk_c_exportclass";
    if is_other || !(name.starts_with("zombie_") || name.starts_with("wbk_")) {
        None
    } else if name.contains("special") || name.contains("goliaph") {
        Some("WBK_Zombies_SpecialInfected_MoveDistanceLimit")
    } else {
        Some("WBK_Zombies_MoveDistanceLimit")
    }
}

/// On the machine that made an object.
pub fn adopt(game: &mut Game, unit: &Object) {
    let entity = game
        .entity(unit)
        .filter(|entity| game.options.zombies == Zombies::Wbk && entity.is_man());
    if let Some(limit) = entity.and_then(|entity| limit_of(&entity.class)) {
        let zombie = Zombie {
            unit: unit.clone(),
            made_on: game.here,
            limit,
            is_awake: false,
            thinks_at: game.now() + WAKING_SECONDS,
        };
        game.world.wbk.0.insert(unit.id(), zombie);
    }
}

/// A zombie whose loops run on this machine.
fn running<'a>(game: &'a Game, unit: &Object) -> Option<&'a Zombie> {
    let zombie = game.world.wbk.0.get(&unit.id())?;
    (zombie.made_on == game.here && game.is_local(unit)).then_some(zombie)
}

/// The nearest enemy that it knows of, if that is near enough to chase.
fn prey(game: &Game, zombie: &Zombie) -> Option<Object> {
    let limit: f32 = game.global(zombie.limit)?.to().ok()?;
    let at = game.position(&zombie.unit);
    senses::nearest_enemy(game, &zombie.unit, at)
        .filter(|enemy| game.position(enemy).distance(at) < limit)
}

/// A script's order to a chasing zombie fights with the zombie's own steering, and both lose.
pub fn trips_over_order(game: &mut Game, unit: &Object) -> bool {
    let is_chasing =
        running(game, unit).is_some_and(|zombie| zombie.is_awake && prey(game, zombie).is_some());
    if is_chasing {
        game.world.wbk.0[&unit.id()].thinks_at = game.now() + LURCH_SECONDS;
        movement::stop(game, unit);
    }
    is_chasing
}

/// A shot near a zombie gives the shooter away.
pub fn hear(game: &mut Game, hearer: &Object, shooter: &Object) {
    if running(game, hearer).is_some() {
        senses::learn(game, hearer, shooter);
    }
}

/// Gives a turn to each zombie that is due, whatever its machine.
pub fn think(game: &mut Game) {
    let now = game.now();
    game.world.wbk.0.retain(|_, zombie| !zombie.unit.is_null());
    for index in 0..game.world.wbk.0.len() {
        let zombie = &mut game.world.wbk.0[index];
        if zombie.thinks_at <= now {
            let before = zombie.clone();
            (zombie.is_awake, zombie.thinks_at) = (true, now + THINKING_SECONDS);
            game.on(before.made_on, |game| take_turn(game, &before));
        }
    }
}

fn take_turn(game: &mut Game, zombie: &Zombie) {
    let unit = &zombie.unit;
    if !zombie.is_awake {
        game.change_everywhere(unit, |view| {
            drop(view.variables.set("WBK_AI_ISZombie", true))
        });
    }
    if !game.is_local(unit) || !game.is_alive(unit) {
        return;
    }
    if !zombie.is_awake {
        return movement::stop(game, unit);
    }
    senses::forget_older_than(game, unit, MEMORY_SECONDS);
    let Some(prey) = prey(game, zombie) else {
        return;
    };
    let (from, to) = (game.position(unit), game.position(&prey));
    let distance = from.distance_2d(to);
    if distance <= SENSING_METRES {
        senses::learn(game, unit, &prey);
    }
    if distance > ARMS_LENGTH {
        let beside = to + (from - to) * (ARMS_LENGTH / distance);
        let ground = game.world.terrain.agl_to_asl(beside.with_z(0.0));
        movement::send_ai(game, unit, ground, Some(game.here));
    }
}
