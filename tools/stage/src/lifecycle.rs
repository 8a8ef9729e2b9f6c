//! The moments at which subjects act by themselves. Each is a plain list of calls.

use ff_sqf::{Value, array};

use crate::{
    cba,
    commands::{curators, music, triggers, weather},
    game::Game,
    gear, optional_mods, respawn, screen, single_player,
    world::{Object, class::Kind},
};

/// One frame of the current machine. With nothing to do, each step must cost next to nothing.
pub fn frame(game: &mut Game) {
    single_player::frame(game);
    respawn::frame(game);
    game.receive();
    screen::frame(game);
    optional_mods::frame(game);
    weather::frame(game);
    music::frame(game);
    triggers::frame(game);
    screen::draw(game);
    game.raise_mission("EachFrame", Value::Nil);
    cba::frame(game);
    gear::frame(game);
    game.run_scheduler();
}

/// On the machine that made an object, before any script has heard of it.
pub fn created(game: &mut Game, object: &Object) {
    curators::adopt(game, object);
    crate::wbk::adopt(game, object);
}

/// On each machine, when it hears of a new object.
pub fn appeared(game: &mut Game, object: &Object) {
    if game
        .entity(object)
        .is_some_and(|entity| entity.class.kind == Kind::Projectile)
    {
        return crate::munitions::appeared(game, object);
    }
    cba::classes::initialise(game, object);
    game.raise_mission("EntityCreated", object.into());
}

/// Where the unit is local, just before its `Killed` handlers.
pub fn dying(game: &mut Game, unit: &Object) {
    if *unit == game.player() {
        respawn::start_countdown(game);
        screen::life_changed(game, unit);
    }
}

/// Where the unit is local, just after its `Killed` handlers.
pub fn died(game: &mut Game, unit: &Object, killer: &Object, _instigator: &Object) {
    gear::drop_weapons(game, unit);
    if *unit == game.player() {
        respawn::player_killed(game, killer);
        if game.options.single {
            single_player::player_killed(game);
        }
    }
}

/// On the player's machine, once the new unit exists and before its `Respawn` handlers.
pub fn respawned(game: &mut Game, unit: &Object, corpse: &Object) {
    screen::life_changed(game, unit);
    curators::follow_respawn(game, unit, corpse);
}

/// On each machine, just before an object becomes null.
pub fn deleting(game: &mut Game, object: &Object) {
    game.raise(object, "Deleted", array![object]);
    game.raise_mission("EntityDeleted", array![object]);
}
