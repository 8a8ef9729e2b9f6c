//! The confirming mission. On the stage it can show only that it runs, and that stage and probes agree.

use std::{collections::BTreeSet, fs};

use ff_rehearse::Rehearsal;
use ff_stage::{Mission, Options, Outcome, Radio, Variant, Zombies};

use crate::common::repository;

const FOLDER: &str = "sqf/confirm.VR";

/// Plays it hosted, with some of its files replaced.
fn play(replaced: &[(&str, &str)], change: impl FnOnce(&mut Options)) -> Outcome {
    let folder = repository().join(FOLDER);
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(&folder)
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file())
    {
        let path = entry
            .path()
            .strip_prefix(&folder)
            .unwrap()
            .to_str()
            .unwrap()
            .replace('\\', "/");
        let text = match replaced.iter().find(|(name, _)| *name == path) {
            Some((_, text)) => text.to_string(),
            None => fs::read_to_string(entry.path()).unwrap(),
        };
        files.push((path, text));
    }
    let mut rehearsal = Rehearsal::new(Mission::new(FOLDER, files));
    rehearsal.options.hosted = true;
    change(&mut rehearsal.options);
    rehearsal.play(|_| {}).unwrap()
}

/// The ids of the report's lines with this verdict.
fn ids<'a>(outcome: &'a Outcome, verdict: &str) -> Vec<&'a str> {
    let lines = outcome
        .log()
        .filter_map(|line| line.strip_prefix(verdict)?.strip_prefix(' '));
    lines
        .filter_map(|line| Some(line.split_once(':')?.0))
        .collect()
}

#[track_caller]
fn assert_agrees(outcome: &Outcome) {
    let failed: Vec<_> = outcome
        .log()
        .filter(|line| line.starts_with("FAIL"))
        .collect();
    assert!(
        outcome.passed() && failed.is_empty(),
        "{failed:#?} {:#?}",
        outcome.errors.first().map(|error| &error.report)
    );
}

#[test]
fn the_stage_agrees_with_every_probe_that_needs_no_eyes() {
    let outcome = play(&[], |options| options.zombies = Zombies::Wbk);
    assert_agrees(&outcome);
    let mut skipped = ids(&outcome, "SKIPPED");
    skipped.retain(|id| !id.starts_with("looks."));
    assert_eq!(skipped, ["names.files", "acre.spectator"]);
}

#[test]
fn probes_of_absent_mods_and_machines_are_skipped() {
    let outcome = play(&[], |options| {
        (options.hosted, options.single, options.radio) = (false, true, Radio::Acre);
        (options.without.ace, options.without.zen) = (true, true);
    });
    assert_agrees(&outcome);
    assert!(ids(&outcome, "PASS").contains(&"acre.spectator"));
    for id in [
        "ace.wounds",
        "tfar.spectator",
        "wbk.chase",
        "death.hold",
        "headless.sender",
    ] {
        assert!(ids(&outcome, "SKIPPED").contains(&id), "{id}");
    }
    assert_agrees(&play(&[], |options| options.hosted = false));
}

