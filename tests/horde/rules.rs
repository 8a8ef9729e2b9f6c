//! The rules on their own, with the figures of the design.

use ff_horror::{
    director::horde::{Event, Fate, LifeState, Order},
    geometry::Position,
    units::{MachineId, Metres},
};
use serde_json::json;

use crate::world::{World, read};

const HOME: Position = Position::new(5000.0, 5000.0, 0.0);
const AWAY: Position = Position::new(9000.0, 5000.0, 0.0);

fn order(target: Position, count: f64) -> Order {
    Order {
        target,
        count: Some(count),
        ..Order::default()
    }
}

#[test]
fn horde_pools_are_read_as_users_write_them() {
    let expected = [("A".to_owned(), 3.0), ("B".to_owned(), 1.0)];
    for pool in [
        json!([["A", 3], ["B", 1]]),
        json!(["A", 3, "B"]),
        json!([["A", 3], "B"]),
        json!({ "A": 3, "B": 1, "C": 0 }),
    ] {
        let (settings, warnings) = read(json!({ "hordePools": { "p": pool } }));
        assert_eq!(
            (&settings.horde_pools[0].classes[..], warnings.len()),
            (&expected[..], 0)
        );
    }
    let (settings, warnings) =
        read(json!({ "hordePools": [["p", [["A", -1], ["B C", 1], true, "D"]]] }));
    assert_eq!(
        (settings.horde_pools[0].classes.len(), warnings.len()),
        (1, 3)
    );
}

#[test]
fn classes_are_drawn_by_weight() {
    let config = json!({ "hordePools": { "p": ["A", 3, "B", 1] }, "maxHordeUnits": 1000 });
    let mut world = World::new(config, &[]);
    assert_eq!(world.spawn(order(HOME, 1000.0)), Ok(1000));
    let firsts = world.units.iter().filter(|unit| unit.class == "A");
    assert!((700..800).contains(&firsts.count()));
}

#[test]
fn pacing_scales_the_usual_size_and_sends_at_least_one() {
    let mut world = World::new(json!({}), &[(HOME, 3)]);
    let paced = |scale| Order {
        target: HOME,
        scale: Some(scale),
        ..Order::default()
    };
    assert_eq!(world.spawn(paced(1.5)), Ok(24));
    assert_eq!(world.spawn(paced(0.01)), Ok(2));
}

#[test]
fn each_sort_of_wbk_zombie_is_ordered_only_beyond_its_own_limit() {
    for (class, limit) in [
        ("Zombie_O_RA_Civ", 150.0),
        ("Zombie_Special_OPFOR_Boomer", 300.0),
        ("WBK_SpecialZombie_Smasher_3", 500.0),
        ("WBK_Goliaph_3", 300.0),
    ] {
        let mut world = World::new(json!({ "hordePools": { "p": [class] } }), &[(HOME, 1)]);
        world.limits.smasher = Some(Metres(500.0));
        world.spawn(order(HOME, 2.0)).unwrap();
        world.units[0].position = Position::new(HOME.x + limit - 1.0, HOME.y, 0.0);
        world.units[1].position = Position::new(HOME.x + limit + 1.0, HOME.y, 0.0);
        assert_eq!(world.step(1.0).steering, [], "WBK would cancel it");
        let stepped = world.step(1.0);
        assert_eq!(stepped.steering[0].chases[0].units, [1], "{class}");
        assert_eq!(world.step(9.0).steering, []);
        assert_eq!(world.step(1.0).steering[0].reveal, [0]);
    }
}

#[test]
fn audiences_share_the_cap_by_the_size_of_their_hordes() {
    let mut world = World::new(json!({}), &[(HOME, 3), (AWAY, 1)]);
    assert_eq!(world.spawn(order(HOME, 100.0)), Ok(40));
    let refusal = world.spawn(order(HOME, 1.0)).unwrap_err();
    assert!(
        refusal.contains("share of maxHordeUnits is 40"),
        "{refusal}"
    );
    assert_eq!(world.spawn(order(AWAY, 100.0)), Ok(20));
}

