//! Damage to parts. Only a soldier's head and body are vital.

use ff_sqf::{Value, array};

use super::damage::set_damage;
use crate::{game::Game, library::Library, world::Object};

type Blow = (
    String,
    f32,
    Option<bool>,
    Option<Object>,
    Option<Object>,
    Option<Value>,
);

const SOLDIER_PARTS: [&str; 11] = [
    "hitface",
    "hitneck",
    "hithead",
    "hitpelvis",
    "hitabdomen",
    "hitdiaphragm",
    "hitchest",
    "hitbody",
    "hitarms",
    "hithands",
    "hitlegs",
];

pub fn register(library: &mut Library) {
    for (getter, setter) in [
        ("getHit", "setHit"),
        ("getHitPointDamage", "setHitPointDamage"),
    ] {
        library.binary(getter, |game: &mut Game, object: Object, part: String| {
            let overall = game.view(&object).map_or(0.0, |view| view.damage);
            game.property(&object, &key(&part)).unwrap_or(overall)
        });
        library.binary(
            setter,
            move |game: &mut Game,
                  object: Object,
                  (part, damage, _, killer, instigator, _): Blow| {
                set_part(
                    game,
                    setter,
                    &object,
                    &key(&part),
                    damage,
                    [killer, instigator],
                );
            },
        );
    }
    library.binary(
        "getHitIndex",
        |game: &mut Game, object: Object, index: usize| {
            let overall = game.view(&object).map_or(0.0, |view| view.damage);
            let part = parts_of(game, &object).get(index);
            part.map(|part| game.property(&object, part).unwrap_or(overall))
        },
    );
    library.binary(
        "setHitIndex",
        |game: &mut Game, object: Object, (index, damage, _): (usize, f32, Option<bool>)| {
            if let Some(part) = parts_of(game, &object).get(index) {
                set_part(game, "setHitIndex", &object, part, damage, [None, None]);
            }
        },
    );
    library.unary(
        "getAllHitPointsDamage",
        |game: &mut Game, object: Object| {
            let overall = game.view(&object).map_or(0.0, |view| view.damage);
            let damage = |part| game.property(&object, part).unwrap_or(overall);
            let parts = parts_of(game, &object).iter().copied();
            let names = parts.clone().map(Value::from);
            let selections = parts.clone().map(|part| Value::from(&part["hit".len()..]));
            let values = parts.map(|part| Value::from(damage(part)));
            array![
                names.collect::<Vec<_>>(),
                selections.collect::<Vec<_>>(),
                values.collect::<Vec<_>>()
            ]
        },
    );
    for name in ["canMove", "canStand"] {
        library.unary(name, |game: &mut Game, object: Object| {
            game.is_alive(&object)
        });
    }
}

/// `blamed` are the killer and the instigator.
fn set_part(
    game: &mut Game,
    command: &str,
    object: &Object,
    part: &str,
    damage: f32,
    blamed: [Option<Object>; 2],
) {
    if !game.needs_local(command, object) {
        return;
    }
    game.set_property(object, part, damage.clamp(0.0, 1.0));
    let is_vital = matches!(part, "hithead" | "hitbody")
        && game.entity(object).is_some_and(|entity| entity.is_man());
    if is_vital && damage >= 1.0 {
        let [killer, instigator] = blamed.map(|unit| unit.unwrap_or_else(Object::null));
        set_damage(game, object, 1.0, &killer, &instigator);
    }
}

fn parts_of(game: &Game, object: &Object) -> &'static [&'static str] {
    if game.entity(object).is_some_and(|entity| entity.is_man()) {
        &SOLDIER_PARTS
    } else {
        &[]
    }
}

/// Setting the overall damage sets every part to it, also one that was worse.
pub(super) fn level_parts(game: &Game, object: &Object, damage: f32) {
    for part in parts_of(game, object) {
        game.set_property(object, part, damage);
    }
}

/// The selection `head` and the hit point `HitHead` are one part.
fn key(part: &str) -> String {
    let part = part.to_lowercase();
    if part.starts_with("hit") {
        part
    } else {
        format!("hit{part}")
    }
}
