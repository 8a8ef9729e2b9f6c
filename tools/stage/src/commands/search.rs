//! Finding objects by class and by place.

use ff_sqf::Value;

use crate::{
    game::Game,
    library::Library,
    world::{
        Entity, Object,
        arguments::{Either, OneOrMany, Place},
        class::Kind,
        geometry::{Area, Vec3},
    },
};

/// How far `nearestObject` looks.
const NEAREST_OBJECT_RADIUS: f32 = 50.0;

/// A marker's name, a trigger, or centre, half width, half length, angle, is rectangle, half height.
type AreaArgument =
    Either<Either<String, Object>, (Place, f32, f32, Option<f32>, Option<bool>, Option<f32>)>;

pub fn register(library: &mut Library) {
    library.unary(
        "nearestObjects",
        |game: &mut Game,
         (centre, types, radius, flat): (Place, Vec<String>, f32, Option<bool>)| {
            nearest(game, &centre, radius, flat == Some(true), |entity| {
                is_solid(entity) && entity.class.is_any_of(&types)
            })
        },
    );
    library.binary(
        "nearObjects",
        |game: &mut Game, centre: Place, radius: f32| within(game, &centre, radius, is_solid),
    );
    library.binary(
        "nearObjects",
        |game: &mut Game, centre: Place, (base, radius): (String, f32)| {
            within(game, &centre, radius, |entity| {
                is_solid(entity) && entity.class.is_kind_of(&base)
            })
        },
    );
    library.unary(
        "nearestObject",
        |game: &mut Game, (centre, base): (Place, String)| {
            first(nearest(
                game,
                &centre,
                NEAREST_OBJECT_RADIUS,
                false,
                |entity| is_solid(entity) && entity.class.is_kind_of(&base),
            ))
        },
    );
    library.unary("nearestObject", |game: &mut Game, centre: Vec3| {
        first(nearest(
            game,
            &Either::Left(centre),
            NEAREST_OBJECT_RADIUS,
            false,
            is_solid,
        ))
    });
    library.unary("nearestBuilding", |game: &mut Game, centre: Place| {
        first(nearest(game, &centre, f32::INFINITY, false, |entity| {
            entity.map_type.is_some() && entity.class.is_kind_of("House")
        }))
    });
    // The map has no roads, and its buildings have no insides.
    library.binary(
        "nearRoads",
        |_: &mut Game, _: Place, _: f32| ff_sqf::array![],
    );
    library.unary("isOnRoad", |_: &mut Game, _: Place| false);
    library.unary("insideBuilding", |_: &mut Game, _: Object| 0);
    library.unary("nearestTerrainObjects", nearest_terrain_objects);

    library.binary(
        "nearEntities",
        |game: &mut Game, centre: Place, radius: f32| near_entities(game, &centre, &[], radius),
    );
    library.binary(
        "nearEntities",
        |game: &mut Game, centre: Place, (types, radius): (OneOrMany<String>, f32)| {
            near_entities(game, &centre, &types.0, radius)
        },
    );
    library.binary("nearEntities", entities_in_area);
    library.unary("entities", |game: &mut Game, base: String| {
        game.objects_where(|entity, _| {
            is_entity(entity)
                && entity.seat.is_none()
                && (base.is_empty() || entity.class.is_kind_of(&base))
        })
    });
    library.unary(
        "entities",
        |game: &mut Game,
         (include, exclude, with_crew, living): (
            Vec<String>,
            Vec<String>,
            Option<bool>,
            Option<bool>,
        )| {
            game.objects_where(|entity, view| {
                is_entity(entity)
                    && entity.class.is_any_of(&include)
                    && !exclude.iter().any(|base| entity.class.is_kind_of(base))
                    && (with_crew == Some(true) || entity.seat.is_none())
                    && !(living == Some(true) && view.dead)
            })
        },
    );
    library.unary("allMissionObjects", |game: &mut Game, base: String| {
        game.objects_where(|entity, _| {
            entity.map_type.is_none() && (base.is_empty() || entity.class.is_kind_of(&base))
        })
    });
    library.binary(
        "countType",
        |game: &mut Game, base: String, objects: Vec<Object>| {
            objects
                .iter()
                .filter_map(|object| game.entity(object))
                .filter(|entity| entity.class.is_kind_of(&base))
                .count()
        },
    );

    library.binary(
        "inArea",
        |game: &mut Game, place: Place, area: AreaArgument| {
            is_inside(game, read_area(game, area).as_ref(), &place)
        },
    );
    library.binary(
        "inAreaArray",
        |game: &mut Game, places: Vec<Value>, area: AreaArgument| {
            Ok(indices_inside(game, &places, area)?
                .into_iter()
                .map(|index| places[index].clone())
                .collect::<Vec<_>>())
        },
    );
    library.binary(
        "inAreaArrayIndexes",
        |game: &mut Game, places: Vec<Value>, area: AreaArgument| {
            indices_inside(game, &places, area)
        },
    );
}

