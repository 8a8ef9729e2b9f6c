use ff_horror::{Table, VERSION, boundary::Log};
use serde_json::{Value as Json, json};

use crate::{
    common::built_library,
    toy::{extension, extension_with, opening, send, send_text},
};

#[test]
fn a_panic_resets_only_its_own_session() {
    let library = &mut *extension();
    for client in [None, Some(3), Some(4)] {
        send(library, "add", opening(client, json!(5)));
    }
    send(library, "serverAdd", opening(None, json!(7)));

    let reply = send(library, "panic", json!({ "client": 3, "body": 0 }));
    assert_eq!(reply["reason"], "panic");
    assert!(reply["error"].as_str().unwrap().contains("on purpose"));

    let add = |client: Option<u32>| json!({ "client": client, "body": 1 });
    assert_eq!(
        send(library, "add", add(Some(3)))["reason"],
        "unknownSession"
    );
    assert_eq!(send(library, "add", add(Some(4)))["ok"], 6.0);
    assert_eq!(send(library, "add", add(None))["ok"], 6.0);
    assert_eq!(send(library, "serverAdd", add(None))["ok"], 8.0);
}

/// Through the C ABI.
#[test]
fn every_command_survives_bad_input() {
    let library = &mut *built_library().load().unwrap();
    let deep = "[".repeat(20_000);
    let bodies = [
        "0", "-1", "3e38", "1e39", "1e999", "NaN", "null", "\"\"", "[]", "{}", "[1,", &deep,
    ];
    let mut texts = vec![String::new(), "{".into(), "{}".into(), "\u{feff}".into()];
    for body in bodies {
        texts.push(body.into());
        texts.push(format!(r#"{{"open":{{"seed":1}},"body":{body}}}"#));
        texts.push(format!(
            r#"{{"open":{{"seed":1,"mirror":{body}}},"body":{{}}}}"#
        ));
        texts.push(format!(
            r#"{{"open":{{"seed":1}},"settings":[{body}],"body":{{}}}}"#
        ));
    }
    for command in ff_horror::commands(Table::new(Log::default())).names() {
        for text in &texts {
            let (reply, code) = send_text(library, command, text);
            let reply: Json = serde_json::from_str(&reply).unwrap();
            assert!(matches!(code, 0 | 9), "{command} gave code {code}");
            assert_ne!(reply["reason"], "panic", "{command}: {text:.80}");
        }
        assert_eq!(library.call(command, &[]).1, 20);
        assert_eq!(library.call(command, &["unquoted".into()]).1, 30);
    }
    assert_eq!(library.call("version", &[]), (VERSION.into(), 0));
    assert_eq!(send(library, "reset", json!({ "body": true }))["ok"], true);
}

#[test]
fn numbers_past_32_bits_are_refused_and_never_written() {
    let library = &mut *extension();
    for number in ["1e39", "-4E+38", &"9".repeat(40)] {
        let text = format!(r#"{{"open":{{"seed":1}},"body":{number}}}"#);
        assert!(
            send_text(library, "add", &text).0.contains("not finite"),
            "{number}"
        );
    }
    let text = json!("\\\" 1e99");
    assert_eq!(
        send(library, "echo", opening(None, text.clone()))["ok"],
        text
    );
    send(library, "add", opening(None, json!(3e38)));
    let total = send(library, "add", json!({ "body": 3e38 }))["ok"]
        .as_f64()
        .unwrap();
    assert_eq!(total as f32, f32::MAX);
}

#[test]
fn a_whole_number_may_be_written_with_a_point_or_an_exponent() {
    let library = &mut *extension();
    let text = r#"{"client":3.0,"open":{"seed":1e+006},"body":[5.000,-2.0,1.50,"5.0"]}"#;
    assert_eq!(
        send_text(library, "echo", text).0,
        r#"{"ok":[5,-2,1.5,"5.0"]}"#
    );
}

#[test]
fn each_limit_is_named() {
    let library = &mut *extension();
    let error = |reply: Json| reply["error"].as_str().unwrap().to_owned();
    let huge = opening(None, json!("x".repeat(2 * 1024 * 1024)));
    assert!(error(send(library, "echo", huge)).contains("2 MiB"));
    let long = opening(None, json!("x".repeat(20_000)));
    assert!(error(send(library, "echo", long)).contains("limit of 8000"));

    for client in 3..259 {
        assert_eq!(
            send(library, "add", opening(Some(client), json!(1)))["ok"],
            1.0
        );
    }
    assert!(error(send(library, "add", opening(Some(259), json!(1)))).contains("256 players"));
    send(library, "drop", json!({ "body": 3 }));
    assert_eq!(
        send(library, "add", opening(Some(259), json!(1)))["ok"],
        1.0
    );
}

#[test]
fn a_client_drives_only_its_own_session() {
    let library = &mut *extension();
    for command in ["serverAdd", "reset", "drop"] {
        assert_eq!(
            send(library, command, opening(Some(3), json!(4)))["reason"],
            "refused"
        );
    }
    let (reply, _) = send_text(library, "add", r#"{"client":3,"client":4,"body":1}"#);
    assert!(reply.contains("duplicate field"));
}

#[test]
fn warnings_come_once_and_never_overfill_a_reply() {
    let library = &mut *extension();
    let lines: Vec<_> = (0..20)
        .map(|index| format!("{index}{}", "\"Я".repeat(400)))
        .collect();
    send(library, "add", opening(None, json!(0)));
    let mut received = 0;
    for _ in 0..30 {
        let (text, code) = send_text(library, "warn", &json!({ "body": lines }).to_string());
        assert!(code == 0 && text.len() < 10_240);
        let reply: Json = serde_json::from_str(&text).unwrap();
        received += reply["warnings"].as_array().map_or(0, Vec::len);
    }
    assert_eq!(received, 20);
}

#[test]
fn the_log_keeps_a_line_to_one_line_and_needs_no_folder() {
    let folder = tempfile::tempdir().unwrap();
    let request = opening(None, json!(["first\nsecond"]));
    send(
        &mut *extension_with(Log::new(folder.path())),
        "warn",
        request.clone(),
    );
    let file = std::fs::read_dir(folder.path())
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let text = std::fs::read_to_string(&file).unwrap();
    assert!(
        text.lines().count() == 1 && text.contains("first second"),
        "{text}"
    );

    let unwritable = &mut *extension_with(Log::new(file.join("below a file")));
    assert_eq!(
        send(unwritable, "warn", request)["warnings"],
        json!([{ "kind": "setup", "path": "", "text": "first second" }])
    );
}
