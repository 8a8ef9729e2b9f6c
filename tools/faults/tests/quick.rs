//! The quick set. `cargo faults` runs the long ones.

use ff_faults::{Campaign, Plan, requests::Generator};
use ff_horror::{Table, boundary::Log};
use ff_rehearse::content;
use serde_json::json;

const QUICK_SEEDS: u64 = 8;

fn expect_to_hold(campaign: &Campaign, plan: &Plan) {
    let broken = campaign.play(plan, |_| {});
    assert!(
        broken.is_empty(),
        "{broken:#?}\nReplay it: cargo faults replay '{}'",
        json!(plan)
    );
}

#[test]
fn random_nights_keep_every_promise() {
    let campaign = Campaign::default();
    for plan in (0..QUICK_SEEDS).map(Plan::random).chain(Plan::tours()) {
        expect_to_hold(&campaign, &plan);
    }
}

#[test]
fn faults_that_were_found_stay_fixed() {
    let campaign = Campaign::default();
    let cases: std::collections::BTreeMap<String, Plan> =
        serde_json::from_str(include_str!("found.json")).unwrap();
    for plan in cases.values() {
        expect_to_hold(&campaign, plan);
    }
}

/// A night that the mod passes must break this promise once a line of the mod is disabled.
fn assert_caught(plan: serde_json::Value, [file, line, disabled]: [&str; 3], promise: &str) {
    let plan: Plan = serde_json::from_value(plan).unwrap();
    expect_to_hold(&Campaign::default(), &plan);
    let mut files = content::addon_files();
    let text = String::from_utf8(files[file].clone()).unwrap();
    assert!(text.contains(line), "{file} has changed");
    files.insert(file.into(), text.replace(line, disabled).into());
    let broken = Campaign::with_addons(files).play(&plan, |_| {});
    assert!(broken.iter().any(|it| it.contains(promise)), "{broken:#?}");
}

#[test]
fn the_campaign_catches_a_missing_receipt() {
    let steps = json!([
        [0, "repeat", 0, 0, 0.5],
        [0, "kill", 0, 0, 0],
        [2, "askShield", 0, 0, 0]
    ]);
    assert_caught(
        json!({"players": 2, "latency": 50, "steps": steps}),
        [
            "horror/functions/shield/fn_soulShieldConsume.sqf",
            "case _hasPaid:",
            "case false:",
        ],
        "at most one shield a death",
    );
}

#[test]
fn the_campaign_catches_a_missing_watchdog() {
    let steps = json!([
        [0, "kill", 0, 0, 0],
        [2, "askShield", 0, 0, 0],
        [2, "killLibrary", 0, 1, 0]
    ]);
    assert_caught(
        json!({"players": 2, "latency": 50, "relayed": true, "steps": steps}),
        [
            "horror/functions/sequence/fn_watchSoul.sqf",
            "if (_silence >= WATCHDOG_SECONDS)",
            "if (false)",
        ],
        "everyone is back",
    );
}

#[test]
fn the_campaign_catches_two_returns_on_a_shared_last_life() {
    let settings = json!([
        ["FF_horror_config", "lives", 1],
        ["FF_horror_config", "livesScope", "side"],
        ["FF_horror_config", "rememberDead", true],
    ]);
    let steps = json!([[0, "killAll", 0, 0, 0.5]]);
    assert_caught(
        json!({"players": 2, "latency": 50, "relayed": true, "themes": ["lives"], "settings": settings, "steps": steps}),
        [
            "horror/functions/records/fn_shareSoul.sqf",
            r#"(_soul get "isGone")"#,
            "false",
        ],
        "lives spent equal returns",
    );
}

#[test]
fn generated_requests_reach_every_command_and_break_none() {
    let generator = Generator::default();
    let mut names = ff_horror::commands(Table::new(Log::default()))
        .names()
        .to_vec();
    names.sort_unstable();
    assert_eq!(generator.commands().collect::<Vec<_>>(), names);
    for seed in 0..5 {
        let carried_out = generator
            .try_batch(seed)
            .unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
        assert!(
            carried_out > 100,
            "seed {seed} got only {carried_out} requests past the parser"
        );
    }
}