/// Stands in the world by itself.
fn is_solid(entity: &Entity) -> bool {
    entity.class.kind != Kind::Effect && entity.seat.is_none()
}

fn is_entity(entity: &Entity) -> bool {
    !matches!(
        entity.class.kind,
        Kind::Static | Kind::Effect | Kind::Projectile
    )
}

fn first(objects: Vec<Object>) -> Object {
    objects.into_iter().next().unwrap_or_else(Object::null)
}

fn measured(
    game: &Game,
    centre: &Place,
    radius: f32,
    flat: bool,
    test: impl Fn(&Entity) -> bool,
) -> Vec<(f32, Object)> {
    let Some(centre) = game.locate(centre) else {
        return Vec::new();
    };
    let mut found = Vec::new();
    for entity in game.entities() {
        let position = game.position_of(entity);
        let distance = if flat {
            centre.distance_2d(position)
        } else {
            centre.distance(position)
        };
        if distance <= radius && test(entity) {
            found.push((distance, entity.handle.clone()));
        }
    }
    found
}

/// Unsorted.
fn within(game: &Game, centre: &Place, radius: f32, test: impl Fn(&Entity) -> bool) -> Vec<Object> {
    measured(game, centre, radius, false, test)
        .into_iter()
        .map(|(_, object)| object)
        .collect()
}

fn nearest(
    game: &Game,
    centre: &Place,
    radius: f32,
    flat: bool,
    test: impl Fn(&Entity) -> bool,
) -> Vec<Object> {
    let mut found = measured(game, centre, radius, flat, test);
    found.sort_by(|a, b| a.0.total_cmp(&b.0));
    found.into_iter().map(|(_, object)| object).collect()
}

type TerrainSearch = (Place, Vec<String>, f32, Option<bool>, Option<bool>);

fn nearest_terrain_objects(
    game: &mut Game,
    (centre, types, radius, sort, flat): TerrainSearch,
) -> Vec<Object> {
    let is_wanted = |category: &String| {
        types.is_empty()
            || types
                .iter()
                .any(|wanted| wanted.eq_ignore_ascii_case(category))
    };
    let mut found = nearest(game, &centre, radius, flat == Some(true), |entity| {
        entity.map_type.as_ref().is_some_and(is_wanted)
    });
    if sort == Some(false) {
        found.sort_by_key(|object| object.id());
    }
    found
}

fn near_entities(game: &Game, centre: &Place, types: &[String], radius: f32) -> Vec<Object> {
    within(game, centre, radius, |entity| {
        is_entity(entity)
            && entity.seat.is_none()
            && !entity.views.on(game.here).dead
            && entity.class.is_any_of(types)
    })
}

type EntityFilter = (Vec<String>, Option<bool>, Option<bool>, Option<bool>);

fn entities_in_area(
    game: &mut Game,
    area: AreaArgument,
    (types, exact, living, with_crew): EntityFilter,
) -> Vec<Object> {
    let Some(area) = read_area(game, area) else {
        return Vec::new();
    };
    game.objects_where(|entity, view| {
        let is_type = match exact {
            Some(true) if !types.is_empty() => types
                .iter()
                .any(|name| name.eq_ignore_ascii_case(&entity.class.name)),
            _ => entity.class.is_any_of(&types),
        };
        is_entity(entity)
            && is_type
            && (living == Some(false) || !view.dead)
            && (with_crew == Some(true) || entity.seat.is_none())
            && area.contains(game.position_of(entity))
    })
}

/// `None` for a marker or a centre that does not exist.
fn read_area(game: &Game, area: AreaArgument) -> Option<Area> {
    match area {
        Either::Left(Either::Left(marker)) => Some(game.machine().markers.get(&marker)?.area()),
        Either::Left(Either::Right(trigger)) => super::triggers::area(game, &trigger),
        Either::Right((centre, a, b, angle, rectangle, c)) => Some(Area {
            centre: game.locate(&centre)?,
            a,
            b,
            angle: angle.unwrap_or(0.0),
            rectangle: rectangle.unwrap_or(false),
            c: c.unwrap_or(-1.0),
        }),
    }
}

fn is_inside(game: &Game, area: Option<&Area>, place: &Place) -> bool {
    area.zip(game.locate(place))
        .is_some_and(|(area, position)| area.contains(position))
}

fn indices_inside(game: &Game, places: &[Value], area: AreaArgument) -> Result<Vec<usize>, String> {
    let area = read_area(game, area);
    let mut inside = Vec::new();
    for (index, place) in places.iter().enumerate() {
        if is_inside(game, area.as_ref(), &place.to()?) {
            inside.push(index);
        }
    }
    Ok(inside)
}
