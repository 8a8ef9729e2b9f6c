//! Throwing by hand, the game's way or ACE's, and firing artillery.

use std::rc::Rc;

use ff_sqf::{Config, Value, array};

use super::flight::{self, GRAVITY};
use crate::{
    cba,
    commands::senses::{self, Shot},
    game::{FRAME_SECONDS, Game},
    gear,
    library::Library,
    network::frames,
    world::{
        Attachment, Object, Scope,
        arguments::{Either, OneOrMany, Place},
        class::Class,
        geometry::Vec3,
    },
};

const THROW: &str = "Throw";
const HAND: Vec3 = Vec3::new(0.0, 0.0, 1.5);
/// Over the ground, in metres a second.
const THROWING_SPEED: f32 = 15.0;
/// How far a unit throws when it is only told to fire.
const BLIND_THROW_METRES: f32 = 20.0;
/// With ACE's advanced throwing, the time between pulling the pin and letting go.
const COOKING_SECONDS: f64 = 1.0;
const SHELL_FLIGHT_SECONDS: f64 = 20.0;
const RELOADING_SECONDS: f64 = 2.0;
const MOST_ROUNDS: usize = 100;

/// A magazine, with what fires it and what it holds.
#[derive(Clone)]
struct Round {
    weapon: String,
    muzzle: String,
    magazine: String,
    ammo: Rc<Class>,
}

type Throw = (Either<usize, Object>, String, Place, Option<bool>);

pub fn register(library: &mut Library) {
    library.function("rehearsal_fnc_throw", rehearse_throw);
    // A gun here has every magazine that its weapon takes.
    library.binary(
        "addMagazineTurret",
        |game: &mut Game, gun: Object, _: Vec<Value>| {
            game.needs_local("addMagazineTurret", &gun);
        },
    );
    for name in ["doArtilleryFire", "commandArtilleryFire"] {
        library.binary(
            name,
            move |game: &mut Game,
                  units: OneOrMany<Object>,
                  (at, magazine, rounds): (Vec3, String, usize)| {
                for unit in &units.0 {
                    if game.needs_local(name, unit) {
                        fire_artillery(game, &game.vehicle(unit), at, &magazine, rounds);
                    }
                }
            },
        );
    }
}

impl Round {
    /// `None` unless one of the weapon's muzzles takes the magazine.
    fn find(game: &Game, weapon: &str, magazine: &str) -> Option<Self> {
        let class = game.configs.game.get("CfgWeapons").get(weapon);
        let takes_it = |muzzle: &Config| {
            let listed = muzzle.get("magazines").array();
            listed
                .iter()
                .any(|name| name.to_plain_string().eq_ignore_ascii_case(magazine))
        };
        let named = class
            .get("muzzles")
            .array()
            .into_iter()
            .map(|name| class.get(&name.to_plain_string()));
        let muzzle = named.chain([class.clone()]).find(takes_it)?;
        let magazine = game.configs.game.get("CfgMagazines").get(magazine);
        Some(Self {
            weapon: class.name().to_owned(),
            muzzle: muzzle.name().to_owned(),
            magazine: magazine.name().to_owned(),
            ammo: game.ammo_class(&magazine.get("ammo").text())?,
        })
    }

    /// Sends it from the shooter's hand or vehicle.
    fn launch(&self, game: &mut Game, shooter: &Object, velocity: Vec3) -> Object {
        let (start, parents) = (
            game.position(shooter) + HAND,
            [game.vehicle(shooter), shooter.clone()],
        );
        flight::launch(
            game,
            self.ammo.clone(),
            (start, velocity),
            Scope::Global,
            parents,
        )
    }

    fn fire(&self, game: &mut Game, shooter: &Object, velocity: Vec3) -> Object {
        let projectile = self.launch(game, shooter, velocity);
        let shot = Shot {
            names: [
                &self.weapon,
                &self.muzzle,
                &self.muzzle,
                &self.ammo.name,
                &self.magazine,
            ]
            .map(String::clone),
            projectile: projectile.clone(),
        };
        senses::raise_shot(game, shooter, shot.clone());
        flight::run_config_handlers(
            game,
            &projectile,
            "fired",
            &shot.arguments(&game.vehicle(shooter), shooter),
        );
        projectile
    }
}

/// The velocity that lands on the ground under `to` after that many seconds.
fn aim(game: &Game, shooter: &Object, to: Vec3, seconds: f64) -> Vec3 {
    let seconds = (frames(seconds) as f64 * FRAME_SECONDS) as f32;
    let way = to.with_z(game.world.terrain.surface(to)) - (game.position(shooter) + HAND);
    way * (1.0 / seconds) + Vec3::UP * (GRAVITY * seconds / 2.0)
}

fn aim_throw(game: &Game, unit: &Object, to: Vec3) -> Vec3 {
    let seconds = (game.position(unit).distance_2d(to) / THROWING_SPEED).clamp(0.5, 3.0);
    aim(game, unit, to, seconds.into())
}

