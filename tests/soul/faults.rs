use ff_stage::Extension;

use crate::common::Scene;

const PANIC: (&str, i32) = (r#"{"reason":"panic","error":"a panic"}"#, 9);
const SILENCE: (&str, i32) = ("", 0);

/// Runs every command, and replaces the answer to some of those whose name or request holds `part`.
struct Faulty {
    library: Box<dyn Extension>,
    part: &'static str,
    calls: u32,
    fails: fn(u32) -> bool,
    answer: (&'static str, i32),
}

impl Extension for Faulty {
    fn call(&mut self, function: &str, args: &[String]) -> (String, i32) {
        let reply = self.library.call(function, args);
        let is_counted = function.contains(self.part) || args.concat().contains(self.part);
        self.calls += u32::from(is_counted);
        if is_counted && (self.fails)(self.calls) {
            return (self.answer.0.into(), self.answer.1);
        }
        reply
    }
}

fn faulty(
    name: &str,
    part: &'static str,
    fails: fn(u32) -> bool,
    answer: (&'static str, i32),
) -> Scene {
    Scene::new(name).tamper(move |_, library| {
        Some(Box::new(Faulty {
            library,
            part,
            calls: 0,
            fails,
            answer,
        }))
    })
}

fn let_go_after(seconds: u32, fails: fn(u32) -> bool, answer: (&'static str, i32)) {
    faulty("soul/dead_library", "soul.step", fails, answer)
        .file("init.sqf", format!("test_seconds = {seconds};"))
        .three_ways();
}

#[test]
fn the_watchdog_lets_go_after_15_seconds_without_an_answer() {
    let_go_after(14, |_| true, SILENCE);
    let_go_after(15, |call| call > 3, PANIC);
}

#[test]
fn a_lost_session_goes_to_recovery_however_often_it_is_lost() {
    let_go_after(1, |call| call == 4, PANIC);
    let_go_after(1, |call| call > 3 && call % 2 == 0, PANIC);
}

#[test]
fn lost_answers_of_the_ledger_cost_no_second_shield() {
    for answer in [PANIC, SILENCE] {
        faulty(
            "soul/flaky_ledger",
            r#""body":{"shield"#,
            |call| [1, 3, 5].contains(&call),
            answer,
        )
        .three_ways();
    }
}

#[test]
fn a_shield_that_the_ledger_cannot_book_is_given_back_and_can_be_used_again() {
    // The second call is the helper's confirmation, which is tried twice a second for 10 s.
    faulty(
        "soul/flaky_ledger",
        "shieldConfirmed",
        |call| (2..=22).contains(&call),
        SILENCE,
    )
    .file("initServer.sqf", "test_pause = 13;")
    .three_ways();
}

#[test]
fn a_callback_with_a_script_error_is_skipped() {
    let outcome = Scene::new("soul/broken_callback")
        .rehearsal
        .play(|_| {})
        .unwrap();
    let files: Vec<_> = outcome.errors.iter().map(|error| &error.file).collect();
    assert!(
        matches!(files[..], [file] if file.ends_with("rehearsal.sqf")),
        "{files:?}"
    );
    assert!(outcome.failed_expectations.is_empty());
    assert!(
        outcome
            .log()
            .any(|line| line.contains("resolveSpawn failed"))
    );
    assert!(outcome.log().any(|line| line.contains("soul: done")));
}
