//! Names, limits and failures of the files.

use std::{fs, path::Path, thread, time::Duration};

use ff_horror::journal::{FILES_KEPT, journals_in};
use serde_json::json;

use crate::Server;

fn write_one(folder: &Path, mission: &str) {
    let reply = Server::new(folder).tell(json!({ "start": [mission, "VR"] }));
    assert_eq!(reply, json!({ "ok": true }));
}

/// The writer has its own thread, so a test has to wait for it.
fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    (0..2000).any(|_| {
        thread::sleep(Duration::from_millis(5));
        holds()
    })
}

#[test]
fn no_missions_name_leaves_the_folder_or_overwrites_a_journal() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("logs/ff_horror");
    let long = "𠀀".repeat(300);
    let names = [
        "../../up",
        r"..\..\up",
        "",
        "",
        "",
        "a:b*?\n",
        "CON",
        "Ночь",
        &long,
    ];
    for name in names {
        write_one(&folder, name);
    }
    assert_eq!(journals_in(&folder).len(), names.len());
    let files = walkdir::WalkDir::new(root.path()).into_iter().flatten();
    assert_eq!(
        files.filter(|entry| entry.file_type().is_file()).count(),
        names.len()
    );
    let has_name = |file: &Path| file.to_string_lossy().contains("journal_Ночь_20");
    assert!(journals_in(&folder).iter().any(|file| has_name(file)));
}

#[test]
fn the_oldest_journals_make_room_and_other_files_stay() {
    let folder = tempfile::tempdir().unwrap();
    let others = [
        "ff_horror.2026-01-01.log",
        "best night.jsonl",
        "journal_notes.txt",
        "journal_best_night.jsonl",
        "journal_outbreak_2020-01-01T00-00-00Z - Copy.jsonl",
        "journal_KEEP_outbreak_2020-01-01T00-00-00Z.jsonl",
    ];
    for name in others {
        fs::write(folder.path().join(name), "").unwrap();
    }
    for number in 0..FILES_KEPT + 2 {
        write_one(folder.path(), &format!("m{number:02}"));
    }
    let kept = journals_in(folder.path());
    assert_eq!(kept.len(), FILES_KEPT);
    assert!(
        kept[0].to_string_lossy().contains("journal_m02_"),
        "{kept:?}"
    );
    assert!(others.iter().all(|name| folder.path().join(name).exists()));
}

#[test]
fn what_was_told_reaches_the_disk_though_the_journal_is_never_ended() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Server::new(folder.path());
    server.tell(json!({ "start": ["m", "VR"] }));
    server.tell(
        json!({ "time": 7, "players": [[3, "76561198", [1, 2, 3], ["Kerry", "Alpha", "WEST"]]] }),
    );
    let is_there =
        || String::from_utf8_lossy(&crate::journal_in(folder.path())).contains("[[3,1,2]]");
    assert!(eventually(is_there));
}

#[test]
fn a_folder_that_cannot_be_written_to_gives_one_warning_and_is_not_tried_again() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join("file"), "").unwrap();
    let mut server = Server::new(&root.path().join("file/logs"));
    let mut reply = server.tell(json!({ "start": ["m", "VR"] }));
    assert!(eventually(|| {
        if reply["ok"] == true {
            reply = server.tell(json!({}));
        }
        reply["ok"] == false
    }));
    let [warning] = &reply["warnings"].as_array().unwrap()[..] else {
        panic!("{reply}");
    };
    assert_eq!(warning["path"], "journal");
    assert_eq!(
        server.tell(json!({ "start": ["m", "VR"] })),
        json!({ "ok": false })
    );
}

#[test]
fn a_client_cannot_write_to_the_journal() {
    let folder = tempfile::tempdir().unwrap();
    let request = json!({ "client": 3, "body": { "start": ["m", "VR"] } });
    assert_eq!(
        Server::new(folder.path()).send("journal.write", request)["reason"],
        "refused"
    );
    assert!(journals_in(folder.path()).is_empty());
}
