//! Lives, reconnecting, wipes and waiting, through the shipped SQF.

use ff_stage::Radio;

use crate::common::Scene;

fn configured(name: &str, pairs: &str) -> Scene {
    let config = format!("FF_horror_config = createHashMapFromArray [{pairs}];");
    Scene::new(name).file("init.sqf", config).relayed(150)
}

#[test]
fn a_player_with_no_life_left_is_gone_until_given_one() {
    configured("soul/lives", "['lives', 1]").players(3).play();
}

#[test]
fn the_first_death_reserves_a_shared_last_life() {
    let shared = |scope: &str| {
        let pairs = format!("['lives', 1], ['livesScope', '{scope}']");
        configured("soul/shared_lives", &pairs).players(4)
    };
    shared("group").play();
    let mut side = shared("side").options(|options| options.hosted = true);
    side.rehearsal.blocked = None;
    side.play();
}

#[test]
fn quitting_while_dead_neither_skips_death_nor_doubles_or_loses_gear() {
    configured("soul/rejoining", "['lives', 9], ['rememberDead', true]").play();
}

#[test]
fn the_dead_are_known_through_the_lobby_and_out_of_their_group() {
    let gear = "if (didJIP) then {sleep 0.8; player setUnitLoadout 'B_Soldier_F'};";
    let pairs = "['lives', 0], ['rememberDead', true], ['wipeTimeout', 2]";
    configured("soul/lost_touch", pairs)
        .file("initPlayerLocal.sqf", gear)
        .play();
}

#[test]
fn the_scope_says_whose_absence_is_a_wipe() {
    Scene::new("soul/wipes").players(3).relayed(150).play();
}

#[test]
fn a_waiting_soul_is_informed_watches_friends_and_flies_on_a_leash() {
    configured("soul/waiting", "['preset', 'night']")
        .players(4)
        .play();
}

#[test]
fn a_lone_player_comes_back_at_a_far_altar_without_pressing_a_key() {
    configured("soul/far_from_all", "['preset', 'night']").play();
}

#[test]
fn radio_mods_never_hear_a_soul_and_always_hear_the_returned() {
    for radio in [Radio::Tfar, Radio::OldTfar, Radio::Acre] {
        let scene = Scene::new("soul/voice").relayed(150);
        scene.options(|options| options.radio = radio).play();
    }
}

#[test]
fn the_recipe_ends_the_mission_when_the_side_is_all_gone() {
    // The last living player dies, or quits.
    for last in [
        "[0, {player setDamage 1}] call rehearsal_fnc_on",
        "[0] call rehearsal_fnc_leave",
    ] {
        let outcome = Scene::new("soul/last_stand")
            .copy("description.ext", "sqf/recipes/last_stand/description.ext")
            .copy("init.sqf", "sqf/recipes/last_stand/init.sqf")
            .file("initServer.sqf", format!("test_last = {{{last}}};"))
            .relayed(150)
            .play();
        assert!(
            outcome
                .events
                .iter()
                .any(|event| event.to_string().contains("end1"))
        );
    }
}

#[test]
fn the_games_tickets_are_warned_of() {
    let description = r#"respawn = 3; respawnTemplates[] = {"FF_Horror_Soul", "TicketsSpawn"};"#;
    Scene::new("soul/tickets")
        .file("description.ext", description)
        .relayed(150)
        .play();
}

#[test]
fn zeus_changes_lives_and_altars() {
    let description = r#"respawn = 3; respawnTemplates[] = {"FF_Horror_Soul"};"#;
    Scene::new("zeus/lives")
        .file("description.ext", description)
        .players(3)
        .relayed(150)
        .play();
}

#[test]
fn a_player_who_is_away_gets_their_sides_lives_and_leaves_no_spectator_behind() {
    configured("soul/absence", "['lives', 0], ['rememberDead', true]").play();
}

#[test]
fn the_shields_action_outlasts_remove_all_actions() {
    configured("soul/removed_action", "").without_ace().play();
}

#[test]
fn a_curator_can_give_a_command_for_every_player_at_once() {
    configured("soul/many_commands", "['lives', 0]").play();
}
