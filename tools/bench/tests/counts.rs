//! The benchmark's counts, which are the same in every run, and the baseline as a second opinion.

use ff_bench::{
    Row,
    measures::{counts, tick},
    missions::{self, Conduct},
};

fn assert_met(rows: anyhow::Result<Vec<Row>>) {
    let rows = rows.unwrap();
    let report: Vec<_> = rows.iter().map(Row::to_string).collect();
    assert!(rows.iter().all(Row::is_met), "{}", report.join("\n"));
}

#[test]
fn the_extension_agrees_with_plain_sqf() {
    for seed in 0..3 {
        missions::play(&missions::agreement(seed))
            .unwrap_or_else(|error| panic!("seed {seed}: {error}"));
    }
}

#[test]
fn a_tick_takes_fewer_commands_than_plain_sqf() {
    assert_met(tick::commands(Conduct::Unprotected));
    assert_met(tick::commands(Conduct::Masked));
    assert_met(tick::commands(Conduct::Walking));
}

#[test]
fn an_idle_client_is_cheap_with_all_systems_on() {
    assert_met(counts::idle());
}

#[test]
fn a_scan_fits_its_frames_with_all_systems_on() {
    assert_met(counts::scan());
}

#[test]
fn a_client_with_its_library_sends_only_its_report() {
    assert_met(counts::network());
}

#[test]
fn a_relayed_player_keeps_to_4_requests_a_second_alive_and_6_dead() {
    assert_met(counts::relay());
}
