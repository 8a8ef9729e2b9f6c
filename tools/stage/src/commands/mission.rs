//! The mission as a whole: its end, its briefing, and the links between its objects.

use ff_sqf::{Value, array};

use crate::{
    game::Game,
    handlers::CodeOrText,
    library::Library,
    world::{Object, arguments::OneOrMany},
};

pub fn register(library: &mut Library) {
    library.unary("endMission", end);
    library.unary("failMission", end);
    library.function("BIS_fnc_endMission", |game, arguments: Vec<Value>| {
        end(
            game,
            arguments
                .first()
                .map_or_else(|| "END1".to_owned(), Value::to_plain_string),
        );
    });
    library.unary("onEachFrame", |game: &mut Game, code: CodeOrText| {
        replace_handler(game, "EachFrame", code)
    });
    library.nular("missionStart", |_: &mut Game| array![2035, 6, 24, 12, 0, 0]);
    library.unary(
        "playableSlotsNumber",
        |game: &mut Game, side: crate::world::Side| {
            game.scenario
                .slots
                .iter()
                .filter_map(|slot| game.group(slot.group.as_ref()?))
                .filter(|group| group.side == side)
                .count()
        },
    );
    // Nobody on the stage is an admin, switches teams or reads a briefing.
    library.unary("serverCommandAvailable", |game: &mut Game, _: String| {
        game.is_server() && game.has_interface()
    });
    library.unary("enableTeamSwitch", |_: &mut Game, _: bool| ());
    library.binary(
        "createDiarySubject",
        |_: &mut Game, _: Object, _: (String, String, Option<String>)| 0,
    );
    library.binary(
        "createDiaryRecord",
        |_: &mut Game,
         _: Object,
         _: (
            String,
            OneOrMany<String>,
            Option<Value>,
            Option<String>,
            Option<bool>,
        )| (),
    );

    library.unary("synchronizedObjects", |game: &mut Game, object: Object| {
        linked(game, &object)
    });
    for (name, is_linked) in [
        ("synchronizeObjectsAdd", true),
        ("synchronizeObjectsRemove", false),
    ] {
        library.binary(
            name,
            move |game: &mut Game, object: Object, others: Vec<Object>| {
                for other in &others {
                    link(game, &object, other, is_linked);
                }
            },
        );
    }
}

pub fn end(game: &mut Game, ending: String) {
    game.note(format!(
        "the mission would end here, as {ending}; the run goes on"
    ));
    game.raise_mission("Ended", ending.into());
}

/// The `on…` commands have one slot each, beside the handlers that stack.
fn replace_handler(game: &mut Game, event: &'static str, code: CodeOrText) -> Result<(), String> {
    let code = code.compile(game)?;
    let machine = game.machine_mut();
    if let Some(Ok(id)) = machine.properties.get(event).map(|id| id.to()) {
        machine.mission_handlers.remove(event, id);
    }
    let id = machine.mission_handlers.add(event, code, None);
    machine.properties.set(event, id)
}

fn linked(game: &Game, object: &Object) -> Vec<Object> {
    let mut objects: Vec<Object> = game.property(object, "synchronized").unwrap_or_default();
    objects.retain(|other| !other.is_null());
    objects
}

/// A link goes both ways.
pub fn link(game: &Game, one: &Object, other: &Object, is_linked: bool) {
    for (from, to) in [(one, other), (other, one)] {
        let mut objects = linked(game, from);
        objects.retain(|known| known != to);
        objects.extend(is_linked.then(|| to.clone()));
        game.set_property(from, "synchronized", objects);
    }
}
