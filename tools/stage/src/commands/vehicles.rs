//! Seats in vehicles.

use ff_sqf::{Value, array};

use crate::{
    game::Game,
    library::Library,
    world::{
        Object, Role, Seat,
        arguments::{Either, keyword},
        class::Kind,
    },
};

const ROLE_FILTERS: [&str; 6] = ["", "driver", "gunner", "commander", "cargo", "turret"];

pub fn register(library: &mut Library) {
    library.unary("vehicle", |game: &mut Game, unit: Object| {
        game.vehicle(&unit)
    });
    library.unary("objectParent", |game: &mut Game, unit: Object| {
        seat(game, &unit).map_or_else(Object::null, |seat| seat.vehicle)
    });
    library.binary("in", |game: &mut Game, unit: Object, vehicle: Object| {
        !unit.is_null() && game.vehicle(&unit) == vehicle
    });
    library.nular("vehicles", |game: &mut Game| {
        game.objects_where(|entity, _| entity.class.kind == Kind::Vehicle)
    });
    library.unary("crew", |game: &mut Game, vehicle: Object| {
        if is_man(game, &vehicle) {
            vec![vehicle]
        } else {
            game.crew(&vehicle)
        }
    });
    for (name, role) in [
        ("driver", Role::Driver),
        ("gunner", Role::Gunner),
        ("commander", Role::Commander),
    ] {
        library.unary(name, move |game: &mut Game, vehicle: Object| {
            if is_man(game, &vehicle) {
                vehicle
            } else {
                occupant(game, &vehicle, role)
            }
        });
    }
    library.unary("effectiveCommander", |game: &mut Game, vehicle: Object| {
        let aboard = [Role::Commander, Role::Gunner]
            .map(|role| occupant(game, &vehicle, role))
            .into_iter()
            .chain(game.crew(&vehicle));
        let on_foot = is_man(game, &vehicle).then(|| vehicle.clone());
        aboard
            .chain(on_foot)
            .find(|unit| !unit.is_null())
            .unwrap_or_else(Object::null)
    });
    library.unary("fullCrew", |game: &mut Game, vehicle: Object| {
        full_crew(game, (vehicle, String::new(), None))
    });
    library.unary("fullCrew", full_crew);
    library.binary(
        "emptyPositions",
        |game: &mut Game, vehicle: Object, filter: String| {
            Ok(seats(game, &vehicle, &filter)?
                .into_iter()
                .filter(|role| occupant(game, &vehicle, *role).is_null())
                .count())
        },
    );
    library.unary(
        "assignedVehicleRole",
        |game: &mut Game, unit: Object| match seat(game, &unit).map(|seat| seat.role) {
            None => array![],
            Some(role @ (Role::Gunner | Role::Commander)) => array!["turret", role.turret()],
            Some(role) => array![role.name()],
        },
    );
    library.binary(
        "unitTurret",
        |game: &mut Game, vehicle: Object, unit: Object| match seat(game, &unit) {
            Some(seat) if seat.vehicle == vehicle && seat.role == Role::Driver => vec![-1],
            Some(seat) if seat.vehicle == vehicle => seat.role.turret(),
            _ => Vec::new(),
        },
    );
    library.binary(
        "getCargoIndex",
        |game: &mut Game, vehicle: Object, unit: Object| {
            seat(game, &unit)
                .filter(|seat| seat.vehicle == vehicle)
                .map_or(-1, |seat| cargo_index(seat.role))
        },
    );
    library.unary("isTurnedOut", |_: &mut Game, _: Object| false);

    for (name, filter) in [
        ("moveInDriver", "driver"),
        ("moveInGunner", "gunner"),
        ("moveInCommander", "commander"),
        ("moveInCargo", "cargo"),
    ] {
        library.binary(
            name,
            move |game: &mut Game, unit: Object, vehicle: Object| {
                move_in(game, name, &unit, &vehicle, &seats(game, &vehicle, filter)?);
                Ok(())
            },
        );
    }
    library.binary(
        "moveInAny",
        |game: &mut Game, unit: Object, vehicle: Object| {
            seats(game, &vehicle, "")
                .map(|roles| move_in(game, "moveInAny", &unit, &vehicle, &roles))
        },
    );
    for name in ["moveInCargo", "moveInTurret"] {
        library.binary(
            name,
            move |game: &mut Game,
                  unit: Object,
                  (vehicle, which): (Object, Either<usize, Vec<i32>>)| {
                let mut roles = seats(game, &vehicle, "")?;
                roles.retain(|role| match &which {
                    Either::Left(index) => *role == Role::Cargo(*index),
                    Either::Right(path) => !path.is_empty() && role.turret() == *path,
                });
                move_in(game, name, &unit, &vehicle, &roles);
                Ok(())
            },
        );
    }
    library.unary("moveOut", |game: &mut Game, unit: Object| {
        game.leave_vehicle(&unit)
    });
    library.binary(
        "action",
        |game: &mut Game, unit: Object, (action, _): (String, Object)| {
            keyword(&action, &[("Eject", ()), ("GetOut", ())]).map(|()| game.leave_vehicle(&unit))
        },
    );
}

