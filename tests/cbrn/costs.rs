//! Counts of commands, calls and bytes, which are the same in every run.

use ff_rehearse::Blocked;
use ff_stage::Counters;

use crate::common::Scene;

fn scene(zones: u32, seconds: u32) -> Scene {
    let size = format!("#define ZONES {zones}\n#define SECONDS {seconds}\n");
    Scene::new("cbrn/many_zones")
        .players(1)
        .file("size.inc.sqf", size)
}

/// The server's and the player's.
fn counters(scene: Scene) -> [Counters; 2] {
    let counters = scene.play().counters;
    [0, 1].map(|machine| counters[machine].1.clone())
}

#[test]
fn an_idle_client_is_cheap_and_silent_with_any_number_of_zones() {
    let commands = [1, 1000].map(|zones| {
        let [[server_before, before], [server_after, after]] =
            [10, 30].map(|seconds| counters(scene(zones, seconds)));
        assert_eq!(after.extension_calls - before.extension_calls, 40);
        assert_eq!(after.messages_sent, before.messages_sent);
        assert_eq!(server_after.messages_sent, server_before.messages_sent);
        (after.sqf_commands - before.sqf_commands) / 20
    });
    println!("SQF commands a second: {commands:?}");
    assert_eq!(commands[0], commands[1]);
    assert!(commands[0] <= 250, "{commands:?}");
}

#[test]
fn adding_zones_costs_linear_work_and_traffic() {
    let [few, many] = [250, 1000].map(|zones| counters(scene(zones, 1).blocked(Blocked::Clients)));
    for (few, many) in few.iter().zip(&many) {
        assert!(many.bytes_sent < few.bytes_sent * 5, "{few:?} {many:?}");
        assert!(many.sqf_commands < few.sqf_commands * 5, "{few:?} {many:?}");
        assert!(many.messages_sent < 1000 / 20, "{few:?} {many:?}");
    }
}

#[test]
fn the_relay_carries_the_most_zones_and_one_more_is_refused() {
    let outcome = scene(10_001, 1).blocked(Blocked::Clients).play();
    assert_eq!(
        outcome
            .log()
            .filter(|line| line.contains("10000 already"))
            .count(),
        1
    );
}
