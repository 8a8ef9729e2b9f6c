//! What `ff-rehearse check` takes on a large mission, and on scripts that run away.

use std::time::Instant;

use anyhow::{Result, ensure};
use ff_rehearse::{
    Rehearsal,
    check::{self, Checked, Code},
};
use ff_stage::{Mission, Sources};

use super::{Group, Kind};
use crate::{
    Budget::{self, AtMost},
    Row,
    heap::Usage,
};

const SCRIPTS: usize = 2000;
/// Of ten lines each, for 100 lines a script.
const BLOCKS: usize = 10;
const RUNS: usize = 3;

const RUNAWAYS: [(&str, &str); 4] = [
    (
        "Scripts that double",
        "f = {[] spawn f; [] spawn f}; call f;",
    ),
    (
        "Remote calls that double",
        r#"f = {[] remoteExec ["f", 0]}; call f;"#,
    ),
    ("An endless loop", "while {true} do {_a = 1};"),
    (
        "An array that grows",
        "a = []; while {true} do {_b = []; _b resize 100000; a pushBack _b};",
    ),
];

pub const CHECK: Group = Group {
    name: "check",
    title: "Checking a mission",
    method: "A generated mission of 2,000 scripts and 200,000 lines, each a function that `CfgFunctions`\n\
        lists, and one of a tenth that size. Each time is the least of three. The rehearsal plays the\n\
        same mission for the same 15 s, with one player. Memory is the heap's peak.",
    kind: Kind::Timed,
    rows,
};

fn script(number: usize) -> String {
    let block = |part: usize| {
        format!(
            r#"// Step {part} of task {number}.
private _units{part} = allUnits select {{alive _x && {{side _x == east}}}};
if (count _units{part} > {part}) then {{
    TAG_state_{number}_{part} = createHashMapFromArray [["task", {number}], ["name", "task_{number}_{part}"]];
    {{_x setVariable ["TAG_task_{part}", time + {number}, true]}} forEach _units{part};
    player addAction ["Report {part}", {{[_this select 1] call TAG_fnc_task{part}}}, nil, 1, true, true, "", "alive _this"];
}} else {{
    [format ["Task %1 waits", {number}], "U_B_CombatUniform_mcam"] remoteExec ["TAG_fnc_task0", 2];
}};
[player] call FF_cbrn_fnc_cbrnGetProtection;
"#
        )
    };
    (0..BLOCKS).map(block).collect()
}

fn mission(scripts: usize) -> Mission {
    let classes: String = (0..scripts)
        .map(|number| format!("class task{number} {{}};\n"))
        .collect();
    let functions = (0..scripts).map(|number| {
        (
            format!("functions/tasks/fn_task{number}.sqf"),
            script(number),
        )
    });
    let top = [
        (
            "description.ext".to_owned(),
            format!("class CfgFunctions {{class TAG {{class tasks {{\n{classes}}};}};}};"),
        ),
        (
            "init.sqf".to_owned(),
            r#"FF_cbrn_config = [["filterMinutes", 5]]; FFATM_config = [];"#.to_owned(),
        ),
    ];
    Mission::new("large.VR", functions.chain(top))
}

fn check(mission: &Mission) -> Result<Checked> {
    check::check(Rehearsal::new(mission.clone()), false, &mut |_| ())
}

fn least_seconds(mut run: impl FnMut() -> Result<f64>) -> Result<f64> {
    (0..RUNS).try_fold(f64::INFINITY, |least, _| Ok(least.min(run()?)))
}

fn timed(run: impl FnOnce() -> Result<()>) -> Result<f64> {
    let start = Instant::now();
    run()?;
    Ok(start.elapsed().as_secs_f64())
}

fn seconds_to_check(mission: &Mission) -> Result<f64> {
    least_seconds(|| {
        timed(|| {
            let checked = check(mission)?;
            ensure!(
                checked.findings.all().is_empty(),
                "the mission is not clean:\n{checked}"
            );
            Ok(())
        })
    })
}

fn rows() -> Result<Vec<Row>> {
    let large = mission(SCRIPTS);
    let mut rehearsal = Rehearsal::new(large.clone());
    rehearsal.options.players = Some(1);
    rehearsal.options.seconds = Some(check::DEFAULT_SECONDS);
    let parsing = least_seconds(|| {
        let sources = Sources::open(&rehearsal.addons, &large)?;
        let mut scripts = sources
            .mission_paths()
            .into_iter()
            .filter(|path| path.ends_with(".sqf"));
        timed(|| scripts.try_for_each(|path| Ok(sources.compile_file(path).map(drop)?)))
    })?;
    let playing = least_seconds(|| timed(|| rehearsal.play(|_| ()).map(drop)))?;
    let (whole, tenth) = (
        seconds_to_check(&large)?,
        seconds_to_check(&mission(SCRIPTS / 10))?,
    );

    let mut rows = vec![
        Row::new("2,000 scripts", whole, " s", Budget::None),
        Row::new(
            "Against parsing them three times plus the rehearsal",
            whole / (3.0 * parsing + playing),
            "×",
            AtMost(1.0),
        )
        .detail(format!("parsing {parsing:.2} s, rehearsal {playing:.2} s")),
        Row::new("Ten times the size", whole / tenth, "×", AtMost(12.0))
            .detail(format!("200 scripts take {tenth:.2} s")),
    ];
    for (name, script) in RUNAWAYS {
        let mut usage = Usage::default();
        let seconds = timed(|| {
            let checked =
                usage.charge(|| check(&Mission::new("runaway.VR", [("init.sqf", script)])))?;
            let is_refused = !checked.has_passed()
                && checked
                    .findings
                    .all()
                    .iter()
                    .any(|it| it.code == Code::Runaway);
            ensure!(is_refused, "`{script}` was not refused:\n{checked}");
            Ok(())
        })?;
        rows.push(Row::new(
            format!("{name}: refused after"),
            seconds,
            " s",
            AtMost(5.0),
        ));
        rows.push(Row::new(
            format!("{name}: memory"),
            usage.peak as f64 / 1e6,
            " MB",
            AtMost(500.0),
        ));
    }
    Ok(rows)
}
