//! Zeus: curator logics, the interface's camera, and remote control.

use crate::{
    game::{Game, SERVER},
    library::Library,
    screen::displays::show_curator,
    world::{Object, Scope, arguments::keyword, class::Class, geometry::Vec3},
};

const CURATOR_CLASS: &str = "ModuleCurator_F";
/// Y, the game's default.
const CURATOR_KEY: i32 = 21;
const CAMERA_HEIGHT: f32 = 20.0;

#[derive(Default)]
pub struct State {
    /// Exists while the interface is open.
    pub camera: Option<Object>,
    /// The unit that this machine's player is remote-controlling.
    pub controlled: Option<Object>,
}

pub fn register(library: &mut Library) {
    library.nular("allCurators", |game: &mut Game| {
        game.world
            .curators
            .iter()
            .map(|(logic, _)| logic.clone())
            .filter(|logic| !logic.is_null())
            .collect::<Vec<_>>()
    });
    library.unary(
        "getAssignedCuratorLogic",
        |game: &mut Game, unit: Object| logic_of(game, &unit),
    );
    library.unary(
        "getAssignedCuratorUnit",
        |game: &mut Game, logic: Object| {
            let assigned = game
                .world
                .curators
                .iter()
                .find(|(known, _)| *known == logic && !logic.is_null());
            assigned.map_or_else(Object::null, |(_, unit)| unit.clone())
        },
    );
    library.binary(
        "assignCurator",
        |game: &mut Game, unit: Object, logic: Object| {
            if game.needs_server("assignCurator") {
                assign(game, &logic, unit);
            }
        },
    );
    library.unary("unassignCurator", |game: &mut Game, logic: Object| {
        if game.needs_server("unassignCurator") {
            assign(game, &logic, Object::null());
        }
    });
    library.nular("curatorCamera", |game: &mut Game| {
        game.machine()
            .curator
            .camera
            .clone()
            .unwrap_or_else(Object::null)
    });
    library.unary("actionKeys", |_: &mut Game, action: String| {
        keyword(&action, &[("CuratorInterface", CURATOR_KEY)]).map(|key| vec![key])
    });
    library.nular("openCuratorInterface", |game: &mut Game| {
        if !logic_of(game, &game.player()).is_null() {
            set_open(game, true);
        }
    });
    library.unary(
        "curatorEditableObjects",
        |game: &mut Game, logic: Object| editable(game, &logic),
    );
    for (name, is_added) in [
        ("addCuratorEditableObjects", true),
        ("removeCuratorEditableObjects", false),
    ] {
        library.binary(
            name,
            move |game: &mut Game, logic: Object, (objects, _crew): (Vec<Object>, Option<bool>)| {
                if game.needs_server(name) {
                    let mut list = editable(game, &logic);
                    list.retain(|object| !objects.contains(object));
                    list.extend(objects.into_iter().filter(|_| is_added));
                    game.set_property(&logic, "editable", list);
                }
            },
        );
    }

    library.binary("remoteControl", remote_control);
    library.unary("isRemoteControlling", |game: &mut Game, unit: Object| {
        pairs(game).any(|(controller, _)| controller == unit)
    });
    library.unary("remoteControlled", |game: &mut Game, unit: Object| {
        let mut both_ways =
            pairs(game).flat_map(|(one, other)| [(one.clone(), other.clone()), (other, one)]);
        both_ways
            .find(|(one, _)| *one == unit)
            .map_or_else(Object::null, |(_, other)| other)
    });
    library.function(
        "rehearsal_fnc_remoteControl",
        |game, (player, unit): (usize, Object)| {
            game.on_player(player, |game| {
                promote(game);
                set_open(game, unit.is_null());
                game.call_global("stage_fnc_remoteControl", unit)
            })
        },
    );
    library.script(
        "bis_remote_control.sqf",
        include_str!("../../sqf/bis_remote_control.sqf"),
    );
    library.nular("focusOn", |game: &mut Game| {
        Some(controlled(game))
            .filter(|unit| !unit.is_null())
            .unwrap_or_else(|| game.player())
    });
}

