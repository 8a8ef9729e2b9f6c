//! The quick set. `cargo faults` runs the long ones.

use ff_faults::{Campaign, Plan, requests::Generator};
use ff_horror::{Table, boundary::Log};
use ff_rehearse::content;

const QUICK_SEEDS: u64 = 12;

fn expect_to_hold(campaign: &Campaign, plan: &Plan) {
    let broken = campaign.play(plan, |_| {});
    assert!(
        broken.is_empty(),
        "{broken:#?}\nReplay it: cargo faults replay '{}'",
        serde_json::json!(plan)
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

/// Whether some night breaks a promise that starts so, once a line of the mod is disabled.
fn catches(file: &str, line: &str, disabled: &str, promise: &str) -> bool {
    let mut files = content::addon_files();
    let text = String::from_utf8(files[file].clone()).unwrap();
    assert!(text.contains(line), "{file} has changed");
    files.insert(file.into(), text.replace(line, disabled).into());
    let campaign = Campaign::with_addons(files);
    (0..200).any(|seed| {
        campaign
            .play(&Plan::random(seed), |_| {})
            .iter()
            .any(|broken| broken.contains(promise))
    })
}

#[test]
fn the_campaign_catches_a_missing_receipt() {
    let file = "horror/functions/shield/fn_soulShieldConsume.sqf";
    assert!(catches(
        file,
        "case _hasPaid:",
        "case false:",
        "at most one shield a death"
    ));
}

#[test]
fn the_campaign_catches_a_missing_watchdog() {
    let file = "horror/functions/sequence/fn_watchSoul.sqf";
    assert!(catches(
        file,
        "if (_silence >= WATCHDOG_SECONDS)",
        "if (false)",
        "is shielded, and stuck"
    ));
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
