//! Adding and removing the engine's event handlers.

use ff_sqf::Value;

use crate::{
    game::Game,
    handlers::{CodeOrText, event_name},
    library::Library,
    world::Object,
};

/// Many can never happen on the stage, but a handler for one is no mistake.
pub const OBJECT_EVENTS: &str = "\
    AnimChanged AnimDone AnimStateChanged Assembled Attached CargoLoaded CargoUnloaded ContainerClosed \
    ContainerOpened ControlsShifted CuratorGroupPlaced CuratorGroupSelectionChanged CuratorMarkerDeleted \
    CuratorMarkerPlaced CuratorObjectDeleted CuratorObjectDoubleClicked CuratorObjectEdited \
    CuratorObjectPlaced CuratorObjectRegistered CuratorObjectSelectionChanged CuratorPinged Dammaged \
    Deleted Detached Disassembled Engine EpeContact EpeContactEnd EpeContactStart Explode Explosion Fired FiredMan \
    FiredNear Fuel Gear GestureChanged GestureDone GetIn GetInMan GetOut GetOutMan HandleDamage HandleHeal \
    HandleIdentity HandleRating HandleScore Hit HitPart IncomingMissile Init InventoryClosed \
    InventoryOpened Killed LeaningChanged Local MagazineUnloaded OpticsModeChanged OpticsSwitch \
    PathCalculated PostReset Put Reloaded Respawn SeatSwitched SeatSwitchedMan SlotItemChanged SoundPlayed \
    Deflected SubmunitionCreated Suppressed Take TurnIn TurnOut VisionModeChanged WeaponAssembled WeaponChanged WeaponDeployed \
    WeaponDisassembled WeaponRested";

const MULTIPLAYER_EVENTS: &str = "MPHit MPKilled MPRespawn";

const MISSION_EVENTS: &str = "\
    BuildingChanged CommandModeChanged ControlsShifted Draw2D Draw3D Drowned EachFrame Ended EntityCreated \
    EntityDeleted EntityKilled EntityRespawned ExtensionCallback HandleAccTime HandleChatMessage \
    HandleDisconnect Loaded Map MapSingleClick MPEnded OnUserAdminStateChanged OnUserKicked \
    ArtilleryShellFired PlayerConnected PlayerDisconnected PlayerViewChanged ProjectileCreated SaveGame TeamSwitch";

pub fn register(library: &mut Library) {
    library.binary(
        "addEventHandler",
        |game: &mut Game, object: Object, (event, code): (String, CodeOrText)| {
            let (event, code) = (event_name(OBJECT_EVENTS, &event)?, code.compile(game)?);
            Ok(game
                .view_mut(&object)
                .map_or(-1, |view| view.handlers.add(event, code, None)))
        },
    );
    library.binary(
        "removeEventHandler",
        |game: &mut Game, object: Object, (event, id): (String, i32)| {
            let event = event_name(OBJECT_EVENTS, &event)?;
            game.view_mut(&object)
                .into_iter()
                .for_each(|view| view.handlers.remove(event, id));
            Ok(())
        },
    );
    library.binary(
        "removeAllEventHandlers",
        |game: &mut Game, object: Object, event: String| {
            let event = event_name(OBJECT_EVENTS, &event)?;
            game.view_mut(&object)
                .into_iter()
                .for_each(|view| view.handlers.remove_all(event));
            Ok(())
        },
    );
    library.binary(
        "getEventHandlerInfo",
        |game: &mut Game, object: Object, (event, id): (String, i32)| {
            let event = event_name(OBJECT_EVENTS, &event)?;
            Ok(game
                .view(&object)
                .map_or_else(|| ff_sqf::array![], |view| info(&view.handlers, event, id)))
        },
    );

    library.binary(
        "addMPEventHandler",
        |game: &mut Game, object: Object, (event, code): (String, CodeOrText)| {
            let (event, code) = (event_name(MULTIPLAYER_EVENTS, &event)?, code.compile(game)?);
            let id = game
                .view(&object)
                .map_or(-1, |view| view.handlers.next_id(event));
            game.change_everywhere(&object, move |view| {
                view.handlers.add(event, code.clone(), None);
            });
            Ok(id)
        },
    );
    library.binary(
        "removeMPEventHandler",
        |game: &mut Game, object: Object, (event, id): (String, i32)| {
            let event = event_name(MULTIPLAYER_EVENTS, &event)?;
            game.change_everywhere(&object, move |view| view.handlers.remove(event, id));
            Ok(())
        },
    );

    library.unary(
        "addMissionEventHandler",
        |game: &mut Game, (event, code, arguments): (String, CodeOrText, Option<Value>)| {
            let (event, code) = (event_name(MISSION_EVENTS, &event)?, code.compile(game)?);
            Ok(game
                .machine_mut()
                .mission_handlers
                .add(event, code, arguments))
        },
    );
    library.unary(
        "removeMissionEventHandler",
        |game: &mut Game, (event, id): (String, i32)| {
            event_name(MISSION_EVENTS, &event)
                .map(|event| game.machine_mut().mission_handlers.remove(event, id))
        },
    );
    library.unary(
        "removeAllMissionEventHandlers",
        |game: &mut Game, event: String| {
            event_name(MISSION_EVENTS, &event)
                .map(|event| game.machine_mut().mission_handlers.remove_all(event))
        },
    );
    library.unary(
        "getEventHandlerInfo",
        |game: &mut Game, (event, id): (String, i32)| {
            event_name(MISSION_EVENTS, &event)
                .map(|event| info(&game.machine().mission_handlers, event, id))
        },
    );
}

/// Whether it exists, whether it is the last, and how many there are.
fn info(handlers: &crate::handlers::Handlers, event: &str, id: i32) -> Value {
    let exists = handlers.contains(event, id);
    ff_sqf::array![
        exists,
        exists && handlers.next_id(event) == id + 1,
        handlers.of(event).len()
    ]
}
