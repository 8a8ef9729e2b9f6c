//! Creating and deleting objects and units.

use ff_sqf::{Call, Host};

use crate::{
    game::Game,
    handlers::CodeOrText,
    library::Library,
    world::{
        Group, Object, Scope,
        arguments::{OneOrMany, Place, keyword},
        class::{Class, Kind},
        geometry::Vec3,
    },
};

/// Class, position, markers to pick from instead, radius and special placement.
type Placement = (
    String,
    Place,
    Option<Vec<String>>,
    Option<f32>,
    Option<String>,
);

const EFFECT_CLASSES: [&str; 3] = ["#particlesource", "#lightpoint", "#lightreflector"];

pub fn register(library: &mut Library) {
    for (name, scope) in [
        ("createVehicle", Scope::Global),
        ("createVehicleLocal", Scope::Local),
    ] {
        library.unary(name, move |game: &mut Game, placement| {
            create_vehicle(game, placement, scope)
        });
        library.binary(name, move |game: &mut Game, class: String, place: Place| {
            create_vehicle(game, (class, place, None, None, None), scope)
        });
    }
    library.unary(
        "createSimpleObject",
        |game: &mut Game, (shape, position, local): (String, Vec3, Option<bool>)| {
            let class = if shape.contains(['\\', '.']) {
                Class::model(&shape)
            } else {
                game.class_or_stand_in(&shape, "NonStrategic")?
            };
            Ok(game.create(
                class,
                position,
                if local == Some(true) {
                    Scope::Local
                } else {
                    Scope::Global
                },
            ))
        },
    );
    library.binary("createUnit", create_unit);
    library.binary("createUnit", create_unit_with_init);
    library.unary("createAgent", |game: &mut Game, placement: Placement| {
        let agent = prepare_unit(game, &placement)?;
        game.entity_mut(&agent)
            .into_iter()
            .for_each(|entity| entity.is_agent = true);
        game.announce(&agent);
        Ok(agent)
    });
    library.unary(
        "deleteVehicle",
        |game: &mut Game, objects: OneOrMany<Object>| {
            objects
                .0
                .iter()
                .for_each(|object| delete_vehicle(game, object));
        },
    );
    library.binary(
        "deleteVehicleCrew",
        |game: &mut Game, _: Object, unit: Object| delete_vehicle(game, &unit),
    );
    library.unary("deleteVehicleCrew", |game: &mut Game, vehicle: Object| {
        game.crew(&vehicle)
            .iter()
            .for_each(|unit| delete_vehicle(game, unit));
    });
    library.binary(
        "setVehiclePosition",
        |game: &mut Game,
         object: Object,
         (place, markers, radius, special): (Place, Vec<String>, f32, Option<String>)| {
            let position = choose_position(
                game,
                &(String::new(), place, Some(markers), Some(radius), special),
            )?;
            game.place(&object, position);
            Ok(!object.is_null())
        },
    );
}

/// The position ASL. Nothing collides on the stage, so the spot asked for is always free.
fn choose_position(
    game: &Game,
    (_, place, markers, radius, special): &Placement,
) -> Result<Vec3, String> {
    let specials = ["NONE", "", "FORM", "CAN_COLLIDE", "FLY", "CARGO"].map(|word| (word, ()));
    keyword(special.as_deref().unwrap_or_default(), &specials)?;
    let terrain = &game.world.terrain;
    let mut choices = vec![terrain.asl_to_agl(game.locate_or_origin(place))];
    choices.extend(
        markers
            .iter()
            .flatten()
            .filter_map(|name| Some(game.machine().markers.get(name)?.position)),
    );
    let mut position = choices[game.runtime().rng().usize(..choices.len())];
    if let Some(radius) = radius.filter(|radius| *radius > 0.0 && radius.is_finite()) {
        position =
            position + Vec3::heading(game.random() * 360.0) * (radius * game.random().sqrt());
    }
    Ok(terrain.agl_to_asl(position))
}

