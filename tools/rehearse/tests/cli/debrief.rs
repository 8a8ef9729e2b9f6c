//! `ff-rehearse debrief`, on journals that are written out here.

use std::fs;

use serde_json::{Value as Json, json};

use crate::{Ran, folder_with, rehearse};

const FROZEN: &str = include_str!("../../../../tests/journal/format-1.jsonl");
const HEADER: &str =
    r#"{"journal":"ff_horror","format":1,"release":"0.1.0","mission":"m","world":"VR"}"#;

fn debrief(journal: impl AsRef<[u8]>, options: &[&str]) -> Ran {
    let folder = folder_with(&[("j.jsonl", journal.as_ref())]);
    rehearse(folder.path(), &[&["debrief", "j.jsonl"], options].concat())
}

fn as_json(journal: impl AsRef<[u8]>, options: &[&str]) -> Json {
    let ran = debrief(journal, &[&["--json"], options].concat());
    ran.has(0, &[]);
    serde_json::from_str(&ran.out).unwrap()
}

fn page_of(journal: &str, options: &[&str]) -> String {
    let folder = folder_with(&[("j.jsonl", journal.as_bytes())]);
    rehearse(
        folder.path(),
        &[&["debrief", "j.jsonl", "--report", "r.html"], options].concat(),
    )
    .has(0, &[]);
    fs::read_to_string(folder.path().join("r.html")).unwrap()
}

/// Each record is a time, a type and its other fields.
fn journal(records: Json) -> String {
    let line = |record: &Json| {
        let mut line = record[2].clone();
        (line["t"], line["type"]) = (record[0].clone(), record[1].clone());
        format!("{line}\n")
    };
    format!(
        "{HEADER}\n{}",
        records
            .as_array()
            .unwrap()
            .iter()
            .map(line)
            .collect::<String>()
    )
}

fn player(machine: usize, name: &str, squad: &str) -> Json {
    json!([0, "player", { "player": machine, "person": machine, "name": name, "squad": squad, "side": "WEST" }])
}

#[test]
fn a_long_lull_and_a_long_wait_are_pointed_out_with_their_settings() {
    let journal = journal(json!([
        [0, "settings", { "section": "soul", "values": { "unshieldedTimeout": 0 } }],
        player(3, "Kerry", "Alpha"),
        player(4, "Miller", "Bravo"),
        [0, "audience", { "audience": 1, "players": [3], "mood": "quiet" }],
        [0, "audience", { "audience": 2, "players": [4], "mood": "tension", "track": "a", "pace": "rest" }],
        [60, "death", { "player": 4, "cause": "gas", "at": [0, 0] }],
        [60, "soul", { "player": 4, "phase": "wake" }],
        [780, "shield", { "player": 4 }],
        [840, "return", { "player": 4 }],
        [900, "wounds", { "player": 4, "count": 3 }],
        [2400, "horde", { "units": 8, "players": [3] }],
        [2400, "audience", { "audience": 1, "players": [3], "mood": "combat", "track": "b" }],
        [2700, "step", { "dt": 1 }],
    ]));
    debrief(&journal, &[]).has(
        0,
        &[
            "Alpha        1   40.0      0.0     5.0     40.0          40.0       1    0      0",
            "Bravo        1    0.0     45.0     0.0      0.0           0.0       0    0      1",
            "Miller  Bravo       1          13.0           3  gas",
            "Alpha had no threat for 40 minutes, from 0:00.\n    See director.pacing",
            "Miller waited for a shield for 12 minutes after dying at 1:00.\n    soul.unshieldedTimeout is 0",
        ],
    );
    assert_eq!(
        as_json(&journal, &[])["findings"].as_array().unwrap().len(),
        2
    );
}

#[test]
fn a_lull_under_automatic_pacing_is_put_down_to_the_interval_only_if_no_horde_was_due() {
    for (due, setting) in [
        (false, "director.hordeInterval"),
        (true, "director.sanctuaries"),
    ] {
        let journal = journal(json!([
            [0, "settings", { "section": "director", "values": { "pacing": "auto" } }],
            player(3, "Kerry", "Alpha"),
            [0, "audience", { "audience": 1, "players": [3], "mood": "quiet", "due": due }],
            [1500, "step", { "dt": 1 }],
        ]));
        assert_eq!(as_json(journal, &[])["findings"][0]["setting"], setting);
    }
}