fn rehearse_throw(
    game: &mut Game,
    (thrower, magazine, place, is_advanced): Throw,
) -> Result<bool, String> {
    let is_advanced = is_advanced == Some(true);
    if is_advanced && game.options.without.ace {
        return Err("advanced throwing needs ACE".to_owned());
    }
    let to = game
        .locate(&place)
        .ok_or("there is no such place to throw to")?;
    let unit = match thrower {
        Either::Left(player) => game.on_player(player, |game| cba::current_unit(game))?,
        Either::Right(unit) => unit,
    };
    let owner = game.entity(&unit).ok_or("nobody is there to throw")?.owner;
    Ok(game.on(owner, |game| throw(game, &unit, &magazine, to, is_advanced)))
}

/// For `forceWeaponFire`. Returns whether the muzzle is one that throws.
pub fn throw_by_muzzle(game: &mut Game, unit: &Object, muzzle: &str) -> bool {
    let muzzle = game.configs.game.get("CfgWeapons").get(THROW).get(muzzle);
    let to = game.model_to_world(unit, Vec3::new(0.0, BLIND_THROW_METRES, 0.0));
    for magazine in muzzle.get("magazines").array() {
        if throw(game, unit, &magazine.to_plain_string(), to, false) {
            break;
        }
    }
    muzzle.is_class()
}

fn throw(game: &mut Game, unit: &Object, magazine: &str, to: Vec3, is_advanced: bool) -> bool {
    let Some(round) = Round::find(game, THROW, magazine) else {
        game.note(format!(
            "\"{magazine}\" cannot be thrown: no muzzle of {THROW} lists it, or its ammo is unknown"
        ));
        return false;
    };
    let is_able = game.is_alive(unit)
        && game
            .entity(unit)
            .is_some_and(|entity| !entity.is_unconscious);
    if !is_able || !gear::use_up(game, unit, magazine) {
        return false;
    }
    if is_advanced {
        throw_with_ace(game, unit, round, to);
    } else {
        round.fire(game, unit, aim_throw(game, unit, to));
    }
    true
}

/// ACE shows a frozen grenade while the player aims, and makes the real one by script. The game
/// raises no `Fired`, so ACE runs CBA's class handlers for it on every machine.
fn throw_with_ace(game: &mut Game, unit: &Object, round: Round, to: Vec3) {
    let preview = flight::create(
        game,
        round.ammo.clone(),
        game.position(unit) + HAND,
        Scope::Local,
    );
    game.view_mut(&preview)
        .into_iter()
        .for_each(|view| view.frozen = true);
    game.delete(&preview);

    let grenade = round.launch(game, unit, Vec3::ZERO);
    if let Some(entity) = game.entity_mut(&grenade) {
        entity.attachment = Some(Attachment {
            to: unit.clone(),
            offset: HAND,
        });
    }
    let (thrower, primed) = (unit.clone(), grenade.clone());
    game.everywhere(move |game| {
        let this = array![
            &thrower,
            THROW,
            &round.muzzle,
            &round.muzzle,
            &round.ammo.name,
            &round.magazine,
            &primed
        ];
        cba::classes::raise(game, &thrower, "Fired", &this);
    });
    let unit = unit.clone();
    game.after(COOKING_SECONDS, move |game| {
        game.release(&grenade);
        flight::set_velocity(game, &grenade, aim_throw(game, &unit, to));
        cba::events::raise(game, "ace_throwableThrown", &array![&unit, &grenade]);
    });
}

/// It never runs out of rounds, and always hits its mark.
fn fire_artillery(game: &mut Game, vehicle: &Object, at: Vec3, magazine: &str, rounds: usize) {
    let weapons = game
        .entity(vehicle)
        .map(|entity| entity.class.config.get("stageArtillery").text());
    let round = weapons.and_then(|weapon| Round::find(game, &weapon, magazine));
    let (Some(round), Some(gunner)) = (round, game.crew(vehicle).first().cloned()) else {
        return game.note(format!(
            "{} has no gunner, or no weapon that takes \"{magazine}\"",
            game.label(vehicle)
        ));
    };
    for index in 0..rounds.clamp(1, MOST_ROUNDS) {
        let (vehicle, gunner, round) = (vehicle.clone(), gunner.clone(), round.clone());
        game.after(RELOADING_SECONDS * index as f64, move |game| {
            if !game.is_alive(&gunner) {
                return;
            }
            let shell = round.fire(game, &gunner, aim(game, &gunner, at, SHELL_FLIGHT_SECONDS));
            let this: Value = array![
                &vehicle,
                &round.weapon,
                &round.ammo.name,
                &gunner,
                &gunner,
                Object::null(),
                at,
                shell
            ];
            game.everywhere(move |game| {
                drop(game.raise_mission("ArtilleryShellFired", crate::network::copy(&this)))
            });
        });
    }
}
