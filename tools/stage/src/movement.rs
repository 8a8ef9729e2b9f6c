//! Units on their way somewhere. They go in a straight line, through anything.

use ff_sqf::array;
use indexmap::IndexMap;

use crate::{
    Zombies,
    game::{FRAME_SECONDS, Game, MachineId},
    library::Library,
    munitions, wbk,
    world::{
        Object,
        arguments::{Either, GroupOrUnit, OneOrMany, Place},
        geometry::Vec3,
    },
};

/// A jog, in metres a second. All AI has it, and a player unless told otherwise.
const SPEED: f32 = 4.0;
/// AI moves in every so many frames, which keeps long runs quick.
const AI_FRAMES: u64 = 5;
const KMH_PER_METRE_A_SECOND: f32 = 3.6;

/// By the id of the unit.
#[derive(Default)]
pub struct Journeys(IndexMap<u32, Journey>);

struct Journey {
    unit: Object,
    /// ASL
    to: Vec3,
    speed: f32,
    is_ai: bool,
    /// An order to one unit is lost when the unit leaves this machine.
    given_on: Option<MachineId>,
}

pub fn register(library: &mut Library) {
    library.function("rehearsal_fnc_walk", walk);
    library.binary("move", |game: &mut Game, who: GroupOrUnit, to: Vec3| {
        let group = game.group(&game.group_meant(&who));
        for unit in group.map(|group| group.units.clone()).unwrap_or_default() {
            order(game, "move", &unit, to, None);
        }
    });
    library.binary(
        "doMove",
        |game: &mut Game, units: OneOrMany<Object>, to: Vec3| {
            for unit in &units.0 {
                order(game, "doMove", unit, to, Some(game.here));
            }
        },
    );
    library.unary("doStop", |game: &mut Game, units: OneOrMany<Object>| {
        units.0.iter().for_each(|unit| stop(game, unit));
    });
    library.unary("unitReady", |game: &mut Game, unit: Object| {
        journey(game, &unit).is_none()
    });
    library.unary("expectedDestination", |game: &mut Game, unit: Object| {
        let (to, mode) = match journey(game, &unit) {
            Some(journey) => (journey.to, "LEADER PLANNED"),
            None => (game.position(&unit), "DoNotPlan"),
        };
        array![game.world.terrain.asl_to_agl(to), mode, false]
    });
    library.unary("velocity", |game: &mut Game, object: Object| {
        velocity(game, &object)
    });
    library.unary("speed", |game: &mut Game, object: Object| {
        velocity(game, &object).length() * KMH_PER_METRE_A_SECOND
    });
    library.binary(
        "setVelocity",
        |game: &mut Game, object: Object, velocity: Vec3| {
            if !munitions::set_velocity(game, &object, velocity) && velocity != Vec3::ZERO {
                game.note("setVelocity moves nothing but a projectile on the stage");
            }
        },
    );
}

/// A player in a vehicle takes it along.
fn walk(
    game: &mut Game,
    (player, place, speed): (usize, Place, Option<f32>),
) -> Result<(), String> {
    let speed = speed.unwrap_or(SPEED);
    if !(speed.is_finite() && speed >= 0.0) {
        return Err(format!("nobody can walk at {speed} m/s"));
    }
    let unit = game.on_player(player, |game| game.player())?;
    let to = game
        .locate(&place)
        .ok_or("there is no such place to walk to")?;
    face(game, &game.vehicle(&unit), to);
    stop(game, &unit);
    if speed > 0.0 {
        set_off(
            game,
            Journey {
                unit,
                to,
                speed,
                is_ai: false,
                given_on: None,
            },
        );
    }
    Ok(())
}

