//! Post-process effects, particle sources and lights. Their settings are checked and stored.

use ff_sqf::{Array, FromValue, Value, array};

use super::record;
use crate::{
    game::Game,
    library::Library,
    network::copy,
    world::{
        Attachment, Object,
        arguments::{Either, OneOrMany, keyword},
        geometry::Vec3,
    },
};

const TYPES: [&str; 9] = [
    "ChromAberration",
    "ColorCorrections",
    "ColorInversion",
    "DynamicBlur",
    "FilmGrain",
    "RadialBlur",
    "Resolution",
    "SSAO",
    "WetDistortion",
];
/// The game's optics have the first four, and its feedback on wounds, fire and fatigue the others.
const TAKEN_PRIORITIES: [i32; 23] = [
    250, 450, 1550, 2050, 160, 170, 175, 180, 190, 260, 270, 275, 280, 290, 400, 1603, 1605, 1610,
    1615, 1620, 1640, 1645, 1650,
];
const ZEN_PRIORITY: i32 = 942;
/// What is on from a player's death until the respawn: each handle's variable, and its type.
/// They have the first handles.
const DEATH_EFFECTS: [(&str, &str); 6] = [
    ("BIS_DeathBlur", "DynamicBlur"),
    ("BIS_DeathRadialBlur", "RadialBlur"),
    ("BIS_DeathCC", "ColorCorrections"),
    ("BIS_fnc_feedback_damageBlur", "DynamicBlur"),
    ("BIS_fnc_feedback_damageRadialBlur", "RadialBlur"),
    ("BIS_fnc_feedback_damageCC", "ColorCorrections"),
];
const ALLOWS_FEEDBACK: &str = "BIS_fnc_feedback_allowPP";

/// A handle, or the name of a type for the game's own effect of that type.
type Key = Either<i32, String>;

pub struct State {
    effects: Vec<Effect>,
    made: i32,
    shows_death: bool,
}

struct Effect {
    handle: i32,
    kind: &'static str,
    /// The game's own effects have none.
    priority: Option<i32>,
    is_enabled: bool,
    pending: Value,
    values: Value,
    committed_at: f64,
}

impl Default for State {
    fn default() -> Self {
        let mut state = Self {
            effects: Vec::new(),
            made: 0,
            shows_death: false,
        };
        for kind in DEATH_EFFECTS.map(|(_, kind)| kind).into_iter().chain(TYPES) {
            state.add(kind, None);
        }
        state
    }
}

impl State {
    fn add(&mut self, kind: &'static str, priority: Option<i32>) -> i32 {
        let handle = self.made;
        self.made += 1;
        self.effects.push(Effect {
            handle,
            kind,
            priority,
            is_enabled: false,
            pending: array![],
            values: array![],
            committed_at: 0.0,
        });
        handle
    }
}

fn find<'a>(game: &'a mut Game, key: &Key) -> Option<&'a mut Effect> {
    game.machine_mut()
        .screen
        .effects
        .effects
        .iter_mut()
        .find(|effect| match key {
            Either::Left(handle) => effect.handle == *handle,
            Either::Right(kind) => {
                effect.handle as usize >= DEATH_EFFECTS.len()
                    && effect.kind.eq_ignore_ascii_case(kind)
            }
        })
}

fn edit(game: &mut Game, keys: &[Key], change: impl Fn(&mut Effect)) {
    for key in keys {
        match find(game, key) {
            Some(effect) => change(effect),
            None => game.note("invalid post effect handle"),
        }
    }
}

