//! Damage to parts. Only a soldier's head and body are vital.

use ff_sqf::Value;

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
    for name in ["canMove", "canStand"] {
        library.unary(name, |game: &mut Game, object: Object| {
            game.is_alive(&object)
        });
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
