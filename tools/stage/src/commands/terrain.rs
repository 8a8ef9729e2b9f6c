//! Questions about the ground and about lines of sight.

use ff_sqf::{Value, array};

use crate::{
    game::Game,
    library::Library,
    world::{
        Object,
        geometry::Vec3,
        terrain::{Ground, WORLD_SIZE},
    },
};

const LONGEST_RAY: f32 = 5000.0;

/// From, to, two objects to ignore, nearest first, most results, two LODs, and one hit for each object.
type Ray = (
    Vec3,
    Vec3,
    Option<Object>,
    Option<Object>,
    Option<bool>,
    Option<i32>,
    Option<String>,
    Option<String>,
    Option<bool>,
);

pub fn register(library: &mut Library) {
    library.nular("worldSize", |_: &mut Game| WORLD_SIZE);
    library.nular("worldName", |game: &mut Game| game.world.terrain.name);
    library.unary("surfaceIsWater", |game: &mut Game, at: Vec3| {
        game.world.terrain.is(Ground::Water, at)
    });
    library.unary("surfaceNormal", |game: &mut Game, at: Vec3| {
        game.world.terrain.normal(at)
    });
    library.unary("surfaceType", |game: &mut Game, at: Vec3| {
        if game.world.terrain.is(Ground::Water, at) {
            "#GdtSeabed"
        } else {
            "#GdtGrassDry"
        }
    });
    for name in ["getTerrainHeightASL", "getTerrainHeight"] {
        library.unary(name, |game: &mut Game, at: Vec3| {
            game.world.terrain.height(at)
        });
    }
    library.unary(
        "mapGridPosition",
        |game: &mut Game, place: crate::world::arguments::Place| {
            let at = game.locate_or_origin(&place);
            format!("{:03}{:03}", (at.x / 100.0) as u32, (at.y / 100.0) as u32)
        },
    );
    library.binary(
        "findEmptyPosition",
        |game: &mut Game, centre: Vec3, (radius, distance, class): (f32, f32, Option<String>)| {
            let girth = class
                .and_then(|name| game.class(&name))
                .map_or(0.0, |class| class.size.x.max(class.size.y) / 2.0);
            game.world
                .terrain
                .empty_position(centre, radius.max(girth), radius + distance)
                .map_or_else(|| array![], Value::from)
        },
    );
    library.binary(
        "findEmptyPositionReady",
        |_: &mut Game, _: Vec3, _: (f32, f32)| true,
    );

    library.binary(
        "checkVisibility",
        |game: &mut Game, _: (Object, String, Option<Object>), (from, to): (Vec3, Vec3)| {
            if game.world.terrain.hits(from, to).is_empty() {
                1
            } else {
                0
            }
        },
    );
    library.unary("lineIntersectsSurfaces", intersections);
    library.unary(
        "lineIntersects",
        |game: &mut Game, (from, to, ..): (Vec3, Vec3, Option<Object>, Option<Object>)| {
            !game.world.terrain.wall_hits(from, to).is_empty()
        },
    );
    library.unary(
        "terrainIntersectASL",
        |game: &mut Game, (from, to): (Vec3, Vec3)| {
            game.world.terrain.ground_hit(from, to).is_some()
        },
    );
    library.unary(
        "terrainIntersect",
        |game: &mut Game, (from, to): (Vec3, Vec3)| {
            let terrain = &game.world.terrain;
            terrain
                .ground_hit(terrain.agl_to_asl(from), terrain.agl_to_asl(to))
                .is_some()
        },
    );
}

fn intersections(game: &mut Game, (from, to, _, _, nearest_first, most, ..): Ray) -> Vec<Value> {
    let mut hits = game.world.terrain.hits(from, to);
    hits.retain(|hit| hit.position.distance(from) <= LONGEST_RAY);
    if nearest_first == Some(false) {
        hits.reverse();
    }
    let most = usize::try_from(most.unwrap_or(1)).unwrap_or(usize::MAX);
    hits.iter()
        .take(most)
        .map(|hit| {
            array![
                hit.position,
                hit.normal,
                Object::null(),
                Object::null(),
                array![],
                ""
            ]
        })
        .collect()
}
