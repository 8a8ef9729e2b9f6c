//! Unit traits and stamina, with ACE's hand on both. Nobody moves, so nobody tires or recovers.

use ff_sqf::Value;

use super::loadout;
use crate::{
    game::Game,
    library::Library,
    world::{Object, arguments::Either},
};

const FULL_STAMINA: f32 = 60.0;
const COEFFICIENTS: [&str; 3] = ["audibleCoef", "camouflageCoef", "loadCoef"];
const ABILITIES: [&str; 4] = ["engineer", "explosiveSpecialist", "medic", "UAVHacker"];
const ACE_CACHE: &str = "ace_movement_loadCoef";
const ACE_POLL_FRAMES: u64 = 5;

/// The unit and loadout that ACE saw last.
#[derive(Default)]
pub struct State(Option<(Object, Value)>);

pub fn register(library: &mut Library) {
    library.binary(
        "getUnitTrait",
        |game: &mut Game, unit: Object, name: String| match game.has(crate::Variant::NilTraits) {
            true => game.property(&unit, &format!("trait {name}")),
            false => unit_trait(game, &unit, &name),
        },
    );
    library.binary(
        "setUnitTrait",
        |game: &mut Game,
         unit: Object,
         (name, value, is_custom): (String, Either<f32, bool>, Option<bool>)| {
            let value = match value {
                Either::Left(number) if is_among(&COEFFICIENTS, &name) => Value::from(number),
                Either::Right(flag) if is_among(&ABILITIES, &name) || is_custom == Some(true) => {
                    flag.into()
                }
                _ => return Err(format!("there is no trait \"{name}\" of that type")),
            };
            if game.needs_local("setUnitTrait", &unit) {
                game.set_property(&unit, &format!("trait {name}"), value);
            }
            Ok(())
        },
    );
    library.unary("getStamina", |game: &mut Game, unit: Object| {
        stamina(game, &unit)
    });
    library.unary("getFatigue", |game: &mut Game, unit: Object| {
        1.0 - stamina(game, &unit) / FULL_STAMINA
    });
    library.binary(
        "setStamina",
        |game: &mut Game, unit: Object, seconds: f32| {
            set_stamina(game, "setStamina", &unit, seconds)
        },
    );
    library.binary("setFatigue", |game: &mut Game, unit: Object, share: f32| {
        set_stamina(game, "setFatigue", &unit, (1.0 - share) * FULL_STAMINA)
    });
    library.unary("isStaminaEnabled", |game: &mut Game, unit: Object| {
        is_enabled(game, &unit)
    });
    for name in ["enableStamina", "enableFatigue"] {
        library.binary(name, move |game: &mut Game, unit: Object, is_on: bool| {
            if game.needs_local(name, &unit) {
                game.set_property(&unit, "has stamina", is_on);
            }
        });
    }
}

fn is_among(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

fn unit_trait(game: &Game, unit: &Object, name: &str) -> Option<Value> {
    game.entity(unit)?;
    game.property(unit, &format!("trait {name}"))
        .or_else(|| is_among(&COEFFICIENTS, name).then(|| 1.into()))
        .or_else(|| is_among(&ABILITIES, name).then(|| false.into()))
}

fn is_enabled(game: &Game, unit: &Object) -> bool {
    let is_replaced = !game.options.without.ace
        && game.view(unit).is_some_and(|view| view.is_player)
        && game.global("ace_advanced_fatigue_enabled") == Some(true.into());
    !is_replaced && game.property(unit, "has stamina").unwrap_or(true)
}

fn stamina(game: &Game, unit: &Object) -> f32 {
    game.property(unit, "stamina").unwrap_or(FULL_STAMINA)
}

fn set_stamina(game: &mut Game, command: &str, unit: &Object, seconds: f32) {
    if game.needs_local(command, unit) && is_enabled(game, unit) {
        game.set_property(unit, "stamina", seconds.clamp(0.0, FULL_STAMINA));
    }
}

/// ACE caches `loadCoef` once, and writes the cached value back whenever the unit or its gear changes.
pub fn frame(game: &mut Game) {
    if !game.frame.is_multiple_of(ACE_POLL_FRAMES)
        || game.options.without.ace
        || !game.has_interface()
    {
        return;
    }
    let unit = game.player();
    let seen = Some((unit.clone(), loadout::read(game, &unit)));
    if seen == game.machine().gear.0 {
        return;
    }
    game.machine_mut().gear.0 = seen;
    let Some(variables) = game.view(&unit).map(|view| view.variables.clone()) else {
        return;
    };
    let cached = variables
        .get(ACE_CACHE)
        .or_else(|| unit_trait(game, &unit, "loadCoef"));
    variables.set(ACE_CACHE, cached.clone()).ok();
    game.set_property(&unit, "trait loadCoef", cached);
}
