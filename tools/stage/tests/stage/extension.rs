use ff_stage::{Extension, MachineInfo, Outcome};

use crate::{Play, assert_passed};

/// Answers with its arguments; the code counts its calls.
struct Echo(i32);

impl Extension for Echo {
    fn call(&mut self, function: &str, args: &[String]) -> (String, i32) {
        self.0 += 1;
        let text = if function == "long" {
            "x".repeat(20_000)
        } else {
            args.join("|")
        };
        (text, self.0)
    }
}

fn play(rehearsal: &str) -> Outcome {
    let play = Play::new().script(rehearsal);
    let load = |machine: &MachineInfo, name: &str| {
        (name == "echo" && machine.player != Some(1))
            .then(|| Box::new(Echo(0)) as Box<dyn Extension>)
    };
    assert_passed(ff_stage::run(&play.options, &[], &play.mission(), load, |_| {}).unwrap())
}

#[test]
fn arguments_are_stringified_and_replies_cut_to_the_buffer() {
    let outcome = play(
        r#"{'echo' callExtension ['a', [11580.3418, 1234567, 'say "hi"', [true, 'x']]] isEqualTo
            ['11580.3|1.23457e+006|"say ""hi"""|[true,"x"]', 1, 0]} call expect;
        {count ('echo' callExtension ['long', []] select 0) == 10239} call expect;"#,
    );
    assert_eq!(outcome.counters[0].1.extension_calls, 2);
    assert_eq!(outcome.counters[1].1.extension_calls, 0);
}

#[test]
fn each_machine_has_its_own_and_a_load_starts_afresh() {
    play(
        "private _call = {'echo' callExtension ['a', [1]]};
        call _call;
        {call _call select 1 == 2 && [0, _call] call on select 1 == 1} call expect;
        {[1, _call] call on isEqualTo ['', 0, 0]} call expect;
        addMissionEventHandler ['Loaded', {loaded = 'echo' callExtension ['a', []] select 1}];
        [] call rehearsal_fnc_saveLoad;
        {loaded == 1} call expect;",
    );
}
