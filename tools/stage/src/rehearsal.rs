//! `rehearsal_fnc_…`: how `rehearsal.sqf` stands in for the people.

use ff_sqf::{Code, Error, Host, Reply, Value, array, call, spawn};

use crate::{
    EventKind, Failure, boot,
    commands::{curators, music, senses},
    game::{Game, Machine, MachineId, SERVER},
    library::Library,
    network::{copy, frames},
    players,
    world::{
        Object, Scope,
        arguments::{Either, Place, keyword},
        class::Class,
        terrain::Ground,
    },
};

const GROUNDS: [(&str, Ground); 4] = [
    ("water", Ground::Water),
    ("steep", Ground::Steep),
    ("blocked", Ground::Blocked),
    ("opaque", Ground::Opaque),
];

/// A player's number, a machine's name such as `"headless0"`, or a unit or entity that it plays.
pub type Client = Either<usize, Either<String, Object>>;

pub fn register(library: &mut Library) {
    library.function("rehearsal_fnc_on", on);
    library.function("rehearsal_fnc_expect", expect);
    library.function("rehearsal_fnc_join", join);
    library.function(
        "rehearsal_fnc_leave",
        |game, (client,): (Client,)| match game.machine_meant(&client)? {
            SERVER => Err("the host cannot leave".to_owned()),
            machine => {
                game.on(machine, players::leave);
                Ok(())
            }
        },
    );
    library.function("rehearsal_fnc_fire", |game, (player,): (usize,)| {
        game.on_player(player, |game| {
            let unit = game
                .machine()
                .curator
                .controlled
                .clone()
                .unwrap_or_else(|| game.player());
            if game.is_alive(&unit) {
                senses::fire(game, &unit);
            }
        })
    });
    library.function("rehearsal_fnc_hears", |game, (player,): (usize,)| {
        game.on_player(player, |game| music::heard(game))
    });
    library.function(
        "rehearsal_fnc_zeus",
        |game, (player, is_open): (usize, Option<bool>)| {
            game.on_player(player, |game| {
                curators::promote(game);
                curators::set_open(game, is_open.unwrap_or(true));
            })
        },
    );
    type Until = fn(&mut Machine) -> &mut u64;
    let troubles: [(&str, Until); 3] = [
        ("rehearsal_fnc_stall", |machine| &mut machine.stalled_until),
        ("rehearsal_fnc_lag", |machine| &mut machine.line.held_until),
        ("rehearsal_fnc_repeat", |machine| {
            &mut machine.line.repeats_until
        }),
    ];
    for (name, until) in troubles {
        library.function(name, move |game, (client, seconds): (Client, f64)| {
            let end = game.frame.saturating_add(frames(seconds));
            game.machine_meant(&client).map(|machine| {
                let until = until(&mut game.machines[machine]);
                *until = end.max(*until);
            })
        });
    }
    library.function(
        "rehearsal_fnc_ground",
        |game, (kind, centre, radius): (String, Place, f32)| {
            let centre = game.locate_or_origin(&centre);
            keyword(&kind, &GROUNDS).map(|ground| game.world.terrain.lay(ground, centre, radius))
        },
    );
    library.function("rehearsal_fnc_mapObject", map_object);
    library.function("rehearsal_fnc_saveLoad", |game, _: Value| {
        for machine in game.connected() {
            // Neither a library's memory nor `localNamespace` is in a save.
            game.machines[machine].extensions = Default::default();
            game.machines[machine].runtime.local_namespace().clear();
            if game.has(crate::Variant::SaveDropsEffects) {
                game.on(machine, crate::screen::drop_scripted_effects);
            }
        }
        for machine in game.connected() {
            game.on(machine, |game| game.raise_mission("Loaded", array!["save"]));
        }
    });
}

impl Game {
    /// The machine of a player who is still there.
    pub fn machine_of(&self, player: usize) -> Result<MachineId, String> {
        match self.players.get(player) {
            None => Err(format!(
                "there is no player {player}: {} have joined, numbered from 0",
                self.players.len()
            )),
            Some(found) if self.machines[found.machine].has_left => {
                Err(format!("player {player} has left"))
            }
            Some(found) => Ok(found.machine),
        }
    }

