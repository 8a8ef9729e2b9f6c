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

#[derive(Default)]
pub struct State {
    /// By the event's name in lower case.
    listeners: FxHashMap<String, Listeners>,
    /// Once the queue has been replayed here: the last serial number that it could have held.
    replayed_to: Option<u32>,
}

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
    library.function("CBA_fnc_localEvent", |game, (name, arguments): Event| {
        let this = array![handlers(game, &name), arguments.unwrap_or_else(|| array![])];
        call_stand_in(game, "stage_fnc_callEach", this)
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
    library.function("stage_fnc_sendEvent", |game, (name, arguments, machines, serial): (String, Value, Vec<MachineId>, Option<u32>)| {
        send(game, &name, &arguments, &machines, serial)
    });
    library.script("cba_events.sqf", include_str!("../../sqf/cba_events.sqf"));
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
        .listeners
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
        .listeners
        .get_mut(&name.to_lowercase())
    {
        listeners.handlers.retain(|(known, _)| *known != id);
    }
}

fn handlers(game: &Game, name: &str) -> Vec<Code> {
    let listeners = game
        .machine()
        .cba
        .events
        .listeners
        .get(&name.to_lowercase());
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

/// An event with a serial number is also in the queue, and a machine raises only one of the two.
fn send(
    game: &mut Game,
    name: &str,
    arguments: &Value,
    machines: &[MachineId],
    serial: Option<u32>,
) -> Result<(), String> {
    let event = name.to_owned();
    game.send_value(machines, name, arguments, move |game, arguments| {
        if hears(game, serial) {
            raise(game, &event, &arguments);
        }
    })
}

fn hears(game: &Game, serial: Option<u32>) -> bool {
    serial.is_none_or(|serial| {
        game.machine()
            .cba
            .events
            .replayed_to
            .is_some_and(|last| serial > last)
    })
}

fn call_stand_in(game: &Game, name: &str, this: Value) -> Reply {
    match game.global(name) {
        Some(Value::Code(code)) => Reply::call(code, this),
        _ => Reply::value(()),
    }
}

fn spread(game: &mut Game, event: Event, machines: Vec<MachineId>) -> Reply {
    spread_and_answer(game, event, machines, None, Value::Nil)
}

/// If this machine is among these, its handlers run inside the calling script, and are scheduled if
/// that is. Only then do the others get the arguments, with whatever those handlers did to them.
fn spread_and_answer(
    game: &mut Game,
    (name, arguments): Event,
    mut machines: Vec<MachineId>,
    serial: Option<u32>,
    answer: Value,
) -> Reply {
    let local = match machines.contains(&game.here) && hears(game, serial) {
        true => handlers(game, &name),
        false => Vec::new(),
    };
    machines.retain(|machine| *machine != game.here);
    let message = array![
        name,
        arguments.unwrap_or_else(|| array![]),
        machines,
        serial
    ];
    call_stand_in(
        game,
        "stage_fnc_spreadEvent",
        array![local, message, answer],
    )
}

fn global_event_jip(
    game: &mut Game,
    (name, arguments, id): (String, Option<Value>, Option<Either<String, Object>>),
) -> Result<Reply, String> {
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
    let serial = game.network.new_queue_id();
    Ok(spread_and_answer(
        game,
        (name, Some(arguments)),
        game.connected(),
        Some(serial),
        id.into(),
    ))
}

/// Raises the queued events a frame after postInit. Until then a machine hears none of them, not
/// even its own. CBA promises no order, so this raises the newest first.
pub fn replay_queue(game: &mut Game) {
    game.machine_mut().cba.events.replayed_to = Some(game.network.new_queue_id());
    if game.machine().misses_state {
        return;
    }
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
