use ff_rehearse::Blocked;
use ff_stage::{Extension, Outcome};

use crate::{common::Scene, toy};

fn with_toy(name: &str) -> Scene {
    Scene::new(name).tamper(|_, _| Some(toy::extension()))
}

fn lines_with<'a>(outcome: &'a Outcome, part: &str) -> Vec<&'a str> {
    outcome.log().filter(|line| line.contains(part)).collect()
}

#[test]
fn requests_are_answered_in_order_and_sessions_recover() {
    with_toy("bridge/requests").three_ways();
}

#[test]
fn settings_are_layered_and_edits_arrive() {
    with_toy("bridge/settings").three_ways();
}

#[test]
fn the_preset_lies_between_cba_and_the_modules() {
    with_toy("bridge/preset").blocked(Blocked::Clients).play();
}

#[test]
fn the_store_reaches_those_whom_a_value_concerns() {
    let functions = r#"class Extended_PreInit_EventHandlers { class test {
        init = "test_messages = 0; ['test'] call FF_main_fnc_createTopic; ['test', {test_messages = test_messages + 1}] call FF_main_fnc_onShared";
    }; };"#;
    Scene::new("bridge/store")
        .file("description.ext", functions)
        .three_ways();
}

#[test]
fn a_client_is_capped_and_cannot_overwrite_what_the_server_goes_by() {
    with_toy("bridge/trust").blocked(Blocked::Clients).play();
}

#[test]
fn the_relay_drops_old_replies_times_out_and_limits_a_client() {
    let outcome = with_toy("bridge/relay").blocked(Blocked::Clients).play();
    assert_eq!(lines_with(&outcome, "BattlEye").len(), 1);
}

#[test]
fn an_idle_mod_says_and_asks_nothing() {
    let outcome = Scene::new("bridge/idle").blocked(Blocked::Clients).play();
    assert_eq!(outcome.log().count(), 0);
    assert!(
        outcome.counters[1..]
            .iter()
            .all(|(_, counters)| counters.messages_sent == 0)
    );
}

#[test]
fn a_server_with_no_library_says_so_once() {
    let outcome = Scene::new("bridge/no_library").blocked(Blocked::All).play();
    assert_eq!(
        lines_with(&outcome, "did not load. It must be in the mod's folder").len(),
        1
    );
    assert_eq!(lines_with(&outcome, "ff_horror_x64.").len(), 1);
}

struct OtherVersion(&'static str);

impl Extension for OtherVersion {
    fn call(&mut self, function: &str, _: &[String]) -> (String, i32) {
        assert_eq!(function, "version");
        (self.0.into(), 0)
    }
}

#[test]
fn a_library_of_another_version_is_named_and_relayed() {
    for (version, older) in [
        ("0.0.9", "the library is older"),
        ("10.0.0", "the addons are older"),
    ] {
        let scene = Scene::new("bridge/requests").tamper(move |machine, _| {
            Some(if machine.is_server {
                toy::extension()
            } else {
                Box::new(OtherVersion(version))
            })
        });
        let outcome = scene.play();
        let [line] = lines_with(&outcome, older)[..] else {
            panic!("no single line says {older}")
        };
        assert!(line.contains(version) && line.contains(ff_horror::VERSION));
    }
}

#[test]
fn the_diagnosis_covers_every_machine() {
    let scene = with_toy("bridge/diagnose");
    let scene =
        scene.options(|options| options.player_names = vec!["Ann".into(), "<t>%1 Иван".into()]);
    scene.three_ways();
}

#[test]
fn one_door_is_all_that_a_strict_server_must_allow() {
    let allowed = "class CfgRemoteExec {
        class Commands { mode = 0; };
        class Functions { mode = 1; jip = 0; class FF_main_fnc_receive { allowedTargets = 2; }; };
    };";
    let scene = with_toy("bridge/requests").file("description.ext", allowed);
    scene.blocked(Blocked::Clients).play();
}
