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

const SOLDIER_PARTS: [&str; 5] = ["hithead", "hitbody", "hitarms", "hithands", "hitlegs"];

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
                if !game.needs_local(setter, &object) {
                    return;
                }
                let part = key(&part);
                game.set_property(&object, &part, damage.clamp(0.0, 1.0));
                let is_vital = matches!(part.as_str(), "hithead" | "hitbody")
                    && game.entity(&object).is_some_and(|entity| entity.is_man());
                if is_vital && damage >= 1.0 {
                    set_damage(
                        game,
                        &object,
                        1.0,
                        &killer.unwrap_or_else(Object::null),
                        &instigator.unwrap_or_else(Object::null),
                    );
                }
            },
        );
    }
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
