//! What AI knows, and shots.

use ff_sqf::{Value, array};

use super::units::{friendship, side};
use crate::{
    game::Game,
    library::Library,
    world::{
        Knowledge, Object, Side,
        arguments::{GroupOrUnit, Place},
        geometry::Vec3,
    },
};

const FULL_KNOWLEDGE: f32 = 4.0;
const FIRED_NEAR_RANGE: f32 = 69.0;
/// A remote unit's shots raise its events only this near the player.
const REMOTE_SHOT_RANGE: f32 = 500.0;
const RIFLE: &str = "arifle_MX_F";
const AMMO: &str = "B_65x39_Caseless";
const MAGAZINE: &str = "30Rnd_65x39_caseless_mag";

pub fn register(library: &mut Library) {
    library.binary(
        "knowsAbout",
        |game: &mut Game, who: GroupOrUnit, target: Object| knows_about(game, &who, &target),
    );
    library.binary(
        "knowsAbout",
        |game: &mut Game, side: Side, target: Object| side_knows_about(game, side, &target),
    );
    library.binary(
        "reveal",
        |game: &mut Game, who: GroupOrUnit, target: Object| {
            let known = game
                .group(&game.group_meant(&who))
                .map_or(0.0, |group| side_knows_about(game, group.side, &target));
            reveal(game, who, (target, if known > 0.0 { known } else { 1.0 }));
        },
    );
    library.binary("reveal", reveal);
    library.binary(
        "forgetTarget",
        |game: &mut Game, who: GroupOrUnit, target: Object| {
            knowledge(game, &who)
                .into_iter()
                .for_each(|known| known.retain(|known| known.target != target));
        },
    );
    library.binary(
        "findNearestEnemy",
        |game: &mut Game, unit: Object, place: Place| {
            nearest_enemy(game, &unit, game.locate_or_origin(&place)).unwrap_or_else(Object::null)
        },
    );
    library.binary(
        "forceWeaponFire",
        |game: &mut Game, unit: Object, (muzzle, _): (String, String)| {
            if game.needs_local("forceWeaponFire", &unit)
                && !crate::munitions::throw_by_muzzle(game, &unit, &muzzle)
            {
                fire(game, &unit);
            }
        },
    );
}

fn knowledge<'a>(game: &'a mut Game, who: &GroupOrUnit) -> Option<&'a mut Vec<Knowledge>> {
    let (group, here) = (game.group_meant(who), game.here);
    Some(&mut game.group_mut(&group)?.views.on_mut(here).knowledge)
}

fn level(known: &[Knowledge], target: &Object) -> f32 {
    let found = known
        .iter()
        .find(|known| known.target == *target && !target.is_null());
    found.map_or(0.0, |known| known.level)
}

/// Among those that a local unit's group knows of.
pub fn nearest_enemy(game: &Game, unit: &Object, from: Vec3) -> Option<Object> {
    let group = game
        .group(&game.group_of(unit))
        .filter(|_| game.is_local(unit))?;
    let known = group
        .views
        .on(game.here)
        .knowledge
        .iter()
        .filter(|known| known.level > 0.0);
    let enemies = known
        .map(|known| &known.target)
        .filter(|target| friendship(game, group.side, side(game, target)) < 0.6);
    let distance = |enemy: &Object| game.position(enemy).distance(from);
    enemies
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .cloned()
}

/// The unit's group gets full knowledge of the target.
pub fn learn(game: &mut Game, unit: &Object, target: &Object) {
    reveal(
        game,
        GroupOrUnit::Right(unit.clone()),
        (target.clone(), FULL_KNOWLEDGE),
    );
}

pub fn forget_older_than(game: &mut Game, unit: &Object, seconds: f64) {
    let earliest = game.now() - seconds;
    if let Some(known) = knowledge(game, &GroupOrUnit::Right(unit.clone())) {
        known.retain(|known| known.since >= earliest);
    }
}

/// 0 unless the observer is local.
fn knows_about(game: &Game, who: &GroupOrUnit, target: &Object) -> f32 {
    let Some(group) = game.group(&game.group_meant(who)) else {
        return 0.0;
    };
    let is_local = match who {
        GroupOrUnit::Left(_) => group.owner == game.here,
        GroupOrUnit::Right(unit) => game.is_local(unit),
    };
    match is_local {
        false => 0.0,
        true if group.units.contains(target) => FULL_KNOWLEDGE,
        true => level(&group.views.on(game.here).knowledge, target),
    }
}

fn side_knows_about(game: &Game, side: Side, target: &Object) -> f32 {
    let groups = game.groups().filter(|group| group.side == side);
    groups
        .map(|group| level(&group.views.on(game.here).knowledge, target))
        .fold(0.0, f32::max)
}

/// It only ever raises what is known, and only on this machine.
fn reveal(game: &mut Game, who: GroupOrUnit, (target, accuracy): (Object, f32)) {
    let since = game.now();
    let Some(known) = knowledge(game, &who) else {
        return;
    };
    let raised = level(known, &target).max(accuracy).min(FULL_KNOWLEDGE);
    known.retain(|known| known.target != target && !known.target.is_null());
    known.push(Knowledge {
        target,
        level: raised,
        since,
    });
}

#[derive(Clone)]
pub struct Shot {
    /// Weapon, muzzle, mode, ammo and magazine.
    pub names: [String; 5],
    /// Null for a bullet.
    pub projectile: Object,
}

impl Shot {
    /// Those of `Fired` and `FiredMan`, which differ in their first and last.
    pub fn arguments(&self, first: &Object, last: &Object) -> Value {
        let [weapon, muzzle, mode, ammo, magazine] = &self.names;
        array![
            first,
            weapon,
            muzzle,
            mode,
            ammo,
            magazine,
            &self.projectile,
            last
        ]
    }
}

/// One rifle shot by a unit that is local here. It hits nothing.
pub fn fire(game: &mut Game, unit: &Object) {
    let names = [RIFLE, RIFLE, "Single", AMMO, MAGAZINE].map(str::to_owned);
    raise_shot(
        game,
        unit,
        Shot {
            names,
            projectile: Object::null(),
        },
    );
}

/// Another machine has `Fired` only near its camera. A dedicated server is taken to have it for
/// bullets, and not for grenades and shells.
pub fn raise_shot(game: &mut Game, unit: &Object, shot: Shot) {
    let (shooter, is_bullet) = (unit.clone(), shot.projectile.is_null());
    game.everywhere(move |game| {
        let at = game.position(&shooter);
        let is_in_view =
            game.has_interface() && game.position(&game.player()).distance(at) <= REMOTE_SHOT_RANGE;
        let vehicle = game.vehicle(&shooter);
        if game.is_local(&shooter) || (game.is_server() && is_bullet) || is_in_view {
            game.raise(&vehicle, "Fired", shot.arguments(&vehicle, &shooter));
            let seat = if vehicle == shooter {
                Object::null()
            } else {
                vehicle.clone()
            };
            game.raise(&shooter, "FiredMan", shot.arguments(&shooter, &seat));
        }
        let hearers = game.objects_where(|entity, view| {
            !view.dead && game.position_of(entity).distance(at) <= FIRED_NEAR_RANGE
        });
        let [weapon, muzzle, mode, ammo, _] = &shot.names;
        for hearer in hearers {
            crate::wbk::hear(game, &hearer, &shooter);
            if game.listens(&hearer, "FiredNear") {
                let distance = game.position(&hearer).distance(at);
                let this = array![
                    &hearer, &vehicle, distance, weapon, muzzle, mode, ammo, &shooter
                ];
                game.raise(&hearer, "FiredNear", this);
            }
        }
    });
}
