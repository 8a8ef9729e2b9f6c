//! Any input gives a result or an error that can be shown; none panics or hangs.

use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use ff_sqf::{ConfigTree, Error, Files, Pbo, Standalone};

use crate::{binarized, configs::outline, pbo};

/// Both outcomes must occur, or the inputs would not be reaching far.
fn survives(
    cases: u64,
    make: impl Fn(&mut Rng) -> Vec<u8>,
    mut run: impl FnMut(&[u8]) -> Result<(), Error>,
) {
    let mut accepted = 0;
    for seed in 0..cases {
        let input = make(&mut Rng::with_seed(seed));
        let attempt = AssertUnwindSafe(|| run(&input).map_err(|error| error.render()));
        match catch_unwind(attempt) {
            Ok(Ok(())) => accepted += 1,
            Ok(Err(shown)) => assert!(shown.starts_with("error: "), "seed {seed}: {shown}"),
            Err(_) => panic!("seed {seed}: {}", input.escape_ascii()),
        }
    }
    assert!(
        (cases / 100..cases).contains(&accepted),
        "{accepted} of {cases} accepted"
    );
}

fn mutated(rng: &mut Rng, original: &[u8]) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..rng.usize(1..4) {
        let [at, from] = [(); 2].map(|()| rng.usize(..bytes.len()));
        let end = bytes.len().min(from + rng.usize(1..12));
        match rng.u8(..5) {
            0 => bytes[at] = rng.u8(..),
            1 => bytes[at] = bytes[from],
            2 => drop(bytes.splice(at..at, bytes[from..end].to_vec())),
            3 => drop(bytes.drain(from.max(1)..end)),
            _ => bytes.truncate(at + 1),
        }
    }
    bytes
}

fn runner() -> impl FnMut(&[u8]) -> Result<(), Error> {
    let mut host = Standalone::new();
    host.runtime.set_step_budget(5000);
    move |text| {
        let code = ff_sqf::compile(&host, "a", text)?;
        let result = ff_sqf::Call::new(&code).try_run(&mut host);
        host.frame(1.0);
        host.runtime
            .scripts()
            .iter()
            .for_each(ff_sqf::Script::terminate);
        result.map(|value| drop(value.to_string()))
    }
}

fn merge(bytes: &[u8]) -> Result<(), Error> {
    let mut tree = ConfigTree::new("root");
    tree.merge_text("c", bytes)?;
    outline(&tree.into_root());
    Ok(())
}

fn pick<'a>(rng: &mut Rng, choices: &'a str) -> &'a str {
    rng.choice(choices.split('|').collect::<Vec<_>>()).unwrap()
}

fn operand(rng: &mut Rng, depth: u32) -> String {
    const SIMPLE: &str = "0|1|-1|2.5|1e30|-1e30|1e39|(sqrt -1)|true|false|nil|''|'_a'|'añ%1'|'(a)*'\
        |('ñ' select [1])|_a|_m|{}|{true}|{_x}|{_a resize 0; true}|{break}|configNull|scriptNull\
        |uiNamespace|(text 'a')|(if true)|(for '_i')|(switch 1)|(try {})|(while {true})";
    if depth == 0 || rng.u8(..5) > 1 {
        return pick(rng, SIMPLE).into();
    }
    let items: Vec<_> = (0..rng.u8(..4)).map(|_| operand(rng, depth - 1)).collect();
    format!("[{}]", items.join(","))
}

#[test]
fn every_command_takes_any_operands() {
    let names = Standalone::new().commands.names();
    let make = |rng: &mut Rng| {
        let left = if rng.bool() {
            operand(rng, 2)
        } else {
            String::new()
        };
        let (name, right) = (rng.choice(&names).unwrap(), operand(rng, 2));
        format!("_a = [1, [2]]; _m = [1] createHashMapFromArray [_a]; {left} {name} {right}").into()
    };
    survives(20_000, make, runner());
}

/// Jumps out of control structures that are inside one another.
fn structure(rng: &mut Rng, depth: u32) -> String {
    const JUMPS: &str = "1|true|false|break|continue|breakWith 1|continueWith true|throw 1|_v = 1\
        |breakOut 's'|breakTo 's'|breakOut ''|breakTo ''|scopeName 's'|privateAll|import '_v'|sleep 0|case 1";
    const FORMS: &str = "@; @|[1, @]|call {@}|if true exitWith {@}|if true then {@} else {@}\
        |{@} forEach [1, 2]|[1] apply {@}|for '_i' from 0 to 1 do {@}|for [{@}, {@}, {@}] do {@}\
        |while {@} do {@}|switch 1 do {@}|case 1: {@}|default {@}|try {@} catch {@}|isNil {@}\
        |true && {@}|0 spawn {@}|waitUntil {@}|with uiNamespace do {@}";
    if depth == 0 || rng.u8(..5) == 0 {
        return pick(rng, JUMPS).into();
    }
    let mut parts = pick(rng, FORMS).split('@');
    let first = parts.next().unwrap().to_owned();
    parts.fold(first, |text, part| text + &structure(rng, depth - 1) + part)
}

#[test]
fn control_structures_nest_in_any_way() {
    survives(5000, |rng| structure(rng, 4).into(), runner());
}

#[test]
fn damaged_sqf() {
    let text = "#line 3 \"b\"\nprivate _a = [1.5e1, $F, 'ñ''', \"x\"];\n{if (_x isEqualTo 1) then {-1} else {_a # 0}} forEach _a;";
    survives(3000, |rng| mutated(rng, text.as_bytes()), runner());
}

#[test]
fn damaged_macros() {
    let text = "#include \"b\"\r\n#define Q(a,b) #a a##b \\\n B /* ñ */\n#if B > 0\nQ((1,2),\"x\") // c\n#else\n#undef B\n#endif\n__LINE__";
    let run = |bytes: &[u8]| {
        let mut files = Files::new();
        files.add("a", "a", bytes);
        files.add("b", "b", "#define B 1");
        files.preprocess("a").map(drop)
    };
    survives(3000, |rng| mutated(rng, text.as_bytes()), run);
}

#[test]
fn damaged_text_configs() {
    let text = "enum {X, Y = 2};\nclass A {a[] = {1, {\"ñ\" \\n \"b\"}, X};};\nclass B: A {a[] += {0x1}; b = __EVAL(1 + 1); class C;};\ndelete A;";
    survives(2000, |rng| mutated(rng, text.as_bytes()), merge);
}

#[test]
fn damaged_binarized_configs() {
    survives(3000, |rng| mutated(rng, &binarized::sample()), merge);
}

#[test]
fn damaged_archives() {
    let run = |bytes: &[u8]| {
        let pbo = Pbo::from_bytes("a.pbo", bytes.to_vec())?;
        pbo.paths().try_for_each(|path| {
            assert!(!path.starts_with('\\') && path.split('\\').all(|part| part != ".."));
            pbo.read(path).map(drop)
        })
    };
    survives(3000, |rng| mutated(rng, &pbo::sample()), run);
}
