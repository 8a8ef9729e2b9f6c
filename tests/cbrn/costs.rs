//! Counts of commands, calls and bytes, which are the same in every run.

use std::time::Duration;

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

/// The player's SQF commands a second and extension calls, and both machines' messages, in 20 idle seconds.
fn idle(zones: u32, init: &str) -> [u64; 3] {
    let [before, after] = [10, 30].map(|seconds| {
        let [server, player] = counters(scene(zones, seconds).file("init.sqf", init));
        [
            player.sqf_commands,
            player.extension_calls,
            player.messages_sent + server.messages_sent,
        ]
    });
    [
        (after[0] - before[0]) / 20,
        after[1] - before[1],
        after[2] - before[2],
    ]
}

#[test]
fn an_idle_client_is_cheap_and_silent_with_any_number_of_zones() {
    let [other_addons, ..] = idle(1, "[] call FF_cbrn_fnc_cbrnStop");
    let [commands, calls, messages] = idle(1, "");
    assert_eq!([calls, messages], [0, 0]);
    assert_eq!(idle(300, ""), [commands, calls, messages]);
    assert!(
        commands - other_addons <= 100,
        "{commands} less {other_addons}"
    );
}

#[test]
fn a_nil_in_the_config_is_not_taken_for_an_edit() {
    let [plain, ..] = idle(1, "FF_cbrn_config = []");
    let [with_nil, ..] = idle(1, r#"FF_cbrn_config = [["fogTopASL", nil]]"#);
    assert!(with_nil < plain * 2, "{with_nil} against {plain}");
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

/// The bytes that a relayed player sends.
fn large_config(zones: u32, safe_areas: u32, is_shared: bool, edits: u32) -> u64 {
    let size = format!(
        "#define ZONES {zones}\n#define SAFE_AREAS {safe_areas}\n#define IS_SHARED {is_shared}\n#define EDITS {edits}\n"
    );
    let scene = Scene::new("cbrn/large_config")
        .players(1)
        .file("size.inc.sqf", size);
    let scene = scene.options(|options| options.latency = Duration::from_millis(150));
    let [_, player] = counters(scene.blocked(Blocked::Clients));
    player.bytes_sent
}

#[test]
fn an_edit_of_a_large_config_sends_what_changed_and_wounds_go_on() {
    let bytes = large_config(2000, 10, true, 40);
    // The whole config is some 100 kB.
    assert!(bytes / 40 < 12_000, "{bytes}");
}

#[test]
fn the_most_zones_and_safe_areas_work_in_a_config_that_only_one_player_has() {
    large_config(10_000, 10_000, false, 0);
}
