//! Several journals of one mission in one file, as after a loaded save or a crash.

use serde_json::{Value as Json, json};

use crate::debrief;

fn file(records: &[Json]) -> String {
    let lines = records.iter().map(|record| format!("{record}\n"));
    let header = r#"{"journal":"ff_horror","format":1}"#;
    format!("{header}\n{}", lines.collect::<String>())
}

fn player(t: u32, person: u32, name: &str) -> Json {
    json!({
        "t": t, "type": "player", "player": 3 + person, "person": person,
        "name": name, "squad": "Alpha", "side": "WEST",
    })
}

fn death(t: u32, person: u32) -> Json {
    json!({ "t": t, "type": "death", "player": 3 + person, "cause": "gas", "at": [1, 1] })
}

fn moment(t: u32) -> Json {
    json!({ "t": t, "type": "positions", "of": [] })
}

/// Each player's name, deaths and seconds dead.
fn deaths(journal: &str) -> Json {
    let json = debrief(journal.as_bytes(), Json::Null).to_json();
    let players = json["players"].as_array().unwrap().iter();
    players
        .map(|it| json!([it["name"], it["deaths"], it["deadSeconds"]]))
        .collect()
}

#[test]
fn a_player_who_is_dead_as_a_save_is_loaded_is_one_player_and_does_not_stay_dead() {
    let first = file(&[player(0, 0, "Ann"), death(10, 0), moment(15)]);
    let second = file(&[player(15, 0, ""), player(20, 0, "Ann"), moment(100)]);
    assert_eq!(deaths(&(first + &second)), json!([["Ann", 1, 5.0]]));
}

#[test]
fn a_file_that_was_cut_in_mid_line_is_told_from_the_next() {
    let first = file(&[player(0, 0, "Bob"), player(0, 1, "Ann"), moment(50)]);
    let second = file(&[
        player(0, 0, "Ann"),
        player(0, 1, "Bob"),
        death(10, 0),
        moment(30),
    ]);
    assert_eq!(
        deaths(&format!(r#"{first}{{"t":51,"ty{second}"#)),
        json!([["Bob", 0, 0.0], ["Ann", 1, 20.0]])
    );
}
