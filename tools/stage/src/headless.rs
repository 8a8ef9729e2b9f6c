//! Headless clients: machines with no screen, each of which plays a logic.

use ff_sqf::{Reply, Value};

use crate::{
    MAX_HEADLESS, Variant, boot,
    game::Game,
    library::Library,
    players::{self, Player, User},
    scenario::Slot,
    world::{Object, Side, geometry::Vec3},
};

pub const CLASS: &str = "HeadlessClient_F";

pub fn register(library: &mut Library) {
    library.function("rehearsal_fnc_joinHeadless", |game, _: Value| {
        let number = add(game)?;
        let (machine, entity) = (
            game.headless[number].machine,
            game.headless[number].unit().clone(),
        );
        game.on(machine, boot::boot);
        Ok::<Reply, String>(game.once_settled(entity.into()))
    });
}

/// Adds the next headless client on a machine that has yet to boot, and returns its number.
pub fn add(game: &mut Game) -> Result<usize, String> {
    let number = game.headless.len();
    if game.options.single {
        return Err("a single-player game has no headless client".to_owned());
    }
    if number >= MAX_HEADLESS {
        return Err(format!("a run has at most {MAX_HEADLESS} headless clients"));
    }
    let name = format!("headless{number}");
    let machine = players::add_machine(game, name.clone());
    game.on(machine, |game| {
        if game.frame > 0 && game.has(Variant::HeadlessMissesState) {
            game.machine_mut().misses_state = true;
            game.machine().runtime.mission_namespace().clear();
        }
        let slot = free_slot(game);
        let entity = match slot
            .as_ref()
            .and_then(|slot| players::prepare_slot(game, slot))
        {
            Some(entity) => entity,
            None => make_up_entity(game, &name)?,
        };
        let group = game.group_of(&entity);
        game.group_mut(&group)
            .into_iter()
            .for_each(|group| group.delete_when_empty = true);
        let client = Player::new(game, name, &entity, slot);
        game.headless.push(client);
        players::take_control(game, User::Headless(number))?;
        game.announce(&entity);
        Ok(number)
    })
}

fn free_slot(game: &Game) -> Option<Slot> {
    let is_taken = |slot: &Slot| {
        let present = game
            .headless
            .iter()
            .filter(|client| !game.machines[client.machine].has_left);
        present
            .flat_map(|client| &client.slot)
            .any(|taken| taken.item == slot.item)
    };
    game.scenario
        .headless_slots
        .iter()
        .find(|slot| !is_taken(slot))
        .cloned()
}

/// For want of a slot in `mission.sqm`. Its variable is named after the machine.
fn make_up_entity(game: &mut Game, name: &str) -> Result<Object, String> {
    let class = game.class_or_stand_in(CLASS, "Logic")?;
    let corner = game.world.terrain.agl_to_asl(Vec3::ZERO);
    let entity = game.prepare(class, corner, game.scope_of_new_unit());
    let group = game.create_group(Side::Logic);
    game.enlist(&entity, &group);
    game.set_variable_name(&entity, name);
    if game.frame == 0 {
        for machine in game.connected() {
            game.on(machine, |game| game.set_global(name, &entity));
        }
        game.network.public_variables.set(name, &entity)?;
    }
    Ok(entity)
}