fn create_vehicle(game: &mut Game, placement: Placement, scope: Scope) -> Result<Object, String> {
    let name = &placement.0;
    let position = choose_position(game, &placement)?;
    if EFFECT_CLASSES
        .iter()
        .any(|effect| effect.eq_ignore_ascii_case(name))
    {
        return Ok(game.create(Class::effect(name), position, Scope::Local));
    }
    if let Some(ammo) = game.ammo_class(name) {
        return Ok(crate::munitions::create(game, ammo, position, scope));
    }
    let class = game.class_or_stand_in(name, "NonStrategic")?;
    Ok(game.create(class, position, scope))
}

/// What an unknown soldier class stands in as, going by the game's naming habit.
pub fn soldier_base(name: &str) -> &'static str {
    match name.get(..2).map(str::to_ascii_lowercase).as_deref() {
        Some("b_") => "SoldierWB",
        Some("o_") => "SoldierEB",
        Some("i_") => "SoldierGB",
        _ => "CAManBase",
    }
}

fn prepare_unit(game: &mut Game, placement: &Placement) -> Result<Object, String> {
    let class = game.class_or_stand_in(&placement.0, soldier_base(&placement.0))?;
    if !matches!(class.kind, Kind::Man | Kind::Logic) {
        return Err(format!(
            "\"{}\" is not a class of unit or logic",
            class.name
        ));
    }
    let position = choose_position(game, placement)?;
    let unit = game.prepare(
        class,
        position.with_z(game.world.terrain.surface(position)),
        Scope::Global,
    );
    game.entity_mut(&unit)
        .into_iter()
        .for_each(|entity| entity.name = format!("Unit {}", unit.id()));
    Ok(unit)
}

/// The unit keeps its class's side until it `join`s a group.
fn create_unit(game: &mut Game, group: Group, placement: Placement) -> Result<Object, String> {
    if group.is_null() {
        game.note("createUnit makes nothing, because the group is null");
        return Ok(Object::null());
    }
    let unit = prepare_unit(game, &placement)?;
    game.enlist(&unit, &group);
    game.announce(&unit);
    if let Some(owner) = game
        .group(&group)
        .map(|group| group.owner)
        .filter(|owner| *owner != game.here)
    {
        game.note("createUnit was given a remote group, so the unit goes to that group's owner");
        game.set_owner(&unit, owner);
    }
    Ok(unit)
}

type InitPlacement = (
    Place,
    Group,
    Option<CodeOrText>,
    Option<f32>,
    Option<String>,
);

fn create_unit_with_init(
    game: &mut Game,
    class: String,
    (place, group, init, ..): InitPlacement,
) -> Result<(), String> {
    let side = game.group(&group).map(|group| group.side);
    let unit = create_unit(game, group, (class, place, None, None, None))?;
    let (Some(entity), Some(side)) = (game.entity_mut(&unit), side) else {
        return Ok(());
    };
    entity.side = side;
    if let Some(init) = init {
        let init = init.compile(game)?;
        game.everywhere(move |game| run_init_field(game, &init, &unit));
    }
    Ok(())
}

/// Runs an object's init text, in which the global `this` is the object.
pub fn run_init_field(game: &mut Game, init: &ff_sqf::Code, object: &Object) {
    game.set_global("this", object);
    Call::new(init).this(object).run(game);
    game.runtime().mission_namespace().remove("this");
}

fn delete_vehicle(game: &mut Game, object: &Object) {
    let Some(entity) = game.entity(object) else {
        return;
    };
    let is_played = game.user_of(object).is_some_and(|user| {
        let player = game.user(user);
        player.unit() == object && !game.machines[player.machine].has_left
    });
    if is_played {
        game.note(
            "deleteVehicle does nothing to a player, or to a player's body before the respawn",
        );
    } else if entity.map_type.is_some() {
        game.note("deleteVehicle does nothing to an object of the map");
    } else {
        game.delete(object);
    }
}
