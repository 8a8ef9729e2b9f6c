//! A projectile's life, by its class in `CfgAmmo`.

use std::rc::Rc;

use ff_sqf::{Config, Value, array, call};
use indexmap::IndexMap;

use crate::{
    Variant, boot,
    game::{FRAME_SECONDS, Game},
    library::Library,
    world::{Object, Scope, class::Class, geometry::Vec3},
};

pub const GRAVITY: f32 = 9.8;
/// How far from their carrier's mark several submunitions land.
const SPREAD_METRES: f32 = 10.0;
const MOST_SUBMUNITIONS: usize = 100;

/// By the id of the object.
#[derive(Default)]
pub struct Projectiles(IndexMap<u32, Projectile>);

struct Projectile {
    object: Object,
    kind: Kind,
    velocity: Vec3,
    age: f32,
    /// `explosionTime`, until it has run.
    fuse: Option<f32>,
    time_to_live: f32,
    /// `getShotParents`
    parents: [Object; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// It lies where it lands until its time is over.
    Smoke,
    /// It goes off when its fuse has run.
    Grenade,
    /// It goes off, or splits, on its way down at this height.
    Shell { height: f32 },
}

pub fn register(library: &mut Library) {
    library.unary("getShotParents", |game: &mut Game, object: Object| {
        let found = game.world.projectiles.0.get(&object.id());
        found.map_or([Object::null(), Object::null()], |projectile| {
            projectile.parents.clone()
        })
    });
    library.binary(
        "setShotParents",
        |game: &mut Game, object: Object, parents: [Object; 2]| {
            if game.needs_server("setShotParents") {
                set_parents(game, &object, parents);
            }
        },
    );
    library.unary("triggerAmmo", |game: &mut Game, object: Object| {
        if velocity(game, &object).is_some() && game.needs_local("triggerAmmo", &object) {
            go_off(game, &object);
        }
    });
}

/// At rest, at a position ASL.
pub fn create(game: &mut Game, ammo: Rc<Class>, position: Vec3, scope: Scope) -> Object {
    launch(
        game,
        ammo,
        (position, Vec3::ZERO),
        scope,
        [Object::null(), Object::null()],
    )
}

pub fn launch(
    game: &mut Game,
    ammo: Rc<Class>,
    (position, velocity): (Vec3, Vec3),
    scope: Scope,
    parents: [Object; 2],
) -> Object {
    let number = |key| ammo.config.get(key).number();
    let kind = match ammo.config.get("simulation").text().to_lowercase().as_str() {
        "shotsmoke" | "shotsmokex" => Kind::Smoke,
        "shotgrenade" => Kind::Grenade,
        _ => Kind::Shell {
            height: number("triggerDistance"),
        },
    };
    let (fuse, time_to_live) = (number("explosionTime"), number("timeToLive"));
    let object = game.prepare(ammo, position, scope);
    let projectile = Projectile {
        object: object.clone(),
        kind,
        velocity,
        age: 0.0,
        fuse: (fuse > 0.0).then_some(fuse),
        time_to_live,
        parents,
    };
    game.world.projectiles.0.insert(object.id(), projectile);
    game.announce(&object);
    object
}

/// `None` for anything but a projectile.
pub fn velocity(game: &Game, object: &Object) -> Option<Vec3> {
    let projectile = game.world.projectiles.0.get(&object.id());
    projectile
        .filter(|_| !object.is_null())
        .map(|projectile| projectile.velocity)
}

/// Returns whether it is a projectile.
pub fn set_velocity(game: &mut Game, object: &Object, velocity: Vec3) -> bool {
    let projectile = game.world.projectiles.0.get_mut(&object.id());
    projectile
        .map(|projectile| projectile.velocity = velocity)
        .is_some()
}

fn set_parents(game: &mut Game, object: &Object, parents: [Object; 2]) {
    if let Some(projectile) = game.world.projectiles.0.get_mut(&object.id()) {
        projectile.parents = parents;
    }
}

fn is_followed_here(game: &Game, object: &Object) -> bool {
    game.view(object).is_some_and(|view| view.known)
        && (game.is_local(object) || !game.has(Variant::ProjectilesStayLocal))
}

/// On each machine, when it hears of a projectile.
pub fn appeared(game: &mut Game, object: &Object) {
    if is_followed_here(game, object) {
        run_config_handlers(game, object, "init", &array![object]);
        game.raise_mission("ProjectileCreated", array![object]);
    }
}

/// Those in the ammo's class `EventHandlers`, and in the classes inside that.
pub fn run_config_handlers(game: &mut Game, object: &Object, event: &str, this: &Value) {
    let handlers = config(game, object).get("EventHandlers");
    let lists = handlers
        .all_entries()
        .into_iter()
        .filter(Config::is_class)
        .chain([handlers]);
    for entry in lists
        .map(|list| list.get(event))
        .filter(|entry| !entry.text().is_empty())
    {
        if let Some(code) = game.compiled(boot::compile_entry(game, &entry.to_string(), &entry)) {
            call(game, &code, this);
        }
    }
}

fn config(game: &Game, object: &Object) -> Config {
    game.entity(object)
        .map(|entity| entity.class.config.clone())
        .unwrap_or_default()
}

/// Each machine follows the projectile for itself, so each has the event.
fn raise(game: &mut Game, object: &Object, event: &str, this: Value) {
    for machine in game.connected() {
        game.on(machine, |game| {
            if is_followed_here(game, object) {
                game.raise_own(object, event, &crate::network::copy(&this));
            }
        });
    }
}

/// Once a frame, for all machines together.
pub fn frame(game: &mut Game) {
    if game.world.projectiles.0.is_empty() || game.is_paused() {
        return;
    }
    game.world
        .projectiles
        .0
        .retain(|_, projectile| !projectile.object.is_null());
    let all = game.world.projectiles.0.values();
    for object in all
        .map(|projectile| projectile.object.clone())
        .collect::<Vec<_>>()
    {
        step(game, &object);
    }
}

fn step(game: &mut Game, object: &Object) {
    let Some(entity) = game
        .entity(object)
        .filter(|entity| !entity.views.on(entity.owner).frozen)
    else {
        return;
    };
    let is_held = entity.attachment.is_some();
    let height = if is_held {
        f32::INFINITY
    } else {
        fly(game, object)
    };
    let Some(projectile) = game.world.projectiles.0.get_mut(&object.id()) else {
        return;
    };
    projectile.age += FRAME_SECONDS as f32;
    let has_burnt = projectile
        .fuse
        .take_if(|fuse| projectile.age >= *fuse)
        .is_some();
    let (is_falling, is_over) = (
        projectile.velocity.z <= 0.0,
        projectile.age >= projectile.time_to_live,
    );
    let kind = projectile.kind;
    match kind {
        Kind::Grenade if has_burnt => go_off(game, object),
        Kind::Shell { height: limit } if is_falling && height <= limit => go_off(game, object),
        Kind::Smoke if has_burnt && game.has(Variant::SmokeExplodes) => explode(game, object),
        _ if is_over => game.delete(object),
        _ => {}
    }
}

/// Moves it on by a frame, and returns its height. It stops dead where it meets the ground.
fn fly(game: &mut Game, object: &Object) -> f32 {
    const TOUCHING_METRES: f32 = 0.05;
    let seconds = FRAME_SECONDS as f32;
    let before = velocity(game, object).unwrap_or_default();
    let mut after = before - Vec3::UP * (GRAVITY * seconds);
    let mut position = game.position(object) + (before + after) * (seconds / 2.0);
    let ground = game.world.terrain.surface(position);
    if position.z <= ground + TOUCHING_METRES && after.z <= 0.0 {
        (position, after) = (position.with_z(ground), Vec3::ZERO);
    }
    game.place(object, position);
    set_velocity(game, object, after);
    position.z - ground
}

fn explode(game: &mut Game, object: &Object) {
    let this = array![object, game.position(object), velocity(game, object)];
    raise(game, object, "Explode", this);
}

/// It releases its submunitions if it has any, and else explodes.
fn go_off(game: &mut Game, object: &Object) {
    let config = config(game, object);
    match game.ammo_class(&config.get("submunitionAmmo").text()) {
        Some(ammo) => split(game, object, &config, &ammo),
        None => explode(game, object),
    }
    game.world.projectiles.0.swap_remove(&object.id());
    game.delete(object);
}

fn split(game: &mut Game, carrier: &Object, config: &Config, ammo: &Rc<Class>) {
    let (Some(entity), Some(projectile)) = (
        game.entity(carrier),
        game.world.projectiles.0.get(&carrier.id()),
    ) else {
        return;
    };
    let (owner, scope, position) = (entity.owner, entity.scope, entity.position);
    let (velocity, parents) = (projectile.velocity, projectile.parents.clone());
    let pattern = config.get("submunitionConeType").array();
    let count = pattern
        .get(1)
        .and_then(|count| count.to().ok())
        .unwrap_or(1_usize)
        .min(MOST_SUBMUNITIONS);
    let height = position.z - game.world.terrain.surface(position);
    let seconds_left =
        (velocity.z + (velocity.z.powi(2) + 2.0 * GRAVITY * height.max(0.0)).sqrt()) / GRAVITY;
    for index in 0..count {
        let aside = match count > 1 && seconds_left > 0.0 {
            true => {
                Vec3::heading(360.0 * index as f32 / count as f32) * (SPREAD_METRES / seconds_left)
            }
            false => Vec3::ZERO,
        };
        let start = (position, velocity + aside);
        let child = game.on(owner, |game| {
            launch(game, ammo.clone(), start, scope, parents.clone())
        });
        raise(
            game,
            carrier,
            "SubmunitionCreated",
            array![carrier, child, start.0, start.1],
        );
    }
}
