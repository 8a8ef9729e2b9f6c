//! Players and units: who they are, their sides, and lists of them.

use crate::{
    game::Game,
    library::Library,
    players::User,
    world::{Entity, Group, Object, Side, View, class::Kind},
};

const SIDES: [(&str, Side); 13] = [
    ("west", Side::West),
    ("blufor", Side::West),
    ("east", Side::East),
    ("opfor", Side::East),
    ("independent", Side::Independent),
    ("resistance", Side::Independent),
    ("civilian", Side::Civilian),
    ("sideUnknown", Side::Unknown),
    ("sideEnemy", Side::Enemy),
    ("sideFriendly", Side::Friendly),
    ("sideLogic", Side::Logic),
    ("sideEmpty", Side::Empty),
    ("sideAmbientLife", Side::AmbientLife),
];
/// Below this rating a unit is a renegade.
const RENEGADE_RATING: f32 = -2000.0;

pub fn register(library: &mut Library) {
    library.nular("player", |game: &mut Game| game.player());
    library.unary("isPlayer", |game: &mut Game, object: Object| {
        let crew = game.crew(&object);
        game.view(crew.first().unwrap_or(&object))
            .is_some_and(|view| view.is_player)
    });
    library.unary("isPlayer", |game: &mut Game, (unit,): (Object,)| {
        game.user_of(&unit).is_some()
    });
    library.unary(
        "getPlayerUID",
        |game: &mut Game, unit: Object| match player_of(game, &unit) {
            Some(user) => game.uid(user),
            None if game.options.single && !unit.is_null() => "_SP_AI_".to_owned(),
            None => String::new(),
        },
    );
    library.unary("getPlayerID", |game: &mut Game, unit: Object| {
        player_of(game, &unit).map_or_else(
            || "-1".to_owned(),
            |user| game.user(user).network_id().to_string(),
        )
    });
    library.unary("name", name);
    library.binary("setName", |game: &mut Game, unit: Object, name: String| {
        game.entity_mut(&unit)
            .into_iter()
            .for_each(|entity| entity.name = name.clone());
    });
    library.unary("unitIsUAV", |_: &mut Game, _: Object| false);
    // The game wraps each agent in a type of its own, which `agent` unwraps.
    library.nular("agents", |game: &mut Game| {
        game.objects_where(|entity, _| entity.is_agent)
    });
    library.unary("agent", |_: &mut Game, agent: Object| agent);
    library.unary("isAgent", |game: &mut Game, unit: Object| {
        game.entity(&unit).is_some_and(|entity| entity.is_agent)
    });

    library.nular("allPlayers", |game: &mut Game| all_players(game));
    for (name, in_single_player) in [("playableUnits", false), ("switchableUnits", true)] {
        library.nular(name, move |game: &mut Game| {
            let mut units = all_players(game);
            units.retain(|unit| {
                game.options.single == in_single_player
                    && game.is_alive(unit)
                    && game.entity(unit).is_some_and(Entity::is_man)
            });
            units
        });
    }
    library.nular("allUnits", |game: &mut Game| {
        game.objects_where(is_living_unit)
    });
    library.nular("allDeadMen", |game: &mut Game| {
        game.objects_where(|entity, view| entity.is_man() && view.dead)
    });
    library.nular("allDead", |game: &mut Game| {
        game.objects_where(|entity, view| {
            view.dead && matches!(entity.class.kind, Kind::Man | Kind::Vehicle)
        })
    });
    library.unary("units", |game: &mut Game, side: Side| {
        game.objects_where(|entity, view| {
            is_living_unit(entity, view) && group_side(game, &entity.handle) == side
        })
    });
    library.unary("playersNumber", |game: &mut Game, side: Side| {
        all_players(game)
            .iter()
            .filter(|unit| !game.options.single && group_side(game, unit) == side)
            .count()
    });

    for (name, side) in SIDES {
        library.nular(name, move |_: &mut Game| side);
    }
    library.unary("side", |game: &mut Game, object: Object| {
        side(game, &object)
    });
    library.unary("side", |game: &mut Game, group: Group| {
        game.group(&group).map_or(Side::Unknown, |group| group.side)
    });
    library.nular("playerSide", |game: &mut Game| {
        game.machine()
            .user()
            .map_or(Side::Unknown, |user| game.user(user).side)
    });
    library.binary(
        "countSide",
        |game: &mut Game, wanted: Side, units: Vec<Object>| {
            units
                .iter()
                .filter(|unit| side(game, unit) == wanted)
                .count()
        },
    );
    library.binary("getFriend", |game: &mut Game, side: Side, other: Side| {
        friendship(game, side, other)
    });
    library.binary(
        "setFriend",
        |game: &mut Game, side: Side, (other, value): (Side, f32)| {
            if game.needs_server("setFriend") {
                game.world.friendships.insert((side, other), value);
            }
        },
    );
    library.function(
        "BIS_fnc_objectSide",
        |game, (object, from_config): (Object, Option<bool>)| match game.entity(&object) {
            Some(entity) if from_config == Some(true) || entity.group.is_none() => {
                entity.class.side()
            }
            _ => group_side(game, &object),
        },
    );

    library.unary("captive", |game: &mut Game, unit: Object| {
        game.entity(&unit).is_some_and(|entity| entity.is_captive)
    });
    library.binary(
        "setCaptive",
        |game: &mut Game, unit: Object, captive: bool| {
            if game.needs_local("setCaptive", &unit) {
                game.entity_mut(&unit)
                    .into_iter()
                    .for_each(|entity| entity.is_captive = captive);
            }
        },
    );
    library.unary("rating", |game: &mut Game, unit: Object| {
        rating(game, &unit)
    });
    library.binary("addRating", |game: &mut Game, unit: Object, change: f32| {
        if game.needs_local("addRating", &unit) {
            game.set_property(&unit, "rating", rating(game, &unit) + change);
        }
    });
    library.binary(
        "setUnconscious",
        |game: &mut Game, unit: Object, unconscious: bool| {
            if game.needs_local("setUnconscious", &unit) {
                game.entity_mut(&unit)
                    .into_iter()
                    .for_each(|entity| entity.is_unconscious = unconscious);
            }
        },
    );
    library.unary("isAwake", |game: &mut Game, unit: Object| {
        game.is_alive(&unit) && !is_unconscious(game, &unit)
    });
    library.unary("lifeState", |game: &mut Game, unit: Object| {
        match game.view(&unit) {
            None => "",
            Some(view) if view.dead && view.is_player && !game.options.single => "DEAD-RESPAWN",
            Some(view) if view.dead => "DEAD",
            Some(_) if is_unconscious(game, &unit) => "INCAPACITATED",
            Some(view) if view.damage >= 0.1 => "INJURED",
            Some(_) => "HEALTHY",
        }
    });
}

