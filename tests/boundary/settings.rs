use ff_horror::{Warnings, settings::*};
use serde_json::{Value as Json, json};

ff_horror::settings! {
    pub struct Sample for Heading { name: "sample", title: "Sample", prefix: "my_" };

    /// A number.
    radius: f64 = "searchRadius", "Radius", Number::new(500.0, 1.0, 1000.0, "m");
    /// A choice.
    is_strict: bool = "mode", "Mode", Choice(&[("loose", false), ("strict", true)]);
    /// Classes.
    masks: Vec<String> = "masks", "Masks", Names(&["G_Mask"]);
    /// Sides.
    sides: Vec<Side> = "sides", "Sides", Sides(&[Side::West]);
}

fn read(layers: &[Json]) -> (Sample, Vec<String>) {
    let mut warnings = Warnings::default();
    (Sample::read(layers, &mut warnings), warnings.take_lines())
}

#[test]
fn what_users_type_works_like_the_clean_form() {
    let clean = read(&[
        json!({ "searchRadius": 9, "mode": "strict", "masks": ["a", "b"], "sides": ["EAST"] }),
    ]);
    let typed = read(&[json!([
        ["SEARCHRADIUS", 9],
        ["Mode", "Strict"],
        ["masks", "A, b\r\n"],
        ["sides", "opfor"]
    ])]);
    assert_eq!(typed, clean);
    let expected = Sample {
        radius: 9.0,
        is_strict: true,
        masks: vec!["a".into(), "b".into()],
        sides: vec![Side::East],
    };
    assert_eq!(clean, (expected, vec![]));
}

#[test]
fn a_wrong_value_leaves_the_layer_below() {
    let (settings, warnings) = read(&[
        json!({ "searchRadius": 9 }),
        json!({ "searchRadius": -1, "mode": "strict" }),
    ]);
    assert_eq!((settings.radius, settings.is_strict), (9.0, true));
    assert_eq!(
        warnings,
        ["my_config.searchRadius: expected a number from 1 to 1000, got -1"]
    );
}

#[test]
fn an_unknown_key_is_told_the_nearest() {
    let (settings, warnings) = read(&[json!({ "serchRadius": 9 })]);
    assert_eq!(settings, Sample::default());
    assert_eq!(
        warnings,
        [r#"my_config: unknown key "serchRadius"; the nearest known key is "searchRadius""#]
    );
}
