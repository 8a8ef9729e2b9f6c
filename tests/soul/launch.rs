//! What a soul meets in the real game: speed, other scripts, and the game's own screens.

use crate::common::Scene;

#[test]
fn a_friend_who_cannot_help_does_not_keep_a_soul_waiting() {
    Scene::new("soul/helpless").relayed(150).play();
}

#[test]
fn a_fast_orb_arrives_at_an_altar_that_it_crosses() {
    Scene::new("soul/fast_orb").relayed(400).play();
}

#[test]
fn the_dead_get_a_clear_screen_lasting_advice_and_only_their_own_keys() {
    Scene::new("soul/screen").relayed(150).play();
}

#[test]
fn an_altar_can_be_a_marker_and_can_come_from_a_players_action() {
    Scene::new("soul/altars").relayed(150).play();
}

#[test]
fn an_early_unit_gets_back_the_damage_and_visibility_that_the_mission_wanted() {
    let scene = Scene::new("soul/borrowing");
    let hook = "call (missionNamespace getVariable ['test_onRespawn', {}]);";
    scene.file("onPlayerRespawn.sqf", hook).relayed(150).play();
}
