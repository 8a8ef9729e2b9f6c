use ff_rehearse::Blocked;

use crate::common::Scene;

#[test]
fn a_player_dies_and_returns_three_times_running() {
    Scene::new("soul/loop").three_ways();
}

#[test]
fn the_loop_works_without_ace() {
    Scene::new("soul/loop").without_ace().play();
}

#[test]
fn every_way_out_leaves_one_usable_unit_and_nothing_else() {
    Scene::new("soul/ways_out").three_ways();
}

#[test]
fn the_host_has_a_soul_too() {
    for name in ["soul/ways_out", "soul/host"] {
        let scene = Scene::new(name).file("initServer.sqf", "test_dead = 0;");
        scene.options(|options| options.hosted = true).play();
    }
}

#[test]
fn a_soul_that_the_server_never_hears_of_is_not_stuck() {
    Scene::new("soul/unheard").three_ways();
}

#[test]
fn a_relayed_soul_sends_at_most_four_requests_a_second_and_the_living_none() {
    let sent = |seconds_alive: u32, seconds_dead: u32| {
        let script = format!(
            "#include \"soul.inc.sqf\"\nsleep {seconds_alive}; call test_fnc_kill; sleep {seconds_dead}; ['wake', 0] call test_fnc_expectPhase;"
        );
        let scene = Scene::new("soul/held").file("rehearsal.sqf", script);
        let outcome = scene.blocked(Blocked::Clients).play();
        outcome.counters.last().unwrap().1.messages_sent
    };
    assert_eq!(sent(20, 0), sent(0, 0));
    assert_eq!(sent(0, 20) - sent(0, 0), 80);
}

#[test]
fn the_recipe_sends_souls_to_the_nearest_friend() {
    Scene::new("soul/recipe")
        .copy(
            "description.ext",
            "sqf/recipes/soul_to_friends/description.ext",
        )
        .copy("init.sqf", "sqf/recipes/soul_to_friends/init.sqf")
        .three_ways();
}

#[test]
fn a_death_costs_exactly_one_shield() {
    Scene::new("soul/shields").players(3).three_ways();
}

#[test]
fn looted_gear_does_not_come_back() {
    Scene::new("soul/looting").three_ways();
}

#[test]
fn no_shield_is_spent_on_a_player_who_quits() {
    Scene::new("soul/quitting").players(3).three_ways();
}

#[test]
fn a_shield_that_a_quitter_never_confirmed_goes_back_to_the_body() {
    Scene::new("soul/unconfirmed").three_ways();
}

#[test]
fn a_client_cannot_claim_a_soul_that_it_does_not_have() {
    Scene::new("soul/claims").players(3).three_ways();
}

#[test]
fn players_wake_in_their_own_way_and_no_wait_is_endless() {
    Scene::new("soul/waking").three_ways();
}

#[test]
fn a_body_out_of_reach_does_not_wait_for_ever() {
    Scene::new("soul/out_of_reach").three_ways();
}

#[test]
fn a_virtual_curator_is_no_living_friend() {
    let slots = r#"version = 54; class Mission { class Entities { items = 1; class Item0 {
        dataType = "Group"; side = "West"; id = 0; class Entities { items = 2;
            class Item0 {
                dataType = "Object"; id = 1; side = "West"; type = "B_VirtualCurator_F";
                class PositionInfo { position[] = {1000, 10, 1000}; };
                class Attributes { isPlayable = 1; };
            };
            class Item1 {
                dataType = "Object"; id = 2; side = "West"; type = "B_Soldier_F";
                class PositionInfo { position[] = {1002, 10, 1000}; };
                class Attributes { isPlayable = 1; };
            };
        };
    }; }; };"#;
    Scene::new("soul/virtual_zeus")
        .options(|options| options.virtual_slots = true)
        .file("mission.sqm", slots)
        .three_ways();
}

#[test]
fn souls_find_altars_classes_models_and_chapels() {
    Scene::new("soul/seeking").three_ways();
}

#[test]
fn bad_ground_is_passed_over() {
    Scene::new("soul/spawning").three_ways();
}

#[test]
fn callbacks_are_used_or_skipped() {
    Scene::new("soul/callbacks").three_ways();
}

#[test]
fn curators_see_and_command_souls() {
    Scene::new("soul/zeus").players(3).three_ways();
}

#[test]
fn the_dead_see_no_blur() {
    Scene::new("soul/blur").three_ways();
}

#[test]
fn the_template_is_found_and_joining_is_no_death() {
    for description in [
        r#"respawnOnStart = 1; respawnTemplates[] = {"FF_Horror_Soul"};"#,
        r#"respawnTemplates[] = {"FF_Horror_Soul", "Early"}; class CfgRespawnTemplates { class Early { respawnOnStart = 1; }; };"#,
        r#"respawnOnStart = -1; respawnTemplates = "ff_horror_soul";"#,
        r#"respawnTemplates[] = {"Wave"}; respawnTemplatesWest[] = {"FF_Horror_Soul"};"#,
    ] {
        let description = format!(r#"respawn = "BASE"; respawnDelay = 1; {description}"#);
        Scene::new("soul/held")
            .file("description.ext", description)
            .three_ways();
    }
}

#[test]
fn a_player_who_joins_a_side_with_the_template_keeps_their_weapons() {
    let description = r#"respawn = 3; respawnTemplatesGuer[] = {"FF_Horror_Soul"};"#;
    let scene = Scene::new("soul/changing_sides").file("description.ext", description);
    scene.blocked(Blocked::Clients).play();
}

fn expecting_no_hold(description: &str, warning: &str) -> Scene {
    Scene::new("soul/no_hold")
        .file(
            "description.ext",
            format!("respawnDelay = 3; {description}"),
        )
        .file("init.sqf", format!("test_warning = '{warning}';"))
}

#[test]
fn a_mission_that_cannot_work_or_does_not_ask_gets_no_hold() {
    for (description, warning) in [
        (
            r#"respawn = 4; respawnTemplates[] = {"FF_Horror_Soul"};"#,
            "needs respawn type 2",
        ),
        (
            r#"respawn = 3; respawnTemplates[] = {"menuposition", "FF_Horror_Soul"};"#,
            "MenuPosition",
        ),
        (
            r#"respawn = 3; respawnTemplates[] = {"FF_Horror_Soul"}; respawnTemplatesWest[] = {};"#,
            "Soul",
        ),
        (
            r#"respawn = 3; respawnTemplates[] = {"FF_Horror_Soul", "Tickets"};"#,
            "Tickets",
        ),
        ("respawn = 3;", "Soul"),
    ] {
        expecting_no_hold(description, warning).three_ways();
    }
}

#[test]
fn with_no_library_on_the_server_nobody_is_held() {
    let description = r#"respawn = 3; respawnTemplates[] = {"FF_Horror_Soul"};"#;
    let scene = expecting_no_hold(description, "server has no usable library");
    let server_only = scene
        .clone()
        .tamper(|machine, library| (!machine.is_server).then_some(library));
    for outcome in [scene.blocked(Blocked::All).play(), server_only.play()] {
        let told = outcome
            .log()
            .filter(|line| line.contains("exactly that name"));
        assert_eq!(told.count(), 1);
    }
}
