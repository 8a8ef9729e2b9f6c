use std::time::Duration;

use ff_rehearse::Blocked;
use ff_stage::{EventKind, Variant};

use crate::common::Scene;

pub fn scene(name: &str) -> Scene {
    Scene::new(&format!("director/{name}"))
}

#[test]
fn walkers_set_the_mood_by_number_and_distance() {
    scene("walkers").players(1).three_ways();
}

#[test]
fn two_players_get_tension_from_five_walkers_within_15_seconds() {
    let scene = scene("promptness");
    scene.play();
    scene.clone().blocked(Blocked::Clients).play();
    scene.options(|options| options.hosted = true).play();
}

#[test]
fn runners_bring_combat_and_it_ends_in_order() {
    scene("runners").three_ways();
}

#[test]
fn gunfire_brings_tension_only_near_enemies() {
    scene("gunfire").three_ways();
}

#[test]
fn a_crowd_does_not_multiply_threat() {
    scene("crowd").players(10).three_ways();
}

#[test]
fn the_sensor_knows_each_pack_and_who_is_aware() {
    scene("sensor").three_ways();
}

#[test]
fn a_client_cannot_pass_off_a_bad_scan_or_overwrite_the_music() {
    scene("scans").blocked(Blocked::Clients).play();
}

#[test]
fn a_relayed_scan_is_read_when_whole_numbers_have_a_decimal_point() {
    let scene = scene("asked")
        .file("init.sqf", "")
        .blocked(Blocked::Clients);
    scene.variant(Variant::JsonDecimalPoint).play();
}

#[test]
fn music_works_in_single_player() {
    scene("alone").single().play();
}

#[test]
fn hidden_frozen_and_unconscious_units_do_not_count() {
    scene("inactive").blocked(Blocked::Clients).play();
}

#[test]
fn a_missions_own_cue_and_volume_are_left_alone() {
    scene("own_cue")
        .blocked(Blocked::Clients)
        .without_ace()
        .play();
}

#[test]
fn a_player_whose_action_is_refused_is_told_what_to_write() {
    scene("mission_function").blocked(Blocked::Clients).play();
}

#[test]
fn bad_reports_are_counted_by_reason() {
    scene("reports").three_ways();
}

#[test]
fn late_joiners_hear_the_same_thirty_hours_into_a_servers_life() {
    let uptime = Duration::from_secs(30 * 3600);
    scene("joining")
        .options(|options| options.server_uptime = uptime)
        .three_ways();
}

#[test]
fn fades_mutes_deaths_and_switching_off() {
    scene("listening").three_ways();
}

#[test]
fn curators_override_the_music_in_order() {
    scene("overrides").three_ways();
}

#[test]
fn a_missions_tracks_are_drawn_from_a_shuffle_bag() {
    scene("tracks").three_ways();
}

#[test]
fn a_client_that_lacks_a_track_logs_one_line() {
    for outcome in scene("missing").players(3).three_ways() {
        assert_eq!(
            outcome
                .log()
                .filter(|line| line.contains("FromAnotherMod"))
                .count(),
            1
        );
        let starts = outcome.events.iter().filter(|event| {
            matches!(&event.kind, EventKind::MusicStarted { class, .. } if class == "LeadTrack04_F")
        });
        assert_eq!(starts.count(), 2, "once for each of the others");
    }
}

#[test]
fn the_custom_music_recipe_plays() {
    scene("recipe")
        .copy("init.sqf", "sqf/recipes/custom_music/init.sqf")
        .copy(
            "description.ext",
            "sqf/recipes/custom_music/description.ext",
        )
        .without_ace()
        .three_ways();
}

#[test]
fn a_start_call_on_the_server_is_enough() {
    scene("asked").file("init.sqf", "").three_ways();
}

#[test]
fn the_timeline_is_followed_with_no_library() {
    scene("no_library").blocked(Blocked::All).play();
}

#[test]
fn diagnostics_go_only_to_those_who_may_look() {
    scene("diagnostics").three_ways();
}

#[test]
fn the_soul_sequence_silences_the_music() {
    scene("soul")
        .copy(
            "description.ext",
            "tests/missions/soul/mission/description.ext",
        )
        .three_ways();
}

#[test]
fn a_late_joiners_init_script_sees_the_state_and_the_getters() {
    let script = r#"if (!didJIP) exitWith {};
        test_seen = [FFATM_state get "mode", call FFATM_fnc_getOverride get "mood", count call FFATM_fnc_getTracks > 0];"#;
    let scene = scene("early_reader").file("initPlayerLocal.sqf", script);
    scene.relayed(150).play();
}
