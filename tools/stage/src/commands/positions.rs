//! Positions, directions, distances and attachments.

use ff_sqf::Value;

use crate::{
    game::Game,
    library::Library,
    world::{Attachment, Object, arguments::Place, geometry::Vec3, terrain::Terrain},
};

const EYE_HEIGHT: f32 = 1.6;
const CHEST_HEIGHT: f32 = 1.3;
/// What `distance` gives when it has nothing to measure.
const NO_DISTANCE: f32 = 1e10;

/// Between ASL and another way of giving height.
type Conversion = fn(&Terrain, Vec3) -> Vec3;
const SAME: Conversion = |_, position| position;

pub fn register(library: &mut Library) {
    let getters: [(&[&str], Conversion); 3] = [
        (
            &["getPos", "position", "getPosVisual", "visiblePosition"],
            Terrain::asl_to_agl,
        ),
        (&["getPosATL", "getPosATLVisual"], Terrain::asl_to_atl),
        (
            &[
                "getPosASL",
                "getPosASLW",
                "getPosASLVisual",
                "visiblePositionASL",
                "getPosWorld",
                "getPosWorldVisual",
            ],
            SAME,
        ),
    ];
    for (names, from_asl) in getters {
        for name in names {
            library.unary(name, move |game: &mut Game, object: Object| {
                game.entity(&object).map_or(Vec3::ZERO, |entity| {
                    from_asl(&game.world.terrain, game.position_of(entity))
                })
            });
        }
    }
    let setters: [(&str, Conversion); 5] = [
        ("setPos", Terrain::agl_to_asl),
        ("setPosATL", Terrain::atl_to_asl),
        ("setPosASL", SAME),
        ("setPosASLW", SAME),
        ("setPosWorld", SAME),
    ];
    for (name, to_asl) in setters {
        library.binary(
            name,
            move |game: &mut Game, object: Object, position: Vec3| {
                game.place(&object, to_asl(&game.world.terrain, position))
            },
        );
    }
    let conversions: [(&str, Conversion); 4] = [
        ("AGLToASL", Terrain::agl_to_asl),
        ("ASLToAGL", Terrain::asl_to_agl),
        ("ATLToASL", Terrain::atl_to_asl),
        ("ASLToATL", Terrain::asl_to_atl),
    ];
    for (name, convert) in conversions {
        library.unary(name, move |game: &mut Game, position: Vec3| {
            convert(&game.world.terrain, position)
        });
    }
    for (name, height) in [("eyePos", EYE_HEIGHT), ("aimPos", CHEST_HEIGHT)] {
        library.unary(name, move |game: &mut Game, object: Object| {
            body_point(game, &object, height)
        });
    }

    library.binary(
        "getPos",
        |game: &mut Game, origin: Place, (distance, heading): (f32, f32)| {
            (game.locate_or_origin(&origin) + Vec3::heading(heading) * distance).with_z(0.0)
        },
    );
    library.binary(
        "getRelPos",
        |game: &mut Game, object: Object, (distance, heading): (f32, f32)| {
            game.model_to_world(&object, Vec3::heading(heading) * distance)
                .with_z(0.0)
        },
    );
    register_distances(library);
    register_directions(library);
    register_model_space(library);
    register_attachments(library);
}

/// ASL, at a height on a standing person. The dead lie on the ground.
fn body_point(game: &Game, object: &Object, height: f32) -> Vec3 {
    let Some(entity) = game.entity(object) else {
        return Vec3::ZERO;
    };
    let height = match entity.is_man() {
        true if game.is_alive(object) => height,
        true => 0.2,
        false => entity.class.size.z / 2.0,
    };
    game.position(object) + Vec3::UP * height
}

fn register_distances(library: &mut Library) {
    type Measure = fn(Vec3, Vec3) -> f32;
    let measures: [(&str, Measure); 3] = [
        ("distance", Vec3::distance),
        ("distance2D", Vec3::distance_2d),
        ("distanceSqr", |a, b| (a - b).dot(a - b)),
    ];
    for (name, measure) in measures {
        library.binary(name, move |game: &mut Game, from: Place, to: Place| {
            game.locate(&from)
                .zip(game.locate(&to))
                .map_or(NO_DISTANCE, |(from, to)| measure(from, to))
        });
    }
}

