//! CBA's player events. They are polled, so they trail the engine's.

use ff_sqf::{Code, Value, array, call};

use super::events;
use crate::{
    game::Game,
    library::Library,
    network::copy,
    world::{Group, Object, arguments::keyword},
};

/// One kind of event.
#[derive(Clone, Copy)]
struct Kind {
    name: &'static str,
    /// SQF that reads the value from the unit in `_this`.
    reader: &'static str,
    /// CBA polls most kinds every frame. Slower here keeps long runs quick.
    every_frames: u64,
}

const fn kind(name: &'static str, reader: &'static str, every_frames: u64) -> Kind {
    Kind {
        name,
        reader,
        every_frames,
    }
}

const KINDS: [Kind; 9] = [
    kind("unit", "_this", 1),
    kind("vehicle", "vehicle _this", 1),
    kind("group", "group _this", 5),
    kind("leader", "leader _this", 5),
    kind("weapon", "currentWeapon _this", 5),
    kind("loadout", "getUnitLoadout _this", 5),
    kind("cameraView", "cameraView", 5),
    kind("visibleMap", "visibleMap", 5),
    kind("featureCamera", "call CBA_fnc_getActiveFeatureCamera", 10),
];

/// The kinds that somebody listens to.
#[derive(Default)]
pub struct State(Vec<Watch>);

struct Watch {
    kind: Kind,
    reader: Code,
    last: Value,
}

fn find(name: &str) -> Result<Kind, String> {
    keyword(name, &KINDS.map(|kind| (kind.name, kind)))
}

impl Kind {
    fn event(self) -> String {
        format!("cba_events_{}Event", self.name)
    }

    fn initial(self) -> Value {
        match self.name {
            "unit" | "vehicle" | "leader" => Object::null().into(),
            "group" => Group::null().into(),
            "loadout" => array![],
            "visibleMap" => false.into(),
            _ => "".into(),
        }
    }

    fn arguments(self, unit: &Object, new: Value, old: Value) -> Value {
        match self.name {
            "unit" => array![new, old],
            "group" | "leader" => array![unit, old, new],
            "featureCamera" | "visibleMap" => array![unit, new],
            _ => array![unit, new, old],
        }
    }
}

pub fn register(library: &mut Library) {
    library.function("CBA_fnc_addPlayerEventHandler", add);
    library.function(
        "CBA_fnc_removePlayerEventHandler",
        |game, (name, id): (String, i32)| {
            find(&name).map(|kind| events::remove(game, &kind.event(), id))
        },
    );
}

/// `CBA_fnc_currentUnit`
pub fn current_unit(game: &Game) -> Object {
    game.global("BIS_fnc_moduleRemoteControl_unit")
        .and_then(|unit| unit.to().ok())
        .unwrap_or_else(|| game.player())
}

/// As in CBA, the first handler of any kind starts the polling, and the first poll raises every
/// kind. Running at once works only after that poll.
fn add(
    game: &mut Game,
    (name, code, at_once): (String, Code, Option<bool>),
) -> Result<i32, String> {
    let kind = find(&name)?;
    if !game.has_interface() {
        return Ok(-1);
    }
    let watches = &game.machine().cba.player.0;
    let is_polling = watches
        .first()
        .is_some_and(|unit| unit.last != unit.kind.initial());
    let unit = current_unit(game);
    for kind in [KINDS[0], kind] {
        if !game
            .machine()
            .cba
            .player
            .0
            .iter()
            .any(|watch| watch.kind.name == kind.name)
        {
            let reader = ff_sqf::compile(
                game,
                &format!("{}{}", crate::library::DISPLAY_PREFIX, kind.event()),
                kind.reader,
            )?;
            let last = if is_polling {
                call(game, &reader, &unit)
            } else {
                kind.initial()
            };
            game.machine_mut()
                .cba
                .player
                .0
                .push(Watch { kind, reader, last });
        }
    }
    let watch = game
        .machine()
        .cba
        .player
        .0
        .iter()
        .find(|watch| watch.kind.name == kind.name);
    if let Some(watch) = watch.filter(|_| is_polling && at_once == Some(true)) {
        let arguments = kind.arguments(&unit, copy(&watch.last), kind.initial());
        call(game, &code, arguments);
    }
    Ok(events::add(game, &kind.event(), code))
}

pub fn frame(game: &mut Game) {
    let count = game.machine().cba.player.0.len();
    if count == 0 {
        return;
    }
    let unit = current_unit(game);
    for index in 0..count {
        let watch = &game.machine().cba.player.0[index];
        let kind = watch.kind;
        let new = match index {
            0 => Value::from(&unit),
            _ if game.frame.is_multiple_of(kind.every_frames) => {
                let reader = watch.reader.clone();
                call(game, &reader, &unit)
            }
            _ => continue,
        };
        let last = &mut game.machine_mut().cba.player.0[index].last;
        if new != *last {
            let old = std::mem::replace(last, copy(&new));
            events::raise(game, &kind.event(), &kind.arguments(&unit, new, old));
        }
    }
}
