use ff_sqf::{ConfigTree, ErrorKind, Standalone, Value, limits};

use crate::table::{assert_fails, check, check_with, host_with};

#[test]
fn endless_code_is_stopped() {
    let host = || {
        let mut host = Standalone::new();
        host.eval("big = 'x'; for '_i' from 1 to 20 do {big = big + big}")
            .unwrap();
        host.runtime.set_step_budget(300_000);
        host
    };
    let table = r##"
        for "_i" from 0 to 1 step 0 do {} =!> is a loop endless?
        for [{}, {true}, {}] do {} =!> is a loop endless?
        while {true} do {while {true} do {}} =!> is a loop endless?
        _a = [1]; {_a pushBack 1} forEach _a =!> is a loop endless?
        while {true} do {big == big} =!> is a loop endless?
        while {true} do {big isEqualTo big} =!> is a loop endless?
        while {true} do {isNil big} =!> is a loop endless?
        while {true} do {big regexMatch "y"} =!> is a loop endless?
        _a = []; _a resize [1000, big]; _a sort true =!> this one command takes more than
        f = {call f}; call f =!> is the recursion endless?
        c = [["#create", {createHashMapObject [c]}]]; createHashMapObject [c] =!> is the recursion endless?
    "##;
    check_with(host, table);
}

#[test]
fn values_have_a_size() {
    check(
        r#"
        [] resize 1e7 =!> at most 9999999 elements
        [] set [1e30, 1] =!> at most 9999999 elements
        _s = "x"; while {true} do {_s = _s + _s} =!> at most 10000000 bytes
        _a = []; for "_i" from 1 to 50000 do {_a = [_a]}; str _a =!> nested more than 200 deep
        _s = "x"; for "_i" from 1 to 20 do {_s = _s + _s}; count (parseSimpleArray str [_s] # 0) ==> 1.04858e+006
        "#,
    );
}

#[test]
fn source_has_a_depth() {
    for (open, close) in [
        ("(", ")"),
        ("[", "]"),
        ("{", "}"),
        ("call {", "}"),
        ("abs ", ""),
    ] {
        let nested = |depth| format!("{}1{}", open.repeat(depth), close.repeat(depth));
        assert!(Standalone::new().eval(&nested(100)).is_ok(), "{open}");
        assert_fails(Standalone::new().eval(&nested(50_000)), "nested more than");
    }
    for text in [
        "class A {".repeat(50_000),
        format!("a[] = {}", "{".repeat(50_000)),
    ] {
        assert_fails(
            ConfigTree::new("").merge_text("c", text),
            "nested more than",
        );
    }
}

#[test]
fn long_flat_source_is_fine() {
    let sum = format!("0{}", "+1".repeat(50_000));
    assert_eq!(Standalone::new().eval(&sum).unwrap(), Value::from(50_000));
    let word = format!("_{} = 0.{}; 1", "a".repeat(500_000), "1".repeat(500_000));
    assert_eq!(Standalone::new().eval(&word).unwrap(), Value::from(1));
}

#[test]
fn preprocessing_has_limits() {
    let doubling = (0..40).map(|n| format!("#define M{n} M{0} M{0}\n", n + 1));
    let cases = [
        (
            doubling.collect::<String>() + "M0",
            "macros expand more than",
        ),
        (
            format!("#define F(a) a\n{}{}", "F(".repeat(500), ")".repeat(500)),
            "nested more than",
        ),
        (
            format!("#define F({}a)", "a,".repeat(100)),
            "at most 100 parameters",
        ),
        (
            " ".repeat(limits::STRING_SIZE + 1),
            "at most 10000000 bytes",
        ),
    ];
    for (text, cause) in cases {
        assert_fails(host_with(&[("a", &text)]).files.preprocess("a"), cause);
    }
}

#[test]
fn a_config_cannot_run_for_ever() {
    let costly = "__EXEC(_s = 'x'; for '_i' from 1 to 23 do {_s = _s + _s})\n";
    let read = ConfigTree::new("").merge_text("c", costly.repeat(1000));
    assert_fails(read, "reading the config takes more than");
}

fn spawned(text: &str) -> Standalone {
    let mut host = Standalone::new();
    host.eval(&format!("0 spawn {{{text}}}")).unwrap();
    host.frame(1.0);
    host
}

#[test]
fn a_scheduled_loop_must_rest() {
    let errors = |text| {
        let mut host = spawned(text);
        for script in host.runtime.scripts() {
            script.hurry(&mut host);
        }
        host.errors
    };
    let endless = errors("\nwhile {true} do {[] resize 1000}");
    assert_eq!(endless[0].kind, ErrorKind::Runaway);
    assert_eq!(endless[0].location.as_ref().unwrap().line, 2);
    assert_eq!(errors("for '_i' from 1 to 100000 do {}"), []);
    assert_eq!(errors("while {true} do {[] resize 1e5; sleep 1}"), []);
}

#[test]
fn scheduled_scripts_share_a_frame() {
    let mut host = spawned("for '_i' from 1 to 900 do {0 spawn {while {true} do {[] resize 1e5}}}");
    host.frame(1.0);
    assert!(host.errors[0].message.contains("in one frame"));
}

#[test]
fn memory_has_a_limit() {
    let mut host = spawned(
        "_s = 'x'; for '_i' from 1 to 20 do {_s = _s + _s}; _all = []; while {true} do {_all pushBack (_s + 'y'); sleep 0}",
    );
    host.runtime.set_memory_limit(200 << 20);
    (0..1000).for_each(|_| host.frame(1.0));
    assert!(host.errors[0].message.contains("more than 200 MiB"));
}

#[test]
fn a_pattern_cannot_rescan_for_ever() {
    let search = "_s = 'a'; for '_i' from 1 to 20 do {_s = _s + _s}; _s regexFind ['a.*z|a']";
    assert_fails(Standalone::new().eval(search), "the search takes more than");
}