#[test]
fn after_a_parting_units_over_one_share_give_way_to_the_other() {
    let mut world = World::new(json!({}), &[(HOME, 2)]);
    assert_eq!(world.spawn(order(HOME, 100.0)), Ok(60));
    world.players[1].position = AWAY;
    world.audiences = vec![vec![MachineId(3)], vec![MachineId(4)]];
    assert_eq!(world.spawn(order(AWAY, 8.0)), Ok(8));
    assert_eq!(world.units.len(), 60);
}

#[test]
fn every_birth_and_end_is_on_record() {
    let mut world = World::new(json!({ "hordeRetireSeconds": 5 }), &[(HOME, 1)]);
    for _ in 0..3 {
        world.spawn(order(HOME, 1.0)).unwrap();
    }
    world.units.remove(0);
    world.step(2.0);
    let removed = world.units[0].id;
    world.delete(&[removed]);
    world.players[0].position = AWAY;
    for _ in 0..5 {
        world.step(2.0);
    }

    let Event::Born {
        record,
        size,
        place,
    } = &world.history[0]
    else {
        panic!("{:?}", world.history);
    };
    assert_eq!((record.pool.as_str(), *size), ("default", 1));
    assert_eq!(Vec::from_iter(&record.prey), [&MachineId(3)]);
    assert!((300.0..320.0).contains(&place.distance(HOME).0));
    let fates = world.history.iter().filter_map(|event| match event {
        Event::Ended { id, fate } => Some((id.0, *fate)),
        Event::Born { .. } => None,
    });
    let expected = [(1, Fate::Killed), (2, Fate::Removed), (3, Fate::Retired)];
    assert_eq!(fates.collect::<Vec<_>>(), expected);
}

#[test]
fn the_largest_hordes_orders_come_in_parts_that_fit_a_reply() {
    let mut world = World::new(json!({ "maxHordeUnits": 1000 }), &[(HOME, 100)]);
    assert_eq!(world.spawn(order(HOME, 100.0)), Ok(1000));
    for (index, unit) in world.units.iter_mut().enumerate() {
        unit.position = Position::new(HOME.x + (index % 100) as f64, HOME.y + 200.0, 0.0);
    }
    let mut ordered = std::collections::BTreeSet::<usize>::new();
    for _ in 0..16 {
        let stepped = world.step(2.0);
        let bytes = json!(stepped).to_string().len();
        assert!(bytes <= ff_horror::boundary::REPLY_BYTES * 3 / 4, "{bytes}");
        let chases = stepped.steering.iter().flat_map(|it| &it.chases);
        ordered.extend(chases.flat_map(|chase| &chase.units));
    }
    assert_eq!(ordered.len(), 1000);
}

#[test]
fn a_paced_horde_neither_grows_for_those_in_a_sanctuary_nor_hunts_them() {
    let mut world = World::new(json!({}), &[(HOME, 10)]);
    let camp = serde_json::from_value(json!([[5000, 5000, 0], [30, 30]]));
    world.sanctuaries.push(camp.unwrap());
    world.players[0].position.x -= 40.0;
    let paced = Order {
        target: world.players[0].position,
        scale: Some(1.0),
        ..Order::default()
    };
    assert_eq!(world.spawn(paced), Ok(8));
    assert_eq!(world.step(10.0).steering[0].reveal, [0]);

    world.players[1].position.x -= 40.0;
    assert_eq!(world.step(10.0).steering[0].reveal, [0, 1]);
    world.players[0].position = HOME;
    assert_eq!(world.step(10.0).steering[0].reveal, [0, 1], "it is no wall");
}

#[test]
fn an_aircraft_high_overhead_does_not_spring_an_ambush() {
    let mut world = World::new(json!({}), &[(HOME, 1)]);
    world.players[0].position = Position { z: 500.0, ..AWAY };
    world.spawn(order(AWAY, 4.0)).unwrap();
    assert!(world.step(10.0).steering[0].record.is_ambush);
    world.players[0].position = Position { z: 100.0, ..AWAY };
    assert!(!world.step(10.0).steering[0].record.is_ambush);
}

#[test]
fn a_squad_that_is_all_dead_holds_no_share_of_the_cap() {
    let mut world = World::new(json!({}), &[(HOME, 1), (AWAY, 3)]);
    for player in &mut world.players[1..] {
        player.life = LifeState::Dead;
    }
    assert_eq!(world.spawn(order(HOME, 100.0)), Ok(60));
}
