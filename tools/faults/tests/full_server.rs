//! A public server's evening, with no fault in it.

use std::time::Duration;

use ff_rehearse::{Blocked, Rehearsal};
use ff_stage::Mission;

#[test]
fn forty_relayed_players_play_through_deaths_gas_and_a_horde() {
    let files = [
        (
            "description.ext",
            include_str!("../mission/description.ext"),
        ),
        (
            "init.sqf",
            "FF_cbrn_config = createHashMap; FFATM_config = createHashMap;",
        ),
        ("rehearsal.sqf", include_str!("full_server.sqf")),
    ];
    let mut rehearsal = Rehearsal::new(Mission::new("full_server", files));
    rehearsal.blocked = Some(Blocked::Clients);
    rehearsal.options.players = Some(40);
    rehearsal.options.latency = Duration::from_millis(150);
    let outcome = rehearsal.play(|_| {}).unwrap();
    let failures = outcome.errors.iter().chain(&outcome.failed_expectations);
    let reports: Vec<_> = failures.map(|failure| failure.report.as_str()).collect();
    assert!(outcome.passed(), "{}", reports.join("\n"));
}
