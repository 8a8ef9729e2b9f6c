//! What an object is, and whether it is shown and simulated.

use ff_sqf::{Config, array};

use crate::{
    game::Game,
    library::Library,
    world::{Entity, Object, arguments::Either, class::Kind, geometry::Vec3},
};

pub fn register(library: &mut Library) {
    library.nular("objNull", |_: &mut Game| Object::null());
    library.unary("isNull", |_: &mut Game, object: Object| object.is_null());
    library.unary("typeOf", |game: &mut Game, object: Object| {
        game.entity(&object)
            .map(|entity| entity.class.name.clone())
            .unwrap_or_default()
    });
    library.unary("configOf", |game: &mut Game, object: Object| {
        game.entity(&object)
            .map_or_else(Config::null, |entity| entity.class.config.clone())
    });
    library.binary(
        "isKindOf",
        |game: &mut Game, object: Object, base: String| {
            game.entity(&object)
                .is_some_and(|entity| entity.class.is_kind_of(&base))
        },
    );
    library.binary(
        "isKindOf",
        |game: &mut Game, class: String, base: String| {
            game.class(&class)
                .or_else(|| game.ammo_class(&class))
                .is_some_and(|class| class.is_kind_of(&base))
        },
    );
    library.unary("getModelInfo", |game: &mut Game, object: Object| {
        game.entity(&object).map_or_else(
            || array![],
            |entity| {
                array![
                    entity.class.model_file(),
                    &entity.class.model,
                    entity.is_man(),
                    Vec3::ZERO
                ]
            },
        )
    });
    library.unary(
        "getObjectType",
        |game: &mut Game, object: Object| match game.entity(&object) {
            None => -1,
            Some(Entity {
                map_type: Some(_), ..
            }) => 1,
            Some(entity) if entity.class.kind == Kind::Effect => 16,
            Some(_) => 8,
        },
    );
    library.unary("vehicleVarName", |game: &mut Game, object: Object| {
        game.entity(&object)
            .map(|entity| entity.variable_name.clone())
            .unwrap_or_default()
    });
    library.binary(
        "setVehicleVarName",
        |game: &mut Game, object: Object, name: String| game.set_variable_name(&object, &name),
    );

    for name in ["boundingBox", "boundingBoxReal"] {
        library.unary(name, |game: &mut Game, object: Object| {
            bounding_box(game, &object)
        });
        library.unary(
            name,
            |game: &mut Game, (object, _lod): (Object, Either<String, f32>)| {
                bounding_box(game, &object)
            },
        );
        library.binary(name, |game: &mut Game, _clipping: i32, object: Object| {
            bounding_box(game, &object)
        });
    }
    library.unary("boundingCenter", |_: &mut Game, _: Object| Vec3::ZERO);
    library.unary("sizeOf", |game: &mut Game, name: String| {
        game.class(&name).map_or(0.0, |class| class.size.length())
    });

    library.unary("isObjectHidden", |game: &mut Game, object: Object| {
        game.view(&object).is_some_and(|view| view.hidden)
    });
    library.unary("hideObject", |game: &mut Game, object: Object| {
        hide(game, object, true)
    });
    library.binary("hideObject", hide);
    library.unary("hideObjectGlobal", |game: &mut Game, object: Object| {
        hide_globally(game, object, true)
    });
    library.binary("hideObjectGlobal", hide_globally);
    library.unary("simulationEnabled", |game: &mut Game, object: Object| {
        game.view(&object).is_some_and(|view| !view.frozen)
    });
    library.binary(
        "enableSimulation",
        |game: &mut Game, object: Object, enabled: bool| {
            game.view_mut(&object)
                .into_iter()
                .for_each(|view| view.frozen = !enabled);
        },
    );
    library.binary(
        "enableSimulationGlobal",
        |game: &mut Game, object: Object, enabled: bool| {
            if game.is_server() || game.needs_local("enableSimulationGlobal", &object) {
                game.change_everywhere(&object, move |view| view.frozen = !enabled);
            }
        },
    );
}

fn bounding_box(game: &Game, object: &Object) -> ff_sqf::Value {
    let size = game
        .entity(object)
        .map_or(Vec3::ZERO, |entity| entity.class.size);
    array![
        (size * -0.5).with_z(0.0),
        (size * 0.5).with_z(size.z),
        size.length()
    ]
}

fn hide(game: &mut Game, object: Object, hidden: bool) {
    game.view_mut(&object)
        .into_iter()
        .for_each(|view| view.hidden = hidden);
}

fn hide_globally(game: &mut Game, object: Object, hidden: bool) {
    if game.needs_server("hideObjectGlobal") {
        game.change_everywhere(&object, move |view| view.hidden = hidden);
    }
}

impl Game {
    /// `setVehicleVarName`
    pub fn set_variable_name(&mut self, object: &Object, name: &str) {
        let Some(entity) = self.entity_mut(object) else {
            return;
        };
        entity.variable_name = name.to_owned();
        if !name.is_empty() {
            object.set_text(name);
        }
    }
}