    /// The machine of a player or headless client that is still there.
    pub fn machine_meant(&self, client: &Client) -> Result<MachineId, String> {
        let (machine, name) = match client {
            Either::Left(player) => return self.machine_of(*player),
            Either::Right(Either::Left(name)) => {
                let is_named = |machine: &Machine| machine.name.eq_ignore_ascii_case(name);
                (self.machines.iter().rposition(is_named), name.clone())
            }
            Either::Right(Either::Right(unit)) => (
                self.user_of(unit).map(|user| self.user(user).machine),
                self.label(unit),
            ),
        };
        match machine {
            Some(machine) if self.machines[machine].has_left => Err(format!("{name} has left")),
            Some(machine) => Ok(machine),
            None => Err(format!("{name} is neither a player nor a headless client")),
        }
    }

    /// Answers once a machine that has just booted is in.
    pub fn once_settled(&self, answer: Value) -> Reply {
        let ready = self.frame + self.settling_frames();
        Reply::suspend(move |game: &mut Game| (game.frame >= ready).then(|| answer.clone()))
    }

    /// Does something on a player's machine at once.
    pub fn on_player<T>(
        &mut self,
        player: usize,
        act: impl FnOnce(&mut Self) -> T,
    ) -> Result<T, String> {
        let machine = self.machine_of(player)?;
        Ok(self.on(machine, act))
    }

    /// The frames until a machine that has just booted has its settings, and everyone has heard from it.
    pub fn settling_frames(&self) -> u64 {
        2 * self.latency_frames() + 2
    }
}

fn on(
    game: &mut Game,
    (client, code, arguments): (Client, Code, Option<Value>),
) -> Result<Reply, String> {
    let machine = game.machine_meant(&client)?;
    let arguments = arguments.map_or_else(|| Ok(array![]), |arguments| arguments.deep_copy())?;
    if !game.runtime().can_suspend() {
        return Ok(Reply::value(copy(
            &game.on(machine, |game| call(game, &code, arguments)),
        )));
    }
    if machine == game.here {
        return Ok(Reply::call(code, arguments));
    }
    let script = game.on(machine, |game| {
        let script = spawn(game, &code, arguments);
        // An extra turn of that machine's scheduler, so that no time passes.
        if game.frame >= game.machine().stalled_until && !game.machine().in_scheduler {
            game.run_scheduler();
        }
        script
    });
    let result = move |game: &mut Game| {
        (script.is_done() || game.machines[machine].has_left)
            .then(|| copy(&script.result().unwrap_or_default()))
    };
    Ok(match result(game) {
        Some(value) => Reply::value(value),
        None => Reply::suspend(result),
    })
}

fn expect(game: &mut Game, (condition, text): (Option<bool>, Option<Value>)) -> bool {
    let text = text.map_or_else(
        || "an expectation".to_owned(),
        |text| text.to_plain_string(),
    );
    if condition == Some(true) {
        game.emit(EventKind::ExpectationPassed { text });
        return true;
    }
    let text = if condition.is_none() {
        format!("{text} (the condition was nil)")
    } else {
        text
    };
    let failure = Failure::from(Error::new(text, game.runtime().caller()));
    game.outcome.failed_expectations.push(failure.clone());
    game.emit(EventKind::ExpectationFailed(failure));
    false
}

fn join(game: &mut Game, _: Value) -> Result<Reply, String> {
    let number = players::add_player(game)?;
    game.on_player(number, boot::boot)?;
    Ok(game.once_settled(number.into()))
}

fn map_object(
    game: &mut Game,
    (shape, category, place): (String, String, Place),
) -> Result<Object, String> {
    let class = if shape.contains(['\\', '.']) {
        Class::model(&shape)
    } else {
        game.class_or_stand_in(&shape, "House")?
    };
    let object = game.prepare(class, game.locate_or_origin(&place), Scope::Mission);
    game.entity_mut(&object)
        .into_iter()
        .for_each(|entity| entity.map_type = Some(category.clone()));
    game.announce(&object);
    Ok(object)
}
