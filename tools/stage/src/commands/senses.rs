//! What AI knows, and shots.

use ff_sqf::array;

use super::units::{friendship, group_side, side};
use crate::{
    game::Game,
    library::Library,
    world::{
        Object, Side,
        arguments::{GroupOrUnit, Place},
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
                .for_each(|known| known.retain(|(id, _)| *id != target.id()));
        },
    );
    library.binary(
        "findNearestEnemy",
        |game: &mut Game, unit: Object, place: Place| {
            let (from, own_side, who) = (
                game.locate_or_origin(&place),
                group_side(game, &unit),
                GroupOrUnit::Right(unit),
            );
            let enemies = game.objects_where(|entity, _| {
                knows_about(game, &who, &entity.handle) > 0.0
                    && friendship(game, own_side, side(game, &entity.handle)) < 0.6
            });
            let distance = |enemy: &Object| game.position(enemy).distance(from);
            enemies
                .into_iter()
                .min_by(|a, b| distance(a).total_cmp(&distance(b)))
                .unwrap_or_else(Object::null)
        },
    );
    library.binary(
        "forceWeaponFire",
        |game: &mut Game, unit: Object, _: (String, String)| {
            if game.needs_local("forceWeaponFire", &unit) {
                fire(game, &unit);
            }
        },
    );
}

fn knowledge<'a>(game: &'a mut Game, who: &GroupOrUnit) -> Option<&'a mut Vec<(u32, f32)>> {
    let (group, here) = (game.group_meant(who), game.here);
    Some(&mut game.group_mut(&group)?.views.on_mut(here).knowledge)
}

fn level(known: &[(u32, f32)], target: &Object) -> f32 {
    known
        .iter()
        .find(|(id, _)| *id == target.id() && !target.is_null())
        .map_or(0.0, |(_, level)| *level)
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
    let Some(known) = knowledge(game, &who) else {
        return;
    };
    let raised = level(known, &target).max(accuracy).min(FULL_KNOWLEDGE);
    known.retain(|(id, _)| *id != target.id());
    known.push((target.id(), raised));
}

/// One rifle shot by a unit that is local here. It hits nothing.
pub fn fire(game: &mut Game, unit: &Object) {
    let shooter = unit.clone();
    game.everywhere(move |game| {
        let at = game.position(&shooter);
        let is_in_view =
            game.has_interface() && game.position(&game.player()).distance(at) <= REMOTE_SHOT_RANGE;
        let (vehicle, projectile) = (game.vehicle(&shooter), Object::null());
        if game.is_local(&shooter) || game.is_server() || is_in_view {
            game.raise(
                &vehicle,
                "Fired",
                array![
                    &vehicle,
                    RIFLE,
                    RIFLE,
                    "Single",
                    AMMO,
                    MAGAZINE,
                    &projectile,
                    &shooter
                ],
            );
            let seat = if vehicle == shooter {
                Object::null()
            } else {
                vehicle.clone()
            };
            game.raise(
                &shooter,
                "FiredMan",
                array![
                    &shooter,
                    RIFLE,
                    RIFLE,
                    "Single",
                    AMMO,
                    MAGAZINE,
                    &projectile,
                    seat
                ],
            );
        }
        let hearers = game.objects_where(|entity, view| {
            !view.dead && game.position_of(entity).distance(at) <= FIRED_NEAR_RANGE
        });
        for hearer in hearers {
            if game.listens(&hearer, "FiredNear") {
                let distance = game.position(&hearer).distance(at);
                game.raise(
                    &hearer,
                    "FiredNear",
                    array![
                        &hearer, &vehicle, distance, RIFLE, RIFLE, "Single", AMMO, &shooter
                    ],
                );
            }
        }
    });
}
