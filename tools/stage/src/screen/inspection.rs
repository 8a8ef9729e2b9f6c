//! `rehearsal_fnc_inspect`: what a player has on screen, and what is running behind it.

use ff_sqf::{Host, Value, array};

use super::{actions, cameras, controls, displays, drawing, effects, layers, record};
use crate::{
    EventKind,
    game::{Game, SERVER},
    library::Library,
    network::copy,
    world::{Scope, arguments::keyword},
};

type Reader = fn(&mut Game) -> Value;

const TOPICS: &[(&str, Reader)] = &[
    ("clipboard", |game| {
        game.machine()
            .properties
            .get("clipboard")
            .unwrap_or("".into())
    }),
    ("voice", |game| {
        let is_spectator = game.call_global("stage_fnc_isVoiceSpectator", ()) == true.into();
        let is_heard = !is_spectator && game.is_alive(&game.player());
        record([
            ("isSpectator", is_spectator.into()),
            ("isHeard", is_heard.into()),
        ])
        .into()
    }),
    ("spectator", |game| {
        game.call_global("stage_fnc_inspectSpectator", ())
    }),
    ("view", cameras::inspect_view),
    ("cameras", cameras::inspect),
    ("displays", displays::inspect),
    ("controls", controls::inspect),
    ("layers", layers::inspect),
    ("texts", |game| {
        controls::visible_texts(game)
            .chain(layers::texts(game))
            .collect()
    }),
    ("handlers", handlers),
    ("ppEffects", effects::inspect),
    ("particles", |game| {
        effects::inspect_sources(game, "#particlesource")
    }),
    ("lights", |game| {
        effects::inspect_sources(game, "#lightpoint")
    }),
    ("localObjects", |game| {
        game.objects_where(|entity, _| entity.scope == Scope::Local)
            .into()
    }),
    ("drawings", drawing::inspect),
    ("actions", actions::inspect),
    ("sounds", |game| {
        history(game, |kind| {
            if let EventKind::Sound { name } = kind {
                Some(name)
            } else {
                None
            }
        })
    }),
    ("messages", |game| {
        history(game, |kind| {
            if let EventKind::Text { text, .. } = kind {
                Some(text)
            } else {
                None
            }
        })
    }),
    ("wounds", |game| of_ace(game, "wounds", array![])),
    ("pain", |game| of_ace(game, "pain", 0.into())),
    ("dutyFactors", |game| {
        of_ace(game, "dutyFactors", record([]).into())
    }),
    ("dialog", |game| match game.options.without.zen {
        true => array![],
        false => game.call_global("stage_fnc_inspectZenDialog", ()),
    }),
    ("choices", |game| match game.options.without.zen {
        true => record([]).into(),
        false => game.call_global("stage_fnc_inspectZenChoices", ()),
    }),
];

pub fn register(library: &mut Library) {
    library.function("stage_fnc_hasNightVision", |game, _: Value| {
        game.machine().properties.get("nightVision") == Some(true.into())
    });
    library.function(
        "rehearsal_fnc_inspect",
        |game, (client, topic): (Value, String)| {
            let read = keyword(&topic, TOPICS)?;
            let machine = match client.to::<i32>() {
                Ok(..0) => SERVER,
                _ => game.machine_meant(&client.to()?)?,
            };
            Ok(copy(&game.on(machine, read)))
        },
    );
}

fn of_ace(game: &mut Game, topic: &str, without_ace: Value) -> Value {
    if game.options.without.ace {
        without_ace
    } else {
        game.call_global("stage_fnc_inspectAce", topic)
    }
}

fn history(game: &Game, pick: fn(&EventKind) -> Option<&String>) -> Value {
    let own = game
        .outcome
        .events
        .iter()
        .filter(|event| event.machine == game.machine().name);
    own.filter_map(|event| pick(&event.kind)).collect()
}

fn handlers(game: &mut Game) -> Value {
    let on_screen = |event| {
        game.widgets()
            .map(|widget| widget.handlers.of(event).len())
            .sum::<usize>()
    };
    let of_mission = |event| game.machine().mission_handlers.of(event).len();
    let cba_keys = game
        .global("stage_keyHandlers")
        .and_then(|list| list.to::<ff_sqf::Array>().ok());
    let (per_frame, waits) = game.machine().cba.pending();
    let scripts = game
        .runtime()
        .scripts()
        .iter()
        .filter(|script| !script.is_done())
        .count();
    let counts = [
        ("KeyDown", on_screen("KeyDown")),
        ("KeyUp", on_screen("KeyUp")),
        ("Draw", on_screen("Draw")),
        ("Draw3D", of_mission("Draw3D")),
        ("EachFrame", of_mission("EachFrame")),
        ("cbaKeys", cba_keys.map_or(0, |list| list.len())),
        ("perFrame", per_frame),
        ("waits", waits),
        ("scripts", scripts),
    ];
    record(counts.map(|(key, count)| (key, count.into()))).into()
}
