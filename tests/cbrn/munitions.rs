//! Gas as a weapon, through the shipped SQF: rounds, how clouds look and sound, and helping a friend.

use ff_stage::Variant;

use crate::common::Scene;

fn scene(name: &str, players: usize) -> Scene {
    Scene::new(&format!("cbrn/{name}")).players(players)
}

#[test]
fn one_grenade_makes_one_cloud_whoever_throws_it() {
    let scene = scene("grenades", 2).headless(1);
    scene.clone().relayed(150).play();
    scene
        .without_ace()
        .variant(Variant::SmokeExplodes)
        .options(|options| options.hosted = true)
        .play();
}

#[test]
fn one_shell_makes_one_cloud() {
    let scene = scene("shells", 1).file("init.sqf", "");
    scene
        .clone()
        .relayed(150)
        .variant(Variant::ProjectilesStayLocal)
        .play();
    scene.single().play();
}

#[test]
fn a_barrage_lands_as_ordered_and_within_the_limit() {
    scene("barrage", 2).relayed(150).play();
}

#[test]
fn the_server_limits_what_a_client_reports() {
    scene("forged_rounds", 2).relayed(150).play();
}

#[test]
fn the_nearest_clouds_are_seen_from_outside() {
    scene("sights", 1).relayed(150).play();
    scene("sights", 1).single().play();
}

#[test]
fn clouds_in_sight_or_far_off_need_no_stream_of_requests() {
    let sent = |is_visible: bool| {
        let script = format!(
            r#"#include "munitions.inc.sqf"
            ["visibleGas", {is_visible}] call test_fnc_set;
            private _truck = createVehicle ["B_MRAP_01_F", [1400, 1000, 0], [], 0, "CAN_COLLIDE"];
            _truck spawn {{while {{true}} do {{sleep 0.5; _this setPosATL (getPosATL _this vectorAdd [0, 1, 0])}}}};
            ["leak", [["position", _truck], ["radius", 30]]] call FF_cbrn_fnc_cbrnAddZone;
            [[7000, 7000], [["radius", 30], ["drift", "wind"]], 50, 500, 0] call FF_cbrn_fnc_cbrnBarrage;
            sleep 60;
            [count ("particles" call test_fnc_look), parseNumber {is_visible}, "clouds in sight"] EQUAL;"#
        );
        let outcome = scene("sights", 1)
            .file("rehearsal.sqf", script)
            .relayed(150)
            .play();
        outcome.counters[1].1.messages_sent
    };
    let (unseen, seen) = (sent(false), sent(true));
    // A few while the barrage falls, and one each 15 s for the truck. Following it by requests would take 60.
    assert!(seen <= unseen + 10, "{seen} against {unseen}");
}

#[test]
fn coughing_is_heard_nearby() {
    scene("coughs", 3).relayed(150).play();
}

#[test]
fn a_friend_fits_one_mask_or_filter() {
    scene("helping", 3).relayed(150).play();
    scene("helping", 3)
        .without_ace()
        .options(|options| options.latency = std::time::Duration::from_millis(150))
        .play();
}