fn editable(game: &Game, logic: &Object) -> Vec<Object> {
    let mut objects: Vec<Object> = game.property(logic, "editable").unwrap_or_default();
    objects.retain(|object| !object.is_null());
    objects
}

/// Each player who is remote-controlling, with the unit.
fn pairs(game: &Game) -> impl Iterator<Item = (Object, Object)> {
    game.players.iter().filter_map(|player| {
        let machine = &game.machines[player.machine];
        let unit = machine
            .curator
            .controlled
            .clone()
            .filter(|unit| !unit.is_null() && !machine.has_left)?;
        Some((player.unit().clone(), unit))
    })
}

fn controlled(game: &Game) -> Object {
    game.machine()
        .curator
        .controlled
        .clone()
        .unwrap_or_else(Object::null)
}

/// `objNull remoteControl unit` and `player remoteControl objNull` both end it.
/// The unit is local to the one who controls it, and afterwards to its group's owner again.
fn remote_control(game: &mut Game, who: Object, whom: Object) {
    if who.is_null() || whom.is_null() {
        let unit = game
            .machine_mut()
            .curator
            .controlled
            .take()
            .unwrap_or_else(Object::null);
        let is_ai = game
            .entity(&unit)
            .is_some_and(|entity| entity.player.is_none());
        if let Some(group) = game.group(&game.group_of(&unit)).filter(|_| is_ai) {
            game.set_owner(&unit, group.owner);
        }
    } else if game.needs_local("remoteControl", &who) {
        if game
            .entity(&whom)
            .is_some_and(|entity| entity.player.is_none())
        {
            game.set_owner(&whom, game.here);
        }
        game.machine_mut().curator.controlled = Some(whom);
    }
}

pub fn logic_of(game: &Game, unit: &Object) -> Object {
    let assigned = game
        .world
        .curators
        .iter()
        .find(|(logic, known)| known == unit && !unit.is_null() && !logic.is_null());
    assigned.map_or_else(Object::null, |(logic, _)| logic.clone())
}

fn assign(game: &mut Game, logic: &Object, unit: Object) {
    if let Some((_, assigned)) = game
        .world
        .curators
        .iter_mut()
        .find(|(known, _)| known == logic)
    {
        *assigned = unit;
    }
}

/// Lists a new object among the curators, if it is such a logic.
pub fn adopt(game: &mut Game, object: &Object) {
    if game
        .entity(object)
        .is_some_and(|entity| entity.class.is_kind_of(CURATOR_CLASS))
    {
        game.world.curators.push((object.clone(), Object::null()));
    }
}

pub fn follow_respawn(game: &mut Game, unit: &Object, corpse: &Object) {
    assign(game, &logic_of(game, corpse), unit.clone());
}

/// Gives this machine's player a curator logic, unless they have one.
pub fn promote(game: &mut Game) {
    let unit = game.player();
    if let Some(class) = game
        .class(CURATOR_CLASS)
        .filter(|_| logic_of(game, &unit).is_null())
    {
        let logic = game.on(SERVER, |game| {
            game.create(class, Vec3::ZERO, Scope::Mission)
        });
        assign(game, &logic, unit);
    }
}

/// Opens or closes the Zeus interface on this machine.
pub fn set_open(game: &mut Game, is_open: bool) {
    match game.machine_mut().curator.camera.take() {
        Some(camera) if !is_open => {
            game.delete(&camera);
            show_curator(game, false);
        }
        None if is_open => {
            let above = game.position(&game.player()) + Vec3::UP * CAMERA_HEIGHT;
            game.machine_mut().curator.camera =
                Some(game.create(Class::effect("CamCurator"), above, Scope::Local));
            show_curator(game, true);
        }
        unchanged => game.machine_mut().curator.camera = unchanged,
    }
}
