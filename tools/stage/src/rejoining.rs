//! A player who has left comes back: the same UID, slot and number, on a new machine.

use std::cell::Cell;

use ff_sqf::Reply;

use crate::{
    boot,
    game::Game,
    library::Library,
    players::{self, User},
};

pub fn register(library: &mut Library) {
    library.function("rehearsal_fnc_rejoin", |game, (number,): (usize,)| {
        match game.machine_of(number) {
            Ok(_) => return Err(format!("player {number} has not left")),
            Err(unknown) if number >= game.players.len() => return Err(unknown),
            Err(_) => {}
        }
        let (caller, ready) = (ff_sqf::Host::runtime(game).caller(), Cell::new(None));
        Ok(Reply::suspend(move |game: &mut Game| {
            // The slot is free only once the server has heard that they left.
            if ready.get().is_none()
                && game.players[number].left_from.is_some()
                && let Err(message) = rejoin(game, number)
            {
                game.fail(message, caller.clone());
            }
            if ready.get().is_none() && game.machine_of(number).is_ok() {
                ready.set(Some(game.frame + game.settling_frames()));
            }
            let is_in = ready.get().is_some_and(|ready| game.frame >= ready);
            is_in.then(|| number.into())
        }))
    });
}

/// They take over their unit if `HandleDisconnect` kept it alive, and else get a fresh one.
fn rejoin(game: &mut Game, number: usize) -> Result<(), String> {
    let machine = players::add_machine(game, format!("player{number}"));
    let player = &mut game.players[number];
    let (old, slot, group) = (
        player.unit().clone(),
        player.slot.clone(),
        player.left_from.take(),
    );
    player.machine = machine;
    game.on(machine, |game| {
        if game.is_alive(&old) {
            game.set_owner(&old, machine);
            players::take_control(game, User::Player(number))?;
        } else {
            let unit = players::prepare_unit(game, number, slot.as_ref())?;
            if let Some(group) = group.filter(|group| !group.is_null()) {
                game.enlist(&unit, &group);
            }
            game.leave_group(&old);
            game.players[number].lives.pop();
            game.players[number].lives.push(unit.clone());
            players::take_control(game, User::Player(number))?;
            game.announce(&unit);
        }
        boot::boot(game);
        Ok(())
    })
}