#[test]
fn every_other_finding_has_its_case() {
    let mut records = vec![
        player(3, "Kerry", "Alpha"),
        player(4, "Miller", "Bravo"),
        player(5, "Adams", "Charlie"),
    ];
    let mood = |time, id, mood| json!([time, "audience", { "audience": id, "players": [id], "mood": mood, "track": "a" }]);
    records.extend([
        mood(0, 3, "combat"),
        mood(0, 4, "tension"),
        json!([0, "levels", { "of": [[4, 70, 0, 0]] }]),
    ]);
    records.extend((0..14).map(|turn| mood(turn * 5, 5, ["tension", "quiet"][turn as usize % 2])));
    records.extend([
        mood(70, 5, "tension"),
        json!([100, "wounds", { "player": 4, "count": 20 }]),
        json!([100, "death", { "player": 3, "cause": "gas", "at": [0, 0] }]),
        json!([110, "soul", { "player": 3, "phase": "seek" }]),
        json!([500, "return", { "player": 3 }]),
        json!([520, "death", { "player": 3, "cause": "gas", "at": [0, 0] }]),
        json!([1800, "step", { "dt": 1 }]),
    ]);
    let json = as_json(journal(records.into()), &[]);
    let codes: Json = json["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["code"].clone())
        .collect();
    let expected = [
        "long-combat",
        "no-combat",
        "restless-mood",
        "no-silence",
        "long-seek",
        "gassed-on-return",
        "harmless-gas",
    ];
    assert_eq!(codes, json!(expected));
}

#[test]
fn a_replay_stands_beside_the_night_and_says_what_it_cannot_show() {
    let set = ["--set", "Director.combatenter=100"];
    let json = as_json(FROZEN, &set);
    let combat = |night: &Json| {
        night["players"][0]["moodSeconds"]["combat"]
            .as_f64()
            .unwrap()
    };
    assert!(combat(&json["replay"]) < combat(&json) - 10.0);
    assert_eq!(json["players"], as_json(FROZEN, &[])["players"]);
    assert_eq!(json["replay"]["players"][3]["deaths"], 1);
    let caveat = "The players would have acted differently";
    debrief(FROZEN, &set).has(0, &["director.combatEnter = 100", caveat, "  replayed "]);
    let page = page_of(FROZEN, &set);
    assert!(page.contains(caveat));
    assert_eq!(page.matches("<em>replayed</em>").count(), 2);
}

#[test]
fn a_key_that_a_journal_cannot_answer_for_is_refused_by_name() {
    for setting in [
        "director.scanRadius=200",
        "director.preset=night",
        "cbrn.damageThreshold=5",
        "soul.wipeTimeout=5",
    ] {
        let (key, _) = setting.split_once('=').unwrap();
        debrief(FROZEN, &["--set", setting])
            .has(1, &[&format!("--set {key}: a journal cannot answer")]);
    }
    debrief(FROZEN, &["--set", "director.combatEnter=600"])
        .has(1, &["director.combatEnter", "1 to 100"]);
    debrief(FROZEN, &["--set", "director.combatEntr=60"])
        .has(2, &["the nearest is \"combatEnter\""]);
    debrief(HEADER, &["--set", "director.combatEnter=60"]).has(1, &["the director did not run"]);
}

#[test]
fn what_an_editor_or_ftp_does_to_a_journal_changes_nothing() {
    let clean = as_json(FROZEN, &[]);
    for journal in [
        format!("\u{feff}{}", FROZEN.replace('\n', "\r\n")),
        FROZEN.replace('\n', "\r\r\n"),
        format!("\n{}\n\n", FROZEN.replace('\n', " \n\n")),
        FROZEN.trim_end().into(),
    ] {
        assert_eq!(as_json(journal, &[]), clean);
    }
}

#[test]
fn a_journal_that_is_cut_or_damaged_opens_with_a_note() {
    let after_death = FROZEN.find(r#""type":"return""#).unwrap();
    for journal in [
        &FROZEN[..after_death],
        &format!("{}\0\0\0\0", &FROZEN[..after_death]),
    ] {
        debrief(journal, &[]).has(0, &["Note: The last line is cut short"]);
        assert_eq!(as_json(journal, &[])["players"][3]["deaths"], 1);
    }
    let in_a_letter = [
        HEADER.as_bytes(),
        b"\n{\"t\":1,\"type\":\"player\",\"name\":\"\xd0",
    ]
    .concat();
    debrief(in_a_letter, &[]).has(0, &["cut short"]);
    let damaged = FROZEN.replacen('\n', "\n{\"t\":oops\n{\"t\":0,\"type\":\"weather\"}\n", 1);
    debrief(&damaged, &[]).has(
        0,
        &["1 damaged line, starting with line 2", "1 record of a type"],
    );
    assert_eq!(
        as_json(damaged, &[])["players"],
        as_json(FROZEN, &[])["players"]
    );
    assert!(page_of(HEADER, &[]).contains("0 players"));
}

#[test]
fn what_is_no_journal_is_named() {
    let utf_16: Vec<_> = FROZEN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let bare_cr = FROZEN.replace('\n', "\r");
    let newer = r#"{"journal":"ff_horror","format":2,"mission":{"name":"m"}}"#;
    let cases: [(&[u8], &str); 10] = [
        (b"", "the file is empty"),
        (b"\xef\xbb\xbf\r\n", "the file is empty"),
        (newer.as_bytes(), "format 2, which is newer"),
        (b"=====================================================================\r\n== arma3server_x64.exe", "RPT"),
        (b" 9:02:11 Mission file: outbreak\n", "RPT"),
        (b"2026-03-14T19:02:11.000Z  WARN cbrn.tick: the session is not open\n", "the library's log"),
        (bare_cr.as_bytes(), "CR alone"),
        (&utf_16, "not UTF-8"),
        (FROZEN.split_once('\n').unwrap().1.as_bytes(), "first line, which states its format, is missing"),
        (b"version=54;\n", "not a journal: it starts with \"version=54;\""),
    ];
    for (bytes, told) in cases {
        debrief(bytes, &[]).has(1, &["cannot debrief j.jsonl", told]);
    }
    let folder = folder_with(&[("logs/j.jsonl", FROZEN.as_bytes())]);
    rehearse(folder.path(), &["debrief", "logs"]).has(1, &["it is a folder"]);
    rehearse(folder.path(), &["debrief", "absent"]).has(1, &["cannot debrief absent"]);
    rehearse(
        folder.path(),
        &["debrief", "logs/j.jsonl", "--report", "logs/j.jsonl"],
    )
    .has(1, &["would overwrite"]);
}

#[test]
fn names_stay_text_in_the_terminal_the_json_and_the_page() {
    let name = "</script><img src=x>\"'\u{1b}[2J\u{202e}\n";
    let journal = journal(json!([
        player(3, name, name),
        [0, "audience", { "audience": 1, "players": [3], "mood": "quiet", "track": name, "pace": name }],
        [0, "area", { "id": name, "agent": name, "radius": 5 }],
        [1, "death", { "player": 3, "cause": name, "at": [0, 0] }],
        [1, "soul", { "player": 3, "phase": "wake" }],
        [900, "shield", { "player": 3, "by": name }],
        [2000, "step", { "dt": 1 }],
    ]));
    let journal = journal.replace(r#""m""#, &json!(name).to_string());
    let text = debrief(&journal, &[]).out;
    assert!(
        text.contains("</script><img src=x>") && !text.contains(['\u{1b}', '\u{202e}']),
        "{text}"
    );
    assert_eq!(as_json(&journal, &[])["players"][0]["name"], name);
    let page = page_of(&journal, &[]);
    assert!(!page.contains("<img") && page.contains("&lt;img"));
    assert_eq!(page.matches("</script").count(), 1);
}

#[test]
fn the_page_names_forty_players_and_has_a_lane_for_each_audience() {
    let mut records: Vec<_> = (0..40)
        .map(|it| player(it, &format!("P{it}"), &format!("Squad {}", it / 10)))
        .collect();
    let audience = |time, id, players: Vec<usize>| json!([time, "audience", { "audience": id, "players": players, "mood": "quiet" }]);
    records.extend([
        audience(0, 1, (0..20).collect()),
        audience(0, 2, (20..30).collect()),
        audience(0, 3, (30..40).collect()),
        audience(50, 3, (30..38).collect()),
        audience(50, 4, vec![38, 39]),
        json!([100, "step", { "dt": 1 }]),
    ]);
    let page = page_of(&journal(records.into()), &[]);
    assert!((0..40).all(|it| page.contains(&format!("<bdi>P{it}</bdi>"))));
    assert_eq!(page.matches(r#"<div class="lane"#).count(), 4);
    for title in [
        "Squad 0, Squad 1",
        "Squad 2",
        "Squad 3",
        "Away from Squad 3: P38, P39",
    ] {
        assert!(page.contains(&format!("<bdi>{title}</bdi>")), "{title}");
    }
    for foreign in ["src=", "href=", "url(", "NaN"] {
        assert!(!page.contains(foreign), "{foreign}");
    }
}

#[test]
fn run_writes_a_journal_that_debrief_reads() {
    let folder = folder_with(&[
        ("m/init.sqf", b"FFATM_config = [];"),
        (
            "m/rehearsal.sqf",
            b"sleep 2; [1, {player setDamage 1}] call rehearsal_fnc_on; sleep 4;",
        ),
        (
            "off/cba_settings.sqf",
            b"force FF_main_allowJournal = false;",
        ),
    ]);
    let run = |arguments: &[&str]| rehearse(folder.path(), arguments);
    run(&["run", "m", "--journal", "j.jsonl"]).has(0, &["Passed"]);
    let json: Json = serde_json::from_str(&run(&["debrief", "j.jsonl", "--json"]).out).unwrap();
    assert_eq!(json["players"][1]["deaths"], 1);
    assert!(json["players"][0]["moodSeconds"]["quiet"].as_f64() > Some(3.0));

    // As in the game, a journal that cannot be written is one warning and no error.
    for (mission, file, told) in [
        (
            "m",
            "j.jsonl/inside.jsonl",
            "cannot write j.jsonl/inside.jsonl",
        ),
        ("off", "none.jsonl", "FF_main_allowJournal"),
    ] {
        let ran = run(&["run", mission, "--seconds", "2", "--journal", file]);
        ran.has(0, &["Passed", told]);
        assert_eq!(ran.err.lines().count(), 1, "{}", ran.err);
        assert!(!folder.path().join(file).exists());
    }
}