#[test]
fn each_variant_fails_the_probe_of_the_belief_that_it_contradicts() {
    for &variant in Variant::ALL {
        let expected = match variant {
            Variant::ExtensionText | Variant::ExtensionNil => "library.missing",
            Variant::JsonDecimalPoint => "json.whole",
            Variant::JsonAllDigits => "json.digits",
            Variant::LateInitScripts => "start.order",
            Variant::EarlyHandlersLost => "death.early",
            Variant::OwnCallsNotRemote => "remote.own",
            Variant::HeadlessMissesState => "headless.state",
            Variant::MusicTimeFromZero => "music.time",
            Variant::BriefingStopsMusic => "music.briefing",
            Variant::SaveDropsEffects => "save.effects",
            Variant::ModelsForget => "screen.detector",
            Variant::NilTraits => "unit.traits",
            Variant::NoKeysWhenDead => "keys.dead",
            Variant::SmokeExplodes => "smoke.silent",
            Variant::ProjectilesStayLocal => "headless.smoke",
            Variant::KeysPassThrough => "keys.spectator",
        };
        // The questions about looks take the longest, and no variant has to do with them.
        let outcome = play(&[("probes/looks.sqf", "")], |options| {
            options.variants = vec![variant]
        });
        assert_eq!(ids(&outcome, "FAIL"), [expected], "{variant:?}");
        assert!(
            outcome.errors.is_empty() && !outcome.passed(),
            "{variant:?}"
        );
        let row = format!(
            "| `{}` | {} | `{expected}` |",
            variant.name(),
            variant.help()
        );
        let docs = fs::read_to_string(repository().join("docs/rehearsal.md")).unwrap();
        assert!(docs.contains(&row), "docs/rehearsal.md lacks the row {row}");
    }
}

#[test]
fn a_probe_that_throws_fails_or_hangs_does_not_stop_the_rest() {
    let probes = r#"
        ["throws", "", {throw "up"}] call CONFIRM_fnc_probe;
        ["errs", "", {1 + "a"}] call CONFIRM_fnc_probe;
        ["hangs", "", {sleep 1e6}, 1] call CONFIRM_fnc_probe;
        ["personal", "", {[true, [player]]}] call CONFIRM_fnc_probe;
        1 + "a";"#;
    let outcome = play(
        &[("probes/world.sqf", probes), ("probes/looks.sqf", "")],
        |options| {
            options.player_names = vec!["Secret".to_owned()];
        },
    );
    assert_eq!(ids(&outcome, "FAIL"), ["throws", "errs", "hangs"]);
    assert!(ids(&outcome, "PASS").contains(&"save.local"));
    assert!(
        outcome
            .log()
            .any(|line| line == r#"PASS personal:  | ["B_Soldier_F"]"#)
    );
    assert!(!outcome.log().any(|line| line.contains("Secret")));
}

#[test]
fn left_alone_it_still_puts_one_block_in_the_log_and_on_the_clipboard() {
    let rehearsal = r#"waitUntil {sleep 5; !isNil "CONFIRM_report"};
        [[0, "clipboard"] call rehearsal_fnc_inspect isEqualTo CONFIRM_report, "copied"] call rehearsal_fnc_expect;"#;
    let outcome = play(&[("rehearsal.sqf", rehearsal)], |_| {});
    assert_agrees(&outcome);
    assert!(ids(&outcome, "SKIPPED").contains(&"keys.dead"));
    let block: Vec<_> = outcome
        .log()
        .skip_while(|line| !line.starts_with("===="))
        .collect();
    assert!(block[1].starts_with("Arma 3 2.20"), "{}", block[1]);
    assert!(
        block[2].starts_with(&format!("FF Horror {}, CBA", ff_horror::VERSION)),
        "{}",
        block[2]
    );
    assert_eq!(
        block.iter().filter(|line| line.starts_with("====")).count(),
        2
    );
}

#[test]
fn an_answer_of_no_is_a_failure() {
    let looks = r#"["first", "Well?"] call CONFIRM_fnc_question; ["second", "Well?"] call CONFIRM_fnc_question;"#;
    let rehearsal = r#"{
            waitUntil {sleep 1; "?" in CONFIRM_prompt};
            [0, player, _x] call rehearsal_fnc_interact;
        } forEach ["Yes", "No", "Yes"];
        waitUntil {!isNil "CONFIRM_report"};"#;
    let outcome = play(
        &[
            ("probes/keys.sqf", ""),
            ("probes/looks.sqf", looks),
            ("rehearsal.sqf", rehearsal),
        ],
        |_| {},
    );
    assert_eq!(ids(&outcome, "FAIL"), ["first"]);
    assert!(ids(&outcome, "PASS").contains(&"second"));
}

