//! `format-1.jsonl` is a journal as the first release with a journal wrote it. Never change it:
//! users keep such files, and every later release must read them whole.

use ff_horror::journal::format::{Line, Record};
use serde_json::{Value as Json, json};

use crate::debrief;

const FROZEN: &str = include_str!("format-1.jsonl");

#[test]
fn every_field_of_every_line_is_still_known() {
    for text in FROZEN.lines().skip(1) {
        let line: Line = serde_json::from_str(text).unwrap();
        assert_ne!(line.record, Record::Unknown, "{text}");
        let (written, read): (Json, _) = (text.parse().unwrap(), json!(line));
        for (key, value) in written.as_object().unwrap() {
            assert_eq!(&read[key], value, "{key} in {text}");
        }
    }
}

/// The figures are worked out from the file's own lines.
#[test]
fn it_still_tells_the_same_night() {
    let json = debrief(FROZEN.as_bytes(), Json::Null).to_json();
    assert_eq!(json["notes"], json!([]));
    let column = |list: &str, key: &str| {
        json[list]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it[key].clone())
            .collect::<Json>()
    };
    assert_eq!(
        column("players", "squad"),
        json!(["Alpha", "Alpha", "Bravo", "Bravo"])
    );
    assert_eq!(column("players", "deaths"), json!([0, 0, 0, 1]));
    assert_eq!(
        column("players", "deadSeconds"),
        json!([0.0, 0.0, 0.0, 9.9])
    );
    assert_eq!(column("players", "gasWounds"), json!([0, 0, 6, 1]));
    assert_eq!(column("players", "supplyWarnings"), json!([0, 0, 0, 3]));
    assert_eq!(column("squads", "hordes"), json!([1, 0]));
    assert_eq!(column("squads", "silenceSeconds"), json!([6.9, 11.9]));
    let moods = json!([
        { "quiet": 9.9, "tension": 22.0, "combat": 21.0 },
        { "quiet": 47.9, "tension": 5.0, "combat": 0.0 },
    ]);
    assert_eq!(column("squads", "moodSeconds"), moods);
}

/// If the director's rules change on purpose, these moods may too.
#[test]
fn it_still_replays_to_the_same_moods() {
    let json = debrief(FROZEN.as_bytes(), json!({})).to_json();
    for player in 0..4 {
        let moods = |night: &Json| night["players"][player]["moodSeconds"].clone();
        assert_eq!(moods(&json["replay"]), moods(&json));
    }
}
