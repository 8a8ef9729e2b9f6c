//! Missions with hordes.

use std::time::Duration;

use ff_rehearse::Blocked;
use ff_stage::Zombies;

use crate::common::Scene;

/// With every client relayed over a slow line.
fn relayed(name: &str) -> Scene {
    let scene = Scene::new(&format!("horde/{name}")).blocked(Blocked::Clients);
    scene.options(|options| options.latency = Duration::from_millis(150))
}

#[test]
fn hordes_appear_unseen_on_good_ground_within_the_cap() {
    Scene::new("horde/spawning").three_ways();
}

#[test]
fn every_machine_lists_the_pools_that_are_in_force() {
    relayed("pools").headless(1).play();
}

#[test]
fn a_wbk_horde_reaches_players_who_walk_away() {
    relayed("pursuit").zombies(Zombies::Wbk).play();
}

#[test]
fn a_balancer_leaves_a_horde_where_it_was_made() {
    let scene = relayed("pursuit").zombies(Zombies::Wbk).headless(1);
    scene.options(|options| options.balancer = true).play();
}

#[test]
fn a_horde_is_steered_on_its_headless_client() {
    let scene = relayed("pursuit").zombies(Zombies::Wbk).headless(2);
    let scene = scene.file(
        "init.sqf",
        r#"FFATM_config = [["hordeOwner", "headless"]];"#,
    );
    scene.options(|options| options.balancer = true).play();
}

#[test]
fn a_headless_client_that_cannot_create_units_is_passed_over() {
    relayed("unable_headless").headless(1).play();
}

#[test]
fn plain_ai_is_steered_all_the_way_in_single_player() {
    Scene::new("horde/pursuit")
        .single()
        .zombies(Zombies::Plain)
        .play();
}

#[test]
fn a_horde_with_nobody_to_hunt_waits_in_ambush() {
    relayed("ambush").zombies(Zombies::Wbk).play();
}

#[test]
fn a_player_whose_action_calls_for_a_horde_is_told_what_to_write() {
    relayed("on_behalf").play();
}

#[test]
fn hordes_are_listed_and_removed_by_id() {
    relayed("removing").play();
}

#[test]
fn far_units_and_corpses_retire_unless_seen_or_controlled() {
    relayed("retiring").play();
}

#[test]
fn stragglers_give_way_to_a_new_horde() {
    relayed("stragglers").play();
}

#[test]
fn the_music_can_wait_for_contact() {
    let config = r#"FFATM_config = createHashMapFromArray [["hordeOwner", "headless"]];"#;
    relayed("contact")
        .headless(1)
        .file("init.sqf", config)
        .play();
}

#[test]
fn each_audience_has_its_share_of_the_cap_and_its_own_cue() {
    relayed("audiences").players(4).play();
}

#[test]
fn nothing_spawns_in_a_sanctuary_and_a_bad_one_is_named_once() {
    relayed("sanctuaries").play();
}

#[test]
fn a_sanctuary_module_holds_until_it_is_deleted() {
    let mission = r#"class Mission { class Entities { class Item0 {
        dataType="Logic"; id=0; type="FF_Module_Sanctuary"; name="chapel";
        areaSize[]={600,-1,600}; class PositionInfo { position[]={1000,10,1000}; };
    }; }; };"#;
    let scene = relayed("sanctuary_module").file("mission.sqm", mission);
    scene.file("init.sqf", "").play();
}

#[test]
fn a_horde_can_come_from_behind() {
    relayed("behind").play();
}

#[test]
fn headless_clients_share_the_hordes_and_may_leave_or_hang() {
    relayed("headless").headless(2).play();
}

#[test]
fn hordes_outlive_a_loaded_save() {
    Scene::new("horde/lost_session")
        .single()
        .zombies(Zombies::Wbk)
        .play();
}