pub fn register(library: &mut Library) {
    library.unary("ppEffectCreate", create);
    library.unary(
        "ppEffectCreate",
        |game: &mut Game, several: Vec<(String, i32)>| {
            several
                .into_iter()
                .map(|one| create(game, one))
                .collect::<Result<Vec<_>, _>>()
        },
    );
    library.unary(
        "ppEffectDestroy",
        |game: &mut Game, handles: OneOrMany<i32>| {
            game.machine_mut()
                .screen
                .effects
                .effects
                .retain(|effect| !handles.0.contains(&effect.handle))
        },
    );
    library.binary(
        "ppEffectEnable",
        |game: &mut Game, keys: OneOrMany<Key>, is_on: bool| {
            edit(game, &keys.0, |effect| effect.is_enabled = is_on)
        },
    );
    library.binary(
        "ppEffectAdjust",
        |game: &mut Game, key: Key, values: Array| {
            edit(game, &[key], |effect| {
                effect.pending = copy(&Value::from(&values))
            })
        },
    );
    library.binary(
        "ppEffectCommit",
        |game: &mut Game, keys: OneOrMany<Key>, seconds: f64| {
            let done = game.now() + seconds;
            edit(game, &keys.0, |effect| {
                (effect.values, effect.committed_at) = (effect.pending.clone(), done)
            })
        },
    );
    library.binary(
        "ppEffectForceInNVG",
        |game: &mut Game, key: Key, _: bool| edit(game, &[key], |_| ()),
    );
    library.unary("ppEffectEnabled", |game: &mut Game, key: Key| {
        find(game, &key).is_some_and(|effect| effect.is_enabled)
    });
    library.unary("ppEffectCommitted", |game: &mut Game, key: Key| {
        let now = game.now();
        find(game, &key).is_none_or(|effect| now >= effect.committed_at)
    });
    // One particle, which leaves nothing behind.
    library.unary("drop", |_: &mut Game, _: Array| ());
    setting::<Array>(
        library,
        "setParticleParams setParticleRandom setParticleCircle setParticleFire setLightAttenuation setLightConePars",
    );
    setting::<String>(library, "setParticleClass");
    setting::<f32>(
        library,
        "setDropInterval setLightBrightness setLightIntensity setLightFlareSize setLightFlareMaxDistance",
    );
    setting::<(f32, f32, f32, Option<f32>)>(library, "setLightColor setLightAmbient");
    setting::<bool>(library, "setLightUseFlare setLightDayLight setLightIR");
    library.binary(
        "lightAttachObject",
        |game: &mut Game, light: Object, (to, offset): (Object, Vec3)| {
            if !to.is_null()
                && !game.rests_on(&to, &light)
                && let Some(entity) = game.entity_mut(&light)
            {
                entity.attachment = Some(Attachment { to, offset });
            }
        },
    );
    library.unary("lightDetachObject", |game: &mut Game, light: Object| {
        game.release(&light)
    });
}

/// Each setter takes a `T`.
fn setting<T: FromValue>(library: &mut Library, setters: &'static str) {
    for setter in setters.split(' ') {
        library.binary(
            setter,
            move |game: &mut Game, source: Object, value: Value| {
                value.to::<T>().map(|_| {
                    let settings = game
                        .property(&source, "settings")
                        .unwrap_or_else(|| record([]));
                    settings.insert(setter, copy(&value)).ok();
                    game.set_property(&source, "settings", settings);
                })
            },
        );
    }
}

fn create(game: &mut Game, (kind, priority): (String, i32)) -> Result<i32, String> {
    let kind = keyword(&kind, &TYPES.map(|kind| (kind, kind)))?;
    let is_reserved = TAKEN_PRIORITIES.contains(&priority)
        || (priority == ZEN_PRIORITY && !game.options.without.zen);
    let state = &mut game.machine_mut().screen.effects;
    let is_taken = is_reserved
        || state
            .effects
            .iter()
            .any(|effect| effect.priority == Some(priority));
    Ok(if is_taken {
        -1
    } else {
        state.add(kind, Some(priority))
    })
}

/// Before any script runs on a machine.
pub fn name_feedback(game: &mut Game) {
    if game.has_interface() {
        for (handle, (variable, _)) in DEATH_EFFECTS.into_iter().enumerate() {
            game.set_global(variable, handle);
        }
        game.set_global(ALLOWS_FEEDBACK, true);
    }
}

pub fn show_death(game: &mut Game, is_dead: bool) {
    let is_on = is_dead && game.global(ALLOWS_FEEDBACK) != Some(false.into());
    game.machine_mut().screen.effects.shows_death = is_on;
    for handle in 0..DEATH_EFFECTS.len() as i32 {
        if let Some(effect) = find(game, &Either::Left(handle)) {
            let amount = array![u32::from(is_on)];
            (effect.is_enabled, effect.pending, effect.values) = (is_on, amount.clone(), amount);
        }
    }
}

pub fn frame(game: &mut Game) {
    if game.machine().screen.effects.shows_death
        && game.global(ALLOWS_FEEDBACK) == Some(false.into())
    {
        show_death(game, false);
    }
}

pub fn drop_scripted(game: &mut Game) {
    game.machine_mut()
        .screen
        .effects
        .effects
        .retain(|effect| effect.priority.is_none());
}

pub fn inspect(game: &mut Game) -> Value {
    let effects = game.machine().screen.effects.effects.iter();
    let describe = |effect: &Effect| {
        record([
            ("handle", effect.handle.into()),
            ("type", effect.kind.into()),
            ("priority", effect.priority.unwrap_or(-1).into()),
            ("enabled", effect.is_enabled.into()),
            ("values", effect.values.clone()),
        ])
    };
    effects
        .filter(|effect| effect.priority.is_some() || effect.is_enabled)
        .map(describe)
        .collect()
}

pub fn inspect_sources(game: &Game, class: &str) -> Value {
    let describe = |source: Object| {
        let position = game.world.terrain.asl_to_agl(game.position(&source));
        let settings = game
            .property(&source, "settings")
            .unwrap_or_else(|| record([]));
        let fields = record([("object", source.into()), ("position", position.into())]);
        for (setter, value) in settings.entries() {
            fields.insert(setter, value).ok();
        }
        fields
    };
    game.objects_where(|entity, _| entity.class.is_kind_of(class))
        .into_iter()
        .map(describe)
        .collect()
}
