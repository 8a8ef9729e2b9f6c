//! Settings that nothing on the stage acts on, since its AI does not fight and it draws nothing.
//! They are stored, so that a script reads back what it set.

use ff_sqf::{FromValue, Value, array};

use crate::{
    game::Game,
    library::Library,
    network::copy,
    world::{
        Object,
        arguments::{Either, GroupOrUnit},
    },
};

const MOST_TEXTURES: usize = 255;
/// Of the setters here, those that the game wants a local argument for.
const NEED_LOCAL: &str = "allowSprint engineOn forceWalk setCustomAimCoef playAction playActionNow playMove playMoveNow setFuel setObjectScale setRank setSkill setUnitPos";

pub fn register(library: &mut Library) {
    of_object(library, "skill", &["setSkill"], 0.5);
    of_object(library, "fuel", &["setFuel"], 1.0);
    of_object(library, "getObjectScale", &["setObjectScale"], 1.0);
    of_object(library, "getAnimSpeedCoef", &["setAnimSpeedCoef"], 1.0);
    of_object(library, "getForcedSpeed", &["forceSpeed"], -1.0);
    of_object(library, "getCustomAimCoef", &["setCustomAimCoef"], 1.0);
    of_object(library, "isSprintAllowed", &["allowSprint"], true);
    of_object(library, "isForcedWalk", &["forceWalk"], false);
    of_object(library, "isEngineOn", &["engineOn"], false);
    of_object(
        library,
        "dynamicSimulationEnabled",
        &["enableDynamicSimulation"],
        false,
    );
    of_object(
        library,
        "rank",
        &["setRank", "setUnitRank"],
        "PRIVATE".to_owned(),
    );
    of_object(library, "unitPos", &["setUnitPos"], "Auto".to_owned());
    of_object(library, "face", &["setFace"], "Default".to_owned());
    of_object(library, "speaker", &["setSpeaker"], "Male01ENG".to_owned());
    of_object(
        library,
        "animationState",
        &["switchMove", "playMove", "playMoveNow"],
        "amovpercmstpsraswrfldnon".to_owned(),
    );
    of_object(
        library,
        "gestureState",
        &["playAction", "playActionNow", "playGesture"],
        "<none>".to_owned(),
    );
    library.unary("stance", |game: &mut Game, unit: Object| {
        if game.is_alive(&unit) {
            "STAND"
        } else {
            "UNDEFINED"
        }
    });
    library.unary("locked", |game: &mut Game, vehicle: Object| {
        game.property(&vehicle, "lock").unwrap_or(1)
    });
    library.binary(
        "lock",
        |game: &mut Game, vehicle: Object, state: Either<bool, i32>| match state {
            Either::Left(locked) => game.set_property(&vehicle, "lock", 2 * i32::from(locked)),
            Either::Right(state) => game.set_property(&vehicle, "lock", state),
        },
    );
    for (name, enabled) in [("enableAI", true), ("disableAI", false)] {
        library.binary(
            name,
            move |game: &mut Game, unit: Object, feature: String| {
                switch_ai(game, &unit, &feature, enabled)
            },
        );
    }
    library.binary(
        "checkAIFeature",
        |game: &mut Game, unit: Object, feature: String| has_ai(game, &unit, &feature),
    );
    library.unary("getObjectTextures", |game: &mut Game, object: Object| {
        textures(game, &object)
    });
    for name in ["setObjectTexture", "setObjectTextureGlobal"] {
        library.binary(
            name,
            |game: &mut Game, object: Object, (index, texture): (usize, String)| {
                let mut textures = textures(game, &object);
                textures.resize(
                    textures.len().max(index.min(MOST_TEXTURES) + 1),
                    String::new(),
                );
                textures[index.min(MOST_TEXTURES)] = texture;
                game.set_property(&object, "textures", textures);
            },
        );
    }

    library.binary("allowFleeing", |_: &mut Game, _: GroupOrUnit, _: f32| ());

    of_group(
        library,
        "behaviour",
        &["setBehaviour", "setBehaviourStrong"],
        "AWARE",
    );
    of_group(library, "combatMode", &["setCombatMode"], "YELLOW");
    of_group(library, "speedMode", &["setSpeedMode"], "NORMAL");
    of_group(library, "formation", &["setFormation"], "WEDGE");

    of_machine::<f32>(library, "viewDistance", "setViewDistance", 1600.into());
    of_machine::<f32>(library, "timeMultiplier", "setTimeMultiplier", 1.into());
    of_machine::<[f32; 5]>(library, "date", "setDate", array![2035, 6, 24, 12, 0]);
    of_machine::<Either<bool, Vec<bool>>>(library, "shownHUD", "showHUD", [true; 11].into());
    of_machine::<bool>(library, "shownChat", "showChat", true.into());
    of_machine::<bool>(library, "shownWatch", "showWatch", true.into());
    of_machine::<bool>(
        library,
        "userInputDisabled",
        "disableUserInput",
        false.into(),
    );
    // Nobody aims.
    for name in ["cursorObject", "cursorTarget"] {
        library.nular(name, |_: &mut Game| Object::null());
    }
    library.unary("showCinemaBorder", |_: &mut Game, _: bool| ());
    library.unary("camUseNVG", |game: &mut Game, is_on: bool| {
        game.machine().properties.set("nightVision", is_on)
    });
    library.unary("enableCamShake", |_: &mut Game, _: bool| ());
    library.unary("addCamShake", |_: &mut Game, _: [f32; 3]| ());
    library.nular("resetCamShake", |_: &mut Game| ());
    of_machine::<bool>(library, "radioEnabled", "enableRadio", true.into());
    of_machine::<bool>(library, "sentencesEnabled", "enableSentences", true.into());
    of_machine::<Either<bool, [bool; 2]>>(
        library,
        "environmentEnabled",
        "enableEnvironment",
        array![true, true],
    );
    library.nular("dayTime", |game: &mut Game| {
        let date: Option<[f64; 5]> = game
            .machine()
            .properties
            .get("date")
            .and_then(|date| date.to().ok());
        date.map_or(12.0, |[.., hour, minute]| hour + minute / 60.0)
    });
    library.nular("sunOrMoon", |game: &mut Game| {
        let date: Option<[f64; 5]> = game
            .machine()
            .properties
            .get("date")
            .and_then(|date| date.to().ok());
        u32::from(date.is_none_or(|[.., hour, _]| (5.0..20.0).contains(&hour)))
    });
    library.nular("particlesQuality", |_: &mut Game| 1);
    let levels = [
        ("overcast", "setOvercast", 0.0),
        ("rain", "setRain", 0.0),
        ("soundVolume", "fadeSound", 1.0),
        ("radioVolume", "fadeRadio", 1.0),
        ("speechVolume", "fadeSpeech", 1.0),
        ("environmentVolume", "fadeEnvironment", 1.0),
    ];
    for (getter, setter, default) in levels {
        library.nular(getter, move |game: &mut Game| {
            game.machine()
                .properties
                .get(getter)
                .unwrap_or(default.into())
        });
        library.binary(setter, move |game: &mut Game, _seconds: f32, level: f32| {
            game.machine().properties.set(getter, level)
        });
    }
}

