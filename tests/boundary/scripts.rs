use ff_rehearse::content;

use crate::common::Scene;

#[test]
fn every_shipped_script_compiles() {
    let failures = ff_stage::check_scripts(&content::addons(content::addon_files())).unwrap();
    let reports: Vec<_> = failures.iter().map(ToString::to_string).collect();
    assert!(failures.is_empty(), "{}", reports.join("\n"));
}

#[test]
fn a_broken_line_of_shipped_sqf_is_reported_with_its_place() {
    const FILE: &str = "main/functions/bridge/fn_probeLibrary.sqf";
    for (broken, told) in [
        ("diag_logg 1;", "diag_logg"),
        ("private _length = count 5;", "count: got SCALAR 5"),
        (
            "private _copy = _neverSet;",
            "undefined variable `_neverSet`",
        ),
    ] {
        let mut files = content::addon_files();
        let script = files.get_mut(FILE).unwrap();
        let line = script.iter().filter(|byte| **byte == b'\n').count() + 1;
        script.extend(broken.bytes());
        let mut rehearsal = Scene::new("bridge/idle").rehearsal;
        rehearsal.addons = content::addons(files);

        let error = &rehearsal.play(|_| {}).unwrap().errors[0];
        assert_eq!(
            (error.file.as_str(), error.line),
            (&*format!("addons/{FILE}"), line)
        );
        assert!(error.message.contains(told), "{}", error.message);
    }
}