fn is_unconscious(game: &Game, unit: &Object) -> bool {
    game.entity(unit)
        .is_some_and(|entity| entity.is_unconscious)
}

fn is_living_unit(entity: &Entity, view: &View) -> bool {
    entity.is_man() && !view.dead && entity.group.is_some()
}

/// Who this machine thinks is playing a unit.
fn player_of(game: &Game, unit: &Object) -> Option<User> {
    game.user_of(unit)
        .filter(|_| game.view(unit).is_some_and(|view| view.is_player))
}

/// Dead players and headless clients too.
pub fn all_players(game: &Game) -> Vec<Object> {
    let known_life = |lives: &[Object]| {
        lives
            .iter()
            .rev()
            .find(|unit| player_of(game, unit).is_some())
            .cloned()
    };
    game.users()
        .filter_map(|user| known_life(&game.user(user).lives))
        .collect()
}

fn name(game: &mut Game, object: Object) -> String {
    let unit = game.crew(&object).first().cloned().unwrap_or(object);
    match game.entity(&unit) {
        None => "Error: No vehicle".to_owned(),
        Some(entity) if !game.is_alive(&unit) && entity.group.is_none() => {
            game.note("name was asked of a body that has left its group");
            "Error: No unit".to_owned()
        }
        Some(entity) if entity.name.is_empty() => "Error: No unit".to_owned(),
        Some(entity) => entity.name.clone(),
    }
}

fn rating(game: &Game, unit: &Object) -> f32 {
    game.property(unit, "rating").unwrap_or(0.0)
}

/// `side group unit`
pub fn group_side(game: &Game, unit: &Object) -> Side {
    game.group(&game.group_of(unit))
        .map_or(Side::Unknown, |group| group.side)
}

/// `side object`: civilian for the dead, captives and empty vehicles.
pub fn side(game: &Game, object: &Object) -> Side {
    let Some(entity) = game.entity(object) else {
        return Side::Unknown;
    };
    match entity.class.kind {
        _ if entity.is_captive || !game.is_alive(object) => Side::Civilian,
        Kind::Man if rating(game, object) < RENEGADE_RATING => Side::Enemy,
        Kind::Man | Kind::Logic => entity.side,
        _ => game
            .crew(object)
            .first()
            .map_or(Side::Civilian, |unit| side(game, unit)),
    }
}

/// Below 0.6 is hostile. As in the editor, independents start as friends of the west alone.
pub fn friendship(game: &Game, side: Side, other: Side) -> f32 {
    let is_hostile = match (side, other) {
        (Side::Enemy, _) | (_, Side::Enemy) => true,
        (Side::East, rival) | (rival, Side::East) => {
            matches!(rival, Side::West | Side::Independent)
        }
        _ => false,
    };
    game.world
        .friendships
        .get(&(side, other))
        .copied()
        .unwrap_or(if is_hostile { 0.0 } else { 1.0 })
}