/// The words and paths of a source file, outside its comments.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_comment = |line: &&str| {
        ["//", "* ", "/*"]
            .iter()
            .any(|start| line.trim_start().starts_with(start))
    };
    let lines = text.lines().filter(move |line| !is_comment(line));
    lines.flat_map(|line| line.split(|c: char| !(c.is_ascii_alphanumeric() || "_\\.".contains(c))))
}

/// What looks like a name of the base game: by the game's naming habits, or by the way that it is used.
fn base_game_names(text: &str) -> BTreeSet<String> {
    let is_habit = |word: &str| {
        let starts = ["BIS_fnc_", "BIN_fnc_", "A3_", "Rsc", "Land_", "SmokeShell"];
        word.to_lowercase()
            .trim_start_matches('\\')
            .starts_with("a3\\")
            || starts
                .iter()
                .any(|start| word.len() > start.len() && word.starts_with(start))
            || word.ends_with("_F")
            || word.contains("_F_EP")
    };
    let mut names: BTreeSet<_> = words(text).filter(|word| is_habit(word)).collect();
    let uses = [
        "playSound \"",
        "playSoundUI [\"",
        "say3D \"",
        "say3D [\"",
        "isKindOf \"",
        "createVehicle [\"",
        "ctrlCreate [\"",
    ];
    for start in uses {
        let lines = text
            .lines()
            .filter(|line| !line.trim_start().starts_with('*'));
        names.extend(
            lines
                .flat_map(|line| line.split(start).skip(1))
                .filter_map(|rest| rest.split('"').next()),
        );
    }
    // A config's outside parents. Those further in belong to such a parent.
    let parents = text.lines().filter_map(|line| {
        line.strip_prefix("    class ")
            .or(line.strip_prefix("class "))?
            .strip_suffix(';')
    });
    names.extend(parents.filter(|name| !name.contains(' ')));
    let others = ["FF", "CBA_", "ACE_", "#"];
    names.retain(|name| !name.is_empty() && !others.iter().any(|start| name.starts_with(start)));
    names.into_iter().map(str::to_lowercase).collect()
}

#[test]
fn its_list_of_base_game_names_is_what_the_mod_names() {
    // These look like names to probe, but are a config list, a file of ours, a suffix and variables.
    const NOT_PROBED: [&str; 5] = [
        "bis_fnc_moduleremotecontrol_owner",
        "rsctitles",
        "rsctitles.hpp",
        "nofilter_f",
        "bis_fnc_selectrespawntemplate_respawned",
    ];
    let mut source = String::new();
    for folder in ["addons", "src"] {
        for entry in walkdir::WalkDir::new(repository().join(folder))
            .into_iter()
            .flatten()
        {
            let ending = entry.path().extension().and_then(|ending| ending.to_str());
            if matches!(ending, Some("sqf" | "hpp" | "cpp" | "rs")) {
                source += &fs::read_to_string(entry.path()).unwrap();
            }
        }
    }
    let list = fs::read_to_string(repository().join(FOLDER).join("names.sqf")).unwrap();
    let rows = list.lines().filter(|line| line.starts_with("        \""));
    let listed: BTreeSet<_> = rows
        .flat_map(words)
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect();

    let mut unlisted = base_game_names(&source);
    unlisted.retain(|name| {
        !listed.contains(name)
            && !NOT_PROBED.contains(&name.as_str())
            && !name.starts_with("bis_fnc_feedback_")
    });
    assert!(
        unlisted.is_empty(),
        "add these to {FOLDER}/names.sqf: {unlisted:#?}"
    );
    let source = source.to_lowercase();
    let unused: Vec<_> = listed
        .iter()
        .filter(|name| !source.contains(name.rsplit('\\').next().unwrap()))
        .collect();
    assert!(unused.is_empty(), "the mod no longer names {unused:#?}");
}