fn register_directions(library: &mut Library) {
    for name in ["getDir", "direction", "getDirVisual"] {
        library.unary(name, |game: &mut Game, object: Object| {
            game.direction(&object)
        });
    }
    for name in [
        "vectorDir",
        "vectorDirVisual",
        "eyeDirection",
        "getCameraViewDirection",
    ] {
        library.unary(name, |game: &mut Game, object: Object| {
            Vec3::heading(game.direction(&object))
        });
    }
    for name in ["vectorUp", "vectorUpVisual"] {
        library.unary(name, |game: &mut Game, object: Object| {
            game.property(&object, "vectorUp").unwrap_or(Vec3::UP)
        });
    }
    library.binary("getDir", |game: &mut Game, from: Place, to: Place| {
        (game.locate_or_origin(&to) - game.locate_or_origin(&from)).bearing()
    });
    library.binary("getRelDir", |game: &mut Game, from: Object, to: Place| {
        (game.locate_or_origin(&to) - game.position(&from))
            .turned(-game.direction(&from))
            .bearing()
    });
    library.binary("setDir", |game: &mut Game, object: Object, heading: f32| {
        turn(game, "setDir", &object, heading)
    });
    library.binary(
        "setVectorDir",
        |game: &mut Game, object: Object, forward: Vec3| {
            turn(game, "setVectorDir", &object, forward.bearing())
        },
    );
    library.binary(
        "setVectorUp",
        |game: &mut Game, object: Object, up: Vec3| game.set_property(&object, "vectorUp", up),
    );
    library.binary(
        "setVectorDirAndUp",
        |game: &mut Game, object: Object, (forward, up): (Vec3, Vec3)| {
            turn(game, "setVectorDirAndUp", &object, forward.bearing());
            game.set_property(&object, "vectorUp", up);
        },
    );
    library.unary("isTouchingGround", |game: &mut Game, object: Object| {
        !object.is_null() && game.world.terrain.asl_to_atl(game.position(&object)).z < 0.1
    });
    library.unary("underwater", |game: &mut Game, object: Object| {
        body_point(game, &object, EYE_HEIGHT).z < 0.0
    });
}

fn turn(game: &mut Game, command: &str, object: &Object, heading: f32) {
    if game.needs_local(command, object) && heading.is_finite() {
        game.entity_mut(object)
            .into_iter()
            .for_each(|entity| entity.direction = heading.rem_euclid(360.0));
    }
}

fn register_model_space(library: &mut Library) {
    for name in ["modelToWorld", "modelToWorldVisual"] {
        library.binary(name, |game: &mut Game, object: Object, offset: Vec3| {
            unless_null(
                &object,
                game.world
                    .terrain
                    .asl_to_agl(game.model_to_world(&object, offset)),
            )
        });
    }
    for name in ["modelToWorldWorld", "modelToWorldVisualWorld"] {
        library.binary(name, |game: &mut Game, object: Object, offset: Vec3| {
            unless_null(&object, game.model_to_world(&object, offset))
        });
    }
    for name in ["worldToModel", "worldToModelVisual"] {
        library.binary(name, |game: &mut Game, object: Object, position: Vec3| {
            unless_null(
                &object,
                offset_from(game, &object, game.world.terrain.agl_to_asl(position)),
            )
        });
    }
    library.binary(
        "vectorModelToWorld",
        |game: &mut Game, object: Object, vector: Vec3| vector.turned(game.direction(&object)),
    );
    library.binary(
        "vectorWorldToModel",
        |game: &mut Game, object: Object, vector: Vec3| vector.turned(-game.direction(&object)),
    );
    library.binary(
        "selectionPosition",
        |game: &mut Game, object: Object, selection: String| {
            let heights = [
                ("head", EYE_HEIGHT),
                ("pilot", EYE_HEIGHT),
                ("spine3", CHEST_HEIGHT),
                ("pelvis", 0.9),
            ];
            let height = heights
                .iter()
                .find(|(name, _)| name.eq_ignore_ascii_case(&selection));
            height.map_or(Vec3::ZERO, |(_, height)| {
                body_point(game, &object, *height) - game.position(&object)
            })
        },
    );
}

/// The game gives `[]` for a point on a null object.
fn unless_null(object: &Object, point: Vec3) -> Value {
    if object.is_null() {
        ff_sqf::array![]
    } else {
        point.into()
    }
}

fn offset_from(game: &Game, object: &Object, position: Vec3) -> Vec3 {
    (position - game.position(object)).turned(-game.direction(object))
}

fn register_attachments(library: &mut Library) {
    type Mount = (Object, Option<Vec3>, Option<String>, Option<bool>);
    library.binary(
        "attachTo",
        |game: &mut Game, object: Object, (to, offset, ..): Mount| {
            if to.is_null() || game.rests_on(&to, &object) {
                return;
            }
            let offset = offset.unwrap_or_else(|| offset_from(game, &to, game.position(&object)));
            if let Some(entity) = game
                .entity_mut(&object)
                .filter(|entity| entity.seat.is_none())
            {
                (entity.attachment, entity.direction) = (Some(Attachment { to, offset }), 0.0);
            }
        },
    );
    library.unary("detach", |game: &mut Game, object: Object| {
        if game
            .entity(&object)
            .is_some_and(|entity| entity.attachment.is_some())
        {
            game.release(&object);
        }
    });
    library.unary("attachedTo", |game: &mut Game, object: Object| {
        game.entity(&object)
            .and_then(|entity| entity.attachment.clone())
            .map_or_else(Object::null, |attachment| attachment.to)
    });
    library.unary("attachedObjects", |game: &mut Game, object: Object| {
        game.objects_where(|entity, _| {
            entity
                .attachment
                .as_ref()
                .is_some_and(|attachment| attachment.to == object)
        })
    });
}
