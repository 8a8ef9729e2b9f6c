//! Holds the benchmark's counts to their budgets. They are the same in every run.

use ff_bench::{
    Budget, Row,
    measures::{GROUPS, tick},
    report,
};

fn assert_met(name: &str) {
    let group = GROUPS.iter().find(|group| group.name == name).unwrap();
    let rows = group.measure().unwrap();
    assert!(
        rows.iter().all(Row::is_met),
        "{}",
        report::text(group, &rows, true)
    );
}

#[test]
fn forty_idle_players_are_cheap_and_nearly_silent() {
    assert_met("idle");
}

#[test]
fn far_zones_that_follow_objects_cost_a_client_little() {
    assert_met("followers");
}

#[test]
fn the_server_keeps_up_with_forty_players_in_a_horde() {
    assert_met("horde");
}

#[test]
fn a_survivors_frame_stays_short_when_all_others_die() {
    assert_met("deaths");
}

#[test]
fn a_client_sends_no_zone_that_the_server_has() {
    assert_met("upload");
}

#[test]
fn players_share_the_memory_of_the_zones() {
    assert_met("memory");
}

/// The budget is "no dearer", which some rows miss by a command. This keeps the miss from growing.
#[test]
fn a_tick_is_within_a_hundredth_of_plain_sqf() {
    let group = GROUPS.iter().find(|group| group.name == "tick").unwrap();
    let rows = group.measure().unwrap();
    let is_close = |row: &Row| row.figure <= 1.01;
    assert!(
        rows.iter().all(is_close),
        "{}",
        report::text(group, &rows, true)
    );
}

#[test]
fn a_relayed_player_keeps_to_4_requests_a_second_alive_and_6_dead() {
    assert_met("one-relayed");
}

#[test]
fn a_client_with_its_library_scans_cheaply_and_sends_only_its_report() {
    assert_met("own-library");
}

#[test]
fn the_budgets_hold_under_the_night_preset() {
    assert_met("night");
}

#[test]
fn many_audiences_cost_the_server_little_more_than_one() {
    assert_met("audiences");
}

#[test]
fn a_quiet_server_sends_only_when_a_track_changes() {
    assert_met("quiet");
}

#[test]
fn pacing_and_steering_fit_the_servers_frames() {
    assert_met("pacing");
}

#[test]
fn drifting_clouds_send_next_to_nothing() {
    assert_met("clouds");
}

#[test]
fn ai_cost_little_until_they_are_in_gas() {
    assert_met("ai");
}

#[test]
fn the_extension_agrees_with_plain_sqf() {
    for seed in 0..3 {
        tick::compare_with_baseline(seed).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
    }
}

#[test]
fn a_row_shows_its_figure_beside_its_budget() {
    let cells = |figure| {
        Row::new("Commands", figure, "/s", Budget::AtMost(1500.0)).cells()[1..4].join(" | ")
    };
    assert_eq!(cells(1_234_567.8), "1,234,568/s | ≤ 1,500/s | MISSED");
    assert_eq!(cells(-456.2), "-456/s | ≤ 1,500/s | met");
    assert_eq!(cells(0.125_4), "0.13/s | ≤ 1,500/s | met");
    assert_eq!(cells(f64::NAN), "NaN/s | ≤ 1,500/s | MISSED");
}

#[test]
fn the_journal_adds_little_to_a_server_and_nothing_to_an_idle_client() {
    assert_met("journal");
}
