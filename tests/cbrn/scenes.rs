//! The rules as a player meets them, through the shipped SQF.

use ff_rehearse::Blocked;
use ff_stage::Extension;

use crate::common::Scene;

fn six_ways(scene: Scene) {
    scene.three_ways();
    scene.without_ace().three_ways();
}

macro_rules! scenes {
    ($($test:ident: $script:literal with $players:literal;)+) => {$(
        #[test]
        fn $test() {
            six_ways(Scene::new(concat!("cbrn/", $script)).players($players));
        }
    )+};
}

scenes! {
    danger_comes_from_callbacks_fog_and_zones: "danger" with 1;
    the_server_shares_the_world_with_late_joiners: "world" with 2;
    gas_harms_and_the_body_recovers: "harm" with 1;
    filters_and_packs_protect: "gear" with 1;
    supplies_survive_an_arsenal_and_a_respawn: "supplies_survive" with 2;
    the_player_sees_and_hears_it: "display" with 1;
    nothing_is_left_behind: "cleanup" with 1;
    loosely_written_scripts_work: "loose_scripts" with 1;
    shelter_keeps_gas_out: "shelter" with 1;
}

#[test]
fn a_virtual_zeus_is_unharmed() {
    let slot = r#"version = 54; class Mission { class Entities { items = 1; class Item0 {
        dataType = "Logic"; id = 0; type = "VirtualCurator_F"; isPlayable = 1;
        class PositionInfo { position[] = {1000, 10, 1000}; };
    }; }; };"#;
    six_ways(
        Scene::new("cbrn/virtual_zeus")
            .options(|options| options.virtual_slots = true)
            .players(1)
            .file("mission.sqm", slot),
    );
}

#[test]
fn supplies_survive_a_soul_respawn() {
    let scene = Scene::new("cbrn/soul").players(1);
    six_ways(scene.copy(
        "description.ext",
        "tests/missions/soul/mission/description.ext",
    ));
}

#[test]
fn the_recipes_work() {
    let scene = Scene::new("cbrn/recipes")
        .players(1)
        .copy("reactor.sqf", "sqf/recipes/reactor.sqf");
    six_ways(scene.copy("safe_bunker.sqf", "sqf/recipes/safe_bunker.sqf"));
}

#[test]
fn it_waits_to_be_asked() {
    Scene::new("cbrn/dormant")
        .players(1)
        .file("init.sqf", "")
        .three_ways();
}

#[test]
fn with_no_library_it_fails_open() {
    Scene::new("cbrn/no_library")
        .players(1)
        .blocked(Blocked::All)
        .play();
}

struct Forgetful(Box<dyn Extension>, u32);

impl Extension for Forgetful {
    fn call(&mut self, command: &str, arguments: &[String]) -> (String, i32) {
        let answer = self.0.call(command, arguments);
        self.1 += u32::from(command == "cbrn.tick");
        if command == "cbrn.tick" && self.1.is_multiple_of(5) {
            (String::new(), 4)
        } else {
            answer
        }
    }
}

#[test]
fn a_lost_answer_loses_no_harm() {
    let scene = Scene::new("cbrn/failed_requests").players(1);
    scene
        .tamper(|_, library| Some(Box::new(Forgetful(library, 0))))
        .play();
}

/// Loses every other answer that holds a warning of low supply.
struct DeafToWarnings(Box<dyn Extension>, bool);

impl Extension for DeafToWarnings {
    fn call(&mut self, command: &str, arguments: &[String]) -> (String, i32) {
        let answer = self.0.call(command, arguments);
        let warns = answer.0.contains(r#""low""#);
        self.1 ^= warns;
        if warns && self.1 {
            (String::new(), 4)
        } else {
            answer
        }
    }
}

#[test]
fn a_lost_answer_loses_no_warning() {
    Scene::new("cbrn/lost_warnings")
        .players(1)
        .tamper(|_, library| Some(Box::new(DeafToWarnings(library, false))))
        .play();
}

#[test]
fn a_unit_variable_that_is_no_number_does_not_stop_the_gas() {
    Scene::new("cbrn/wrong_variables").players(1).three_ways();
}

#[test]
fn a_resting_player_feels_every_change_in_time() {
    Scene::new("cbrn/resting").players(1).three_ways();
}

#[test]
fn a_config_is_its_machines_own_and_the_field_is_the_servers() {
    Scene::new("cbrn/own_config")
        .players(2)
        .blocked(Blocked::Clients)
        .play();
}

#[test]
fn gas_works_in_single_player() {
    Scene::new("cbrn/dormant")
        .file("init.sqf", "")
        .single()
        .play();
}