/// A script's order, to a position AGL.
fn order(game: &mut Game, command: &str, unit: &Object, to: Vec3, given_on: Option<MachineId>) {
    let is_player = game.view(unit).is_none_or(|view| view.is_player);
    if game.options.zombies == Zombies::Still || is_player || !game.needs_local(command, unit) {
        return;
    }
    if !wbk::trips_over_order(game, unit) {
        let to = game.locate_or_origin(&Either::Left(to.with_z(0.0)));
        send_ai(game, unit, to, given_on);
    }
}

/// To a position ASL.
pub fn send_ai(game: &mut Game, unit: &Object, to: Vec3, given_on: Option<MachineId>) {
    set_off(
        game,
        Journey {
            unit: unit.clone(),
            to,
            speed: SPEED,
            is_ai: true,
            given_on,
        },
    );
}

fn set_off(game: &mut Game, journey: Journey) {
    game.world.journeys.0.insert(journey.unit.id(), journey);
}

pub fn stop(game: &mut Game, unit: &Object) {
    if !unit.is_null() {
        game.world.journeys.0.swap_remove(&unit.id());
    }
}

fn journey<'a>(game: &'a Game, unit: &Object) -> Option<&'a Journey> {
    game.world
        .journeys
        .0
        .get(&unit.id())
        .filter(|_| !unit.is_null())
}

fn velocity(game: &Game, object: &Object) -> Vec3 {
    if let Some(velocity) = munitions::velocity(game, object) {
        return velocity;
    }
    let vehicle = game.vehicle(object);
    let mut aboard = game.crew(&vehicle).into_iter().chain([object.clone()]);
    let moving = aboard.find_map(|unit| journey(game, &unit).filter(|_| !is_held(game, &unit)));
    moving.map_or(Vec3::ZERO, |journey| {
        let way = journey.to - game.position(&vehicle);
        way * (journey.speed / way.length().max(f32::EPSILON))
    })
}

fn is_held(game: &Game, unit: &Object) -> bool {
    game.entity(unit).is_none_or(|entity| {
        let view = entity.views.on(entity.owner);
        view.frozen
            || entity.is_unconscious
            || entity.attachment.is_some()
            || (entity.is_ai_held && !view.is_player)
    })
}

fn face(game: &mut Game, object: &Object, to: Vec3) {
    if let Some(entity) = game
        .entity_mut(object)
        .filter(|entity| entity.position.distance_2d(to) > 0.0)
    {
        entity.direction = (to - entity.position).bearing();
    }
}

/// Once a frame, for all machines together.
pub fn frame(game: &mut Game) {
    if game.is_paused() {
        return;
    }
    let moves_ai = game.frame.is_multiple_of(AI_FRAMES);
    if moves_ai {
        wbk::think(game);
    }
    if game.world.journeys.0.is_empty() {
        return;
    }
    let mut journeys = std::mem::take(&mut game.world.journeys.0);
    journeys.retain(|_, journey| match journey.is_ai {
        true => !moves_ai || advance(game, journey, AI_FRAMES),
        false => advance(game, journey, 1),
    });
    game.world.journeys.0 = journeys;
}

/// Returns whether the journey goes on.
fn advance(game: &mut Game, journey: &Journey, frames: u64) -> bool {
    let is_obeyed = game.entity(&journey.unit).is_some_and(|entity| {
        let view = entity.views.on(entity.owner);
        !view.dead
            && view.is_player != journey.is_ai
            && journey
                .given_on
                .is_none_or(|machine| machine == entity.owner)
    });
    if !is_obeyed || is_held(game, &journey.unit) {
        return is_obeyed;
    }
    let mover = game.vehicle(&journey.unit);
    face(game, &mover, journey.to);
    let Some(entity) = game.entity_mut(&mover) else {
        return false;
    };
    let (way, step) = (
        journey.to - entity.position,
        journey.speed * (frames as f64 * FRAME_SECONDS) as f32,
    );
    let goes_on = way.length() > step;
    entity.position = match goes_on {
        true => entity.position + way * (step / way.length()),
        false => journey.to,
    };
    goes_on
}