fn is_man(game: &Game, object: &Object) -> bool {
    game.entity(object).is_some_and(|entity| entity.is_man())
}

fn seat(game: &Game, unit: &Object) -> Option<Seat> {
    game.entity(unit)?.seat.clone()
}

fn cargo_index(role: Role) -> i32 {
    if let Role::Cargo(index) = role {
        index as i32
    } else {
        -1
    }
}

/// A vehicle's seats of one kind, or all of them for `""`.
fn seats(game: &Game, vehicle: &Object, filter: &str) -> Result<Vec<Role>, String> {
    let filter = keyword(filter, &ROLE_FILTERS.map(|name| (name, name)))?;
    let Some(class) = game.entity(vehicle).map(|entity| &entity.class) else {
        return Ok(Vec::new());
    };
    let posts = [
        ("hasDriver", Role::Driver),
        ("stageGunner", Role::Gunner),
        ("stageCommander", Role::Commander),
    ];
    let posts = posts
        .into_iter()
        .filter(|(property, _)| class.number(property) > 0)
        .map(|(_, role)| role);
    let all = posts.chain((0..class.number("transportSoldier").min(100)).map(Role::Cargo));
    Ok(all
        .filter(|role| filter.is_empty() || role.name() == filter)
        .collect())
}

fn occupant(game: &Game, vehicle: &Object, role: Role) -> Object {
    let mut crew = game.crew(vehicle).into_iter();
    crew.find(|unit| seat(game, unit).is_some_and(|seat| seat.role == role))
        .unwrap_or_else(Object::null)
}

fn full_crew(
    game: &mut Game,
    (vehicle, filter, with_empty): (Object, String, Option<bool>),
) -> Result<Vec<Value>, String> {
    // Passengers can fire from the last `stageFiringSeats` seats.
    let first_firing = game.entity(&vehicle).map_or(0, |entity| {
        let number = |property| entity.class.number(property);
        number("transportSoldier").saturating_sub(number("stageFiringSeats"))
    });
    let taken = seats(game, &vehicle, &filter)?
        .into_iter()
        .map(|role| (occupant(game, &vehicle, role), role));
    let listed = taken.filter(|(unit, _)| with_empty == Some(true) || !unit.is_null());
    Ok(listed
        .map(|(unit, role)| {
            array![
                &unit,
                role.name(),
                cargo_index(role),
                role.turret(),
                matches!(role, Role::Cargo(index) if index >= first_firing),
                &unit,
                ""
            ]
        })
        .collect())
}

/// Seats a unit that is on foot in the first free one of `roles`. A driver, or a static
/// weapon's gunner, brings the vehicle to its machine.
fn move_in(
    game: &mut Game,
    command: &str,
    unit: &Object,
    vehicle: &Object,
    roles: &[Role],
) -> bool {
    if !game.needs_local(command, unit) {
        return false;
    }
    let free = roles
        .iter()
        .find(|role| occupant(game, vehicle, **role).is_null());
    let Some(&role) = free.filter(|_| seat(game, unit).is_none() && !game.rests_on(vehicle, unit))
    else {
        game.note(format!(
            "{command} does nothing: the unit is seated already, or no such seat is free"
        ));
        return false;
    };
    let seat = Seat {
        vehicle: vehicle.clone(),
        role,
    };
    if let Some(entity) = game.entity_mut(unit) {
        (entity.seat, entity.attachment, entity.direction) = (Some(seat.clone()), None, 0.0);
    }
    let has_driver = game
        .entity(vehicle)
        .is_some_and(|entity| entity.class.number("hasDriver") > 0);
    if role == Role::Driver || !has_driver {
        game.set_owner(vehicle, game.here);
    }
    game.raise_seat_change("GetIn", unit, &seat);
    true
}
