use crate::{Play, timeline};

#[test]
fn a_failed_expectation_names_its_line_and_the_run_goes_on() {
    let outcome = Play::new()
        .script("\n[false, 'first'] call rehearsal_fnc_expect;\ndiag_log text 'after';")
        .outcome();
    assert!(!outcome.passed());
    assert_eq!(
        outcome.failed_expectations[0].to_string(),
        "test/rehearsal.sqf:2: first"
    );
    assert_eq!(outcome.log().collect::<Vec<_>>(), ["after"]);
}

#[test]
fn on_takes_no_time_unless_its_code_sleeps() {
    Play::new().passes(
        "private _began = time; private _list = [1];
        {[0, {_this pushBack 2; _this}, _list] call on isEqualTo [1, 2] && _list isEqualTo [1] && time == _began} call expect;
        {[0, {sleep 2; 'late'}] call on == 'late' && time - _began >= 2} call expect;",
    );
}

#[test]
fn a_wrong_player_or_ground_is_an_error() {
    assert!(Play::new().error("[5, {}] call on").contains("player 5"));
    assert!(
        Play::new()
            .error("['lava', [0, 0], 1] call rehearsal_fnc_ground")
            .contains("lava")
    );
}

#[test]
fn the_time_limit_fails_a_run_only_when_it_was_not_asked_for() {
    let play = || Play::new().with(|options| options.players = Some(1));
    let error = play().error("sleep 1e6");
    assert!(
        error.contains("did not end") && error.contains("--seconds"),
        "{error}"
    );
    let cut_short = play()
        .with(|options| options.seconds = Some(3.0))
        .script("sleep 1e6")
        .outcome();
    assert!(cut_short.passed());
    assert_eq!(cut_short.seconds, 3.0);
    assert_eq!(
        play()
            .with(|options| options.seconds = Some(7.0))
            .outcome()
            .seconds,
        7.0
    );
}

#[test]
fn an_error_in_every_frame_is_reported_once() {
    let error = Play::new().error("[{nobody + 1}] call CBA_fnc_addPerFrameHandler; sleep 5");
    assert!(error.contains("nobody"), "{error}");
}

#[test]
fn the_same_seed_gives_the_same_run() {
    let play = |seed| {
        let init = "diag_log [random 1, getPos ('B_supplyCrate_F' createVehicle [0, 0, 0])]";
        timeline(
            &Play::new()
                .with(|options| options.seed = seed)
                .file("init.sqf", init)
                .script("")
                .outcome(),
        )
    };
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}