fn has_ai(game: &Game, unit: &Object, feature: &str) -> bool {
    game.property(unit, &format!("AI {feature}"))
        .or(game.property(unit, "AI all"))
        .unwrap_or(true)
}

fn switch_ai(game: &mut Game, unit: &Object, feature: &str, enabled: bool) {
    const FOR_MOVING: [&str; 2] = ["move", "path"];
    let implied = FOR_MOVING
        .into_iter()
        .filter(|_| feature.eq_ignore_ascii_case("all"));
    for feature in implied.chain([feature]) {
        game.set_property(unit, &format!("AI {feature}"), enabled);
    }
    let is_held = FOR_MOVING
        .iter()
        .any(|feature| !has_ai(game, unit, feature));
    game.entity_mut(unit)
        .into_iter()
        .for_each(|entity| entity.is_ai_held = is_held);
}

fn textures(game: &Game, object: &Object) -> Vec<String> {
    game.property(object, "textures").unwrap_or_default()
}

fn of_object<T: FromValue + Into<Value> + Clone + 'static>(
    library: &mut Library,
    getter: &'static str,
    setters: &[&'static str],
    default: T,
) {
    library.unary(getter, move |game: &mut Game, object: Object| {
        game.property(&object, getter)
            .unwrap_or_else(|| default.clone())
    });
    for &setter in setters {
        let needs_local = NEED_LOCAL.split(' ').any(|name| name == setter);
        library.binary(setter, move |game: &mut Game, object: Object, value: T| {
            if !needs_local || game.needs_local(setter, &object) {
                game.set_property(&object, getter, value);
            }
        });
    }
}

fn of_group(library: &mut Library, getter: &'static str, setters: &[&str], default: &'static str) {
    library.unary(getter, move |game: &mut Game, who: GroupOrUnit| {
        game.group(&game.group_meant(&who))
            .and_then(|group| group.properties.get(getter))
            .unwrap_or(default.into())
    });
    for setter in setters {
        library.binary(
            setter,
            move |game: &mut Game, who: GroupOrUnit, value: String| {
                game.group(&game.group_meant(&who)).map_or(Ok(()), |group| {
                    group.properties.set(getter, value.to_uppercase())
                })
            },
        );
    }
}

/// The setter takes a `T`.
fn of_machine<T: FromValue>(
    library: &mut Library,
    getter: &'static str,
    setter: &str,
    default: Value,
) {
    library.nular(getter, move |game: &mut Game| {
        copy(
            &game
                .machine()
                .properties
                .get(getter)
                .unwrap_or_else(|| default.clone()),
        )
    });
    library.unary(setter, move |game: &mut Game, value: Value| {
        value
            .to::<T>()
            .and_then(|_| game.machine().properties.set(getter, copy(&value)))
    });
}

impl Game {
    /// What [`Self::set_property`] stored.
    pub fn property<T: FromValue>(&self, object: &Object, name: &str) -> Option<T> {
        self.entity(object)?.properties.get(name)?.to().ok()
    }

    /// Stores a value on an object, for all machines at once and out of the reach of scripts.
    pub fn set_property(&self, object: &Object, name: &str, value: impl Into<Value>) {
        if let Some(entity) = self.entity(object) {
            entity.properties.set(name, value).ok();
        }
    }
}
