//! The ledger's rules for lives.

use ff_horror::{
    System,
    soul::{Ledger, ledger::PoolId},
};
use serde_json::{Value as Json, json};

use crate::ledger::{Server, field, player, pool};

fn server(lives: u32, remember_dead: bool) -> Server {
    let mut server = Server::default();
    server.settings.lives = Some(lives);
    server.settings.remember_dead = remember_dead;
    server
}

fn left(server: &Server, pool: &str) -> u32 {
    let ledger = Ledger::open(server.settings.clone(), 0, server.records());
    ledger.lives_left(&PoolId(pool.into())).unwrap()
}

/// How many connected souls have a life, and how many have none.
fn souls(server: &Server) -> (u32, u32) {
    let records = server.records();
    let count = |is_gone| {
        records
            .souls()
            .filter(|(_, soul)| soul.is_gone == is_gone)
            .count() as u32
    };
    (count(false), count(true))
}

fn add(server: &mut Server, count: i32) {
    server.book(json!({"livesAdded": {"pool": pool(), "count": count}}));
}

fn leave(server: &mut Server, machine: u32) {
    server.book(json!({"left": {"machine": machine, "emptyShields": 0}}));
}

fn join(server: &mut Server, uid: &str, machine: u32, pool: Json) -> Vec<Json> {
    server.book(json!({"joined": {"player": player(uid), "machine": machine, "pool": pool}}))
}

#[test]
fn lives_spent_equal_returns_and_no_free_life_is_left_unused() {
    #[derive(Clone, Copy)]
    enum Is {
        Alive,
        Dead,
        Away,
    }
    for seed in 0..20 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut server = server(3, true);
        let mut players = [Is::Alive; 5];
        let mut expected = 3;
        for _ in 0..60 {
            let index = random.usize(..players.len());
            let (uid, machine) = (index.to_string(), index as u32 + 3);
            let has_life = |server: &Server| {
                server
                    .records()
                    .souls()
                    .any(|(key, soul)| key.0 == uid && !soul.is_gone)
            };
            match (players[index], random.u8(..4)) {
                (_, 0) => {
                    add(&mut server, 1);
                    expected += 1;
                }
                (Is::Alive, _) => {
                    server.die_on(&uid, machine);
                    players[index] = Is::Dead;
                }
                (Is::Dead, 1) => {
                    leave(&mut server, machine);
                    players[index] = Is::Away;
                }
                (Is::Dead, _) if has_life(&server) => {
                    server.come_back(&uid);
                    players[index] = Is::Alive;
                    expected -= 1;
                }
                (Is::Dead, _) => {}
                (Is::Away, _) => {
                    assert_eq!(
                        field(&join(&mut server, &uid, machine, pool()), "kind")[0],
                        "restore"
                    );
                    server.die_on(&uid, machine);
                    players[index] = Is::Dead;
                }
            }
            let dead = players.iter().filter(|is| matches!(is, Is::Dead)).count() as u32;
            assert_eq!(left(&server, "group:2:1"), expected, "seed {seed}");
            assert_eq!(
                souls(&server),
                (dead.min(expected), dead.saturating_sub(expected)),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn more_players_than_fit_one_reply_are_given_a_life_at_once() {
    let mut server = server(0, false);
    for machine in 3..43 {
        server.die_on(&machine.to_string(), machine);
    }
    add(&mut server, 39);
    assert_eq!(souls(&server), (39, 1));
    server.settings.lives = None;
    server.book(json!({"resumed": {}}));
    assert_eq!(souls(&server), (40, 0));
}

#[test]
fn joining_again_alive_costs_a_life() {
    let mut server = server(2, false);
    server.die("ann");
    leave(&mut server, 3);
    assert_eq!(left(&server, "group:2:1"), 2);
    assert!(join(&mut server, "ann", 4, pool()).is_empty());
    assert_eq!((left(&server, "group:2:1"), souls(&server)), (1, (0, 0)));
}

#[test]
fn a_group_that_the_game_makes_anew_keeps_its_lives() {
    let mut server = server(5, false);
    add(&mut server, -4);
    join(
        &mut server,
        "bob",
        4,
        json!({"id": "other", "callsign": "WEST Bravo"}),
    );
    join(
        &mut server,
        "ann",
        5,
        json!({"id": "anew", "callsign": "WEST Alpha"}),
    );
    assert_eq!([left(&server, "other"), left(&server, "anew")], [5, 1]);
}

#[test]
fn a_fraction_of_a_life_is_named() {
    use ff_horror::settings::{Section, SoulSettings};

    let mut warnings = ff_horror::Warnings::default();
    let settings = SoulSettings::read(&[serde_json::json!({ "lives": 1.5 })], &mut warnings);
    assert_eq!(settings.lives, Some(2));
    assert_eq!(
        warnings.take_lines(),
        ["FF_horror_config.lives: 1.5 is not a whole number, so 2 is used"]
    );
}
