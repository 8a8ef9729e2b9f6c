//! CBA's events. They travel as public variables, so none names its sender.

use ff_sqf::{Code, Reply, Value, array, call};
use rustc_hash::FxHashMap;

use crate::{
    game::{Game, MachineId, SERVER},
    library::Library,
    network::{client_id, copy},
    world::{
        Object,
        arguments::{Either, GroupOrUnit, OneOrMany},
    },
};

/// By the event's name in lower case.
#[derive(Default)]
pub struct State(FxHashMap<String, Listeners>);

#[derive(Default)]
struct Listeners {
    ids_given: i32,
    handlers: Vec<(i32, Code)>,
}

type Event = (String, Option<Value>);

pub fn register(library: &mut Library) {
    library.function(
        "CBA_fnc_addEventHandler",
        |game, (name, code): (String, Code)| add(game, &name, code),
    );
    library.function(
        "CBA_fnc_removeEventHandler",
        |game, (name, id): (String, i32)| remove(game, &name, id),
    );
    library.function("CBA_fnc_localEvent", |game, event: Event| {
        spread(game, event, vec![game.here])
    });
    library.function("CBA_fnc_globalEvent", |game, event: Event| {
        spread(game, event, game.connected())
    });
    library.function("CBA_fnc_remoteEvent", |game, event: Event| {
        spread(game, event, game.others())
    });
    library.function("CBA_fnc_serverEvent", |game, event: Event| {
        spread(game, event, vec![SERVER])
    });
    library.function(
        "CBA_fnc_ownerEvent",
        |game, (name, arguments, id): (String, Option<Value>, i32)| {
            spread(
                game,
                (name, arguments),
                if id > 0 || game.options.single && id == 0 {
                    game.machines_with_id(id)
                } else {
                    Vec::new()
                },
            )
        },
    );
    library.function(
        "CBA_fnc_targetEvent",
        |game, (name, arguments, targets): (String, Option<Value>, OneOrMany<GroupOrUnit>)| {
            let owner = |target: &GroupOrUnit| match target {
                Either::Left(group) => game.entity(&game.leader(group)).map(|leader| leader.owner),
                Either::Right(object) => game.entity(object).map(|entity| entity.owner),
            };
            let owners: Vec<_> = targets.0.iter().filter_map(owner).collect();
            let machines = game
                .connected()
                .into_iter()
                .filter(|machine| owners.contains(machine))
                .collect();
            spread(game, (name, arguments), machines)
        },
    );
    library.function("CBA_fnc_globalEventJIP", global_event_jip);
    library.function(
        "CBA_fnc_removeGlobalEventJIP",
        |game, (id, object): (String, Option<Object>)| match object {
            Some(object) if !object.is_null() => {
                game.network
                    .queued_events
                    .get_mut(&id.to_lowercase())
                    .into_iter()
                    .for_each(|event| event.tied_to = Some(object.clone()));
            }
            _ => drop(game.network.queued_events.shift_remove(&id.to_lowercase())),
        },
    );
    library.script("cba_events.sqf", "stage_fnc_callEach = compileFinal {_this params ['_stageHandlers', '_this']; {call _x} forEach _stageHandlers};");
}

/// An event that waits for players who join later.
#[derive(Clone)]
pub struct QueuedEvent {
    name: String,
    arguments: Value,
    /// It is dropped with this object.
    tied_to: Option<Object>,
}

pub fn add(game: &mut Game, name: &str, code: Code) -> i32 {
    let listeners = game
        .machine_mut()
        .cba
        .events
        .0
        .entry(name.to_lowercase())
        .or_default();
    listeners.handlers.push((listeners.ids_given, code));
    listeners.ids_given += 1;
    listeners.ids_given - 1
}

pub fn remove(game: &mut Game, name: &str, id: i32) {
    if let Some(listeners) = game
        .machine_mut()
        .cba
        .events
        .0
        .get_mut(&name.to_lowercase())
    {
        listeners.handlers.retain(|(known, _)| *known != id);
    }
}

fn handlers(game: &Game, name: &str) -> Vec<Code> {
    let listeners = game.machine().cba.events.0.get(&name.to_lowercase());
    listeners
        .into_iter()
        .flat_map(|listeners| &listeners.handlers)
        .map(|(_, code)| code.clone())
        .collect()
}

/// `CBA_fnc_localEvent`, unscheduled, for stand-ins written in Rust.
pub fn raise(game: &mut Game, name: &str, arguments: &Value) {
    for code in handlers(game, name) {
        call(game, &code, arguments);
    }
}

fn send(
    game: &mut Game,
    name: &str,
    arguments: &Value,
    machines: &[MachineId],
) -> Result<(), String> {
    let event = name.to_owned();
    game.send_value(machines, name, arguments, move |game, arguments| {
        raise(game, &event, &arguments)
    })
}

/// Sends an event to the other machines among these. If this is one of them, its handlers run
/// inside the calling script, and are scheduled if that is.
fn spread(
    game: &mut Game,
    (name, arguments): Event,
    mut machines: Vec<MachineId>,
) -> Result<Reply, String> {
    let arguments = arguments.unwrap_or_else(|| array![]);
    let local = if machines.contains(&game.here) {
        handlers(game, &name)
    } else {
        Vec::new()
    };
    machines.retain(|machine| *machine != game.here);
    if !machines.is_empty() {
        send(game, &name, &arguments, &machines)?;
    }
    Ok(match game.global("stage_fnc_callEach") {
        Some(Value::Code(each)) if !local.is_empty() => Reply::call(each, array![local, arguments]),
        _ => Reply::value(()),
    })
}

fn global_event_jip(
    game: &mut Game,
    (name, arguments, id): (String, Option<Value>, Option<Either<String, Object>>),
) -> Result<String, String> {
    let arguments = arguments.unwrap_or_else(|| array![]);
    let (id, tied_to) = match id {
        Some(Either::Left(id)) => (id, None),
        Some(Either::Right(object)) => (String::new(), Some(object)),
        None => (String::new(), None),
    };
    let id = if id.is_empty() {
        format!(
            "CBA:{}:{}",
            client_id(game.here),
            game.network.new_queue_id()
        )
    } else {
        id
    };
    let queued = QueuedEvent {
        name: name.clone(),
        arguments: arguments.deep_copy()?,
        tied_to,
    };
    game.network.queued_events.insert(id.to_lowercase(), queued);
    send(game, &name, &arguments, &game.others())?;
    raise(game, &name, &arguments);
    Ok(id)
}

/// Raises the queued events on a machine that has just joined. CBA promises no order, so this
/// raises the newest first.
pub fn replay_queue(game: &mut Game) {
    game.network.queued_events.retain(|_, event| {
        event
            .tied_to
            .as_ref()
            .is_none_or(|object| !object.is_null())
    });
    for event in game.network.queued_events.clone().into_values().rev() {
        raise(game, &event.name, &copy(&event.arguments));
    }
}
