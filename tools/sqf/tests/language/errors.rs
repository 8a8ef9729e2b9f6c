use ff_sqf::{ErrorKind, Standalone, Value, compile};

use crate::table::host_with;

const RUN: &str = r#"call compile preprocessFileLineNumbers "a.sqf""#;

#[test]
fn name_the_file_and_line() {
    let cases = [
        ("1;\n\n1 + [];", "a.sqf:3"),
        ("\u{feff}1;\r\n/* one\r\ntwo */\r\n_absent;\r\n", "a.sqf:4"),
        ("#define A 1 + \\\n 2\nA;\nabsent 1;", "a.sqf:4"),
        ("#define BAD(x) x + []\n\nBAD(1);", "a.sqf:3"),
        ("#define F(a,b) a + b\nF(1,\n2);\n1 + [];", "a.sqf:4"),
        ("#ifdef NO\n1;\n#else\n1 + [];\n#endif", "a.sqf:4"),
        ("#include \"inc\\good.hpp\"\n1 + [];", "a.sqf:2"),
        ("1;\n#include \"inc\\bad.hpp\"", "inc/bad.hpp:2"),
        ("_s = \"one\ntwo\";\n1 + [];", "a.sqf:3"),
        ("_f = {\n1 + []\n};\ncall _f;", "a.sqf:2"),
        ("1;\n[1, 2;\n", "a.sqf:2"),
        ("1;\n#include \"absent.hpp\"", "a.sqf:2"),
    ];
    for (text, place) in cases {
        for start in [
            RUN,
            r#"call compile preprocessFile "a.sqf""#,
            r#"call compileScript ["a.sqf"]"#,
        ] {
            let mut host = host_with(&[
                ("a.sqf", text),
                (r"inc\good.hpp", "1;\n2;\n3;"),
                (r"inc\bad.hpp", "1;\n1 + [];"),
            ]);
            let error = host.eval(start).unwrap_err();
            let location = error.location.as_ref().map(ToString::to_string);
            assert_eq!(location.as_deref(), Some(place), "{text}: {error}");
        }
    }
}

#[test]
fn show_the_line_and_the_callers() {
    let mut host = host_with(&[("a.sqf", "_f = {\n    count 5\n};\ncall _f;")]);
    let shown = host.eval(RUN).unwrap_err().render();
    for part in ["a.sqf:2:5", "count 5", "^^^^^", "from a.sqf:4"] {
        assert!(shown.contains(part), "{shown}");
    }
}

#[test]
fn have_a_kind() {
    use ErrorKind::{Other, Syntax, UndefinedVariable, UnknownCommand, UnknownForm, WrongOperands};
    let cases = [
        ("Teleport [1]", UnknownCommand("Teleport".into())),
        ("1 teleport [1]", UnknownCommand("teleport".into())),
        ("1 sqrt 4", UnknownForm("sqrt".into())),
        ("call {_Absent}", UndefinedVariable("_Absent".into())),
        ("absent + 1", UndefinedVariable("absent".into())),
        (
            "createHashMapObject [[['#create', {absent}]]]",
            UndefinedVariable("absent".into()),
        ),
        ("1 + []", WrongOperands),
        ("throw 'unknown command'", Other),
        ("(", Syntax),
    ];
    for (code, kind) in cases {
        assert_eq!(
            Standalone::new().eval(code).unwrap_err().kind,
            kind,
            "{code}"
        );
    }
}

#[test]
fn unknown_commands_are_listed_without_running() {
    let code = compile(&Standalone::new(), "a", "if false then {\n[] pushBak 1}").unwrap();
    let [error] = &code.unknown_commands()[..] else {
        panic!("one command is unknown");
    };
    assert_eq!(error.kind, ErrorKind::UnknownCommand("pushBak".into()));
    assert_eq!(
        error.to_string(),
        "a:2: unknown command `pushBak`; did you mean `pushBack`?"
    );
}

#[test]
fn some_are_reported_and_the_script_goes_on() {
    let mut host = Standalone::new();
    let value = host.eval("['x'] params [['_a', 3, [0]]]; assert false; _a + 1 / 0");
    assert_eq!(value.unwrap(), Value::from(3));
    assert_eq!(host.errors.len(), 3);
}

#[test]
fn code_in_a_config_keeps_its_kind() {
    let read = ff_sqf::ConfigTree::new("").merge_text("c", "w = __EVAL(safeZoneW / 2);");
    assert_eq!(
        read.unwrap_err().kind,
        ErrorKind::UndefinedVariable("safeZoneW".into())
    );
}
