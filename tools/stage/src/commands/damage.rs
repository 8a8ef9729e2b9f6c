//! Damage and death.

use ff_sqf::array;

use crate::{EventKind, game::Game, library::Library, lifecycle, world::Object};

/// How long a dead AI unit stays in its group.
const MOURNING_SECONDS: f64 = 5.0;

type Blow = (f32, Option<bool>, Option<Object>, Option<Object>);

pub fn register(library: &mut Library) {
    library.unary("alive", |game: &mut Game, object: Object| {
        game.is_alive(&object)
    });
    for name in ["damage", "getDammage"] {
        library.unary(name, |game: &mut Game, object: Object| {
            game.view(&object).map_or(0.0, |view| view.damage)
        });
    }
    for name in ["setDamage", "setDammage"] {
        library.binary(name, |game: &mut Game, object: Object, damage: f32| {
            set_damage(game, &object, damage, &Object::null(), &Object::null());
        });
    }
    library.binary(
        "setDamage",
        |game: &mut Game, object: Object, (damage, _, killer, instigator): Blow| {
            set_damage(
                game,
                &object,
                damage,
                &killer.unwrap_or_else(Object::null),
                &instigator.unwrap_or_else(Object::null),
            );
        },
    );
    // Scripted damage ignores this, as in the game.
    for name in ["allowDamage", "allowDammage"] {
        library.binary(
            name,
            move |game: &mut Game, object: Object, allowed: bool| {
                if game.needs_local(name, &object) {
                    game.view_mut(&object)
                        .into_iter()
                        .for_each(|view| view.invulnerable = !allowed);
                }
            },
        );
    }
    library.unary("isDamageAllowed", |game: &mut Game, object: Object| {
        game.view(&object).is_some_and(|view| !view.invulnerable)
    });
}

/// `setDamage`: here at once, and elsewhere after the latency. At 1 the object dies.
pub fn set_damage(
    game: &mut Game,
    object: &Object,
    damage: f32,
    killer: &Object,
    instigator: &Object,
) {
    let damage = if damage.is_nan() {
        0.0
    } else {
        damage.clamp(0.0, 1.0)
    };
    super::hit_points::level_parts(game, object, damage);
    let Some(entity) = game.entity_mut(object) else {
        return;
    };
    if !entity.views.public.dead {
        (entity.views.public.damage, entity.views.public.dead) = (damage, damage >= 1.0);
    }
    let (object, instigator) = (object.clone(), instigator.clone());
    // Scripted damage names the victim as its own killer.
    let killer = if killer.is_null() {
        object.clone()
    } else {
        killer.clone()
    };
    game.everywhere(move |game| {
        let Some(view) = game.view_mut(&object).filter(|view| !view.dead) else {
            return;
        };
        let amount = damage - std::mem::replace(&mut view.damage, damage);
        if damage >= 1.0 {
            view.dead = true;
            die(game, &object, &killer, &instigator);
        } else if amount > 0.0 && game.is_local(&object) {
            game.emit(EventKind::Damaged {
                unit: game.label(&object),
                amount,
                total: damage,
            });
        }
    });
}

fn die(game: &mut Game, object: &Object, killer: &Object, instigator: &Object) {
    let Some(entity) = game.entity(object) else {
        return;
    };
    let (is_man, is_ai) = (entity.is_man(), entity.player.is_none());
    let arguments = |victim: &Object| array![victim, killer, instigator, true];
    if game.is_local(object) {
        game.emit(EventKind::Died {
            unit: game.label(object),
        });
        lifecycle::dying(game, object);
        game.raise(object, "Killed", arguments(object));
        if is_man && !game.options.without.ace {
            // ACE medical makes the event fire again, and blanks the unit in its arguments.
            game.raise_own(object, "Killed", &arguments(&Object::null()));
        }
        lifecycle::died(game, object, killer, instigator);
        if is_ai {
            let body = object.clone();
            game.after(MOURNING_SECONDS, move |game| game.leave_group(&body));
        }
    }
    game.raise_own(object, "MPKilled", &arguments(object));
    game.raise_mission("EntityKilled", arguments(object));
}
