use crate::common::Scene;

/// A module's class less its prefix, further lines of its item, and what was typed into its attributes.
type Module<'a> = (&'a str, &'a str, &'a [(&'a str, &'a str)]);

/// A `mission.sqm` with these modules at [2000, 1000].
fn placed(modules: &[Module]) -> String {
    let items = modules
        .iter()
        .enumerate()
        .map(|(id, (class, lines, typed))| {
            let attributes = typed.iter().enumerate().map(|(index, (name, value))| {
                format!(
                    r#"class Attribute{index} {{
                    property="FF_Module_{class}_{name}";
                    expression="_this setVariable ['{name}',_value,true];";
                    class Value {{ class data {{ singleType="STRING"; value="{value}"; }}; }};
                }};"#
                )
            });
            format!(
                r#"class Item{id} {{
                dataType="Logic"; id={id}; type="FF_Module_{class}"; {lines}
                class PositionInfo {{ position[]={{2000,10,1000}}; }};
                class CustomAttributes {{ {} }};
            }};"#,
                attributes.collect::<String>()
            )
        });
    let items: String = items.collect();
    format!("class Mission {{ class Entities {{ {items} }}; }};")
}

#[test]
fn saved_missions_keep_their_names() {
    let tutorial = "tests/missions/tutorial/mission/mission.sqm";
    Scene::new("eden/names")
        .copy("tutorial.sqm", tutorial)
        .play();
}

#[test]
fn areas_have_their_shape_and_follow_objects_and_triggers() {
    Scene::new("eden/areas").three_ways();
}

#[test]
fn a_zone_takes_its_agent_duration_and_drift_as_typed() {
    let typed: [&[(&str, &str)]; 4] = [
        &[],
        &[("agent", " Nerve"), ("duration", "90"), ("drift", "Wind")],
        &[("agent", "tear"), ("duration", "0"), ("drift", "[2, -1.5]")],
        &[("agent", "taer"), ("duration", "long"), ("drift", "north")],
    ];
    let mission = placed(&typed.map(|typed| ("GasZone", "", typed)));
    Scene::new("eden/clouds")
        .file("mission.sqm", mission)
        .file("description.ext", "")
        .relayed(150)
        .play();
}

#[test]
fn stations_and_altars_serve_late_joiners() {
    Scene::new("eden/places").three_ways();
    Scene::new("eden/places").without_ace().play();
}

#[test]
fn attributes_become_settings_under_the_missions_own() {
    Scene::new("eden/settings").three_ways();
}

#[test]
fn an_untouched_module_starts_its_system_and_keeps_cba_settings() {
    let classes = ["GasZone", "SafeArea", "FogLayer", "SoulAltar", "Director"];
    let settings = "force FF_cbrn_fogTransition = 33;
        force FFATM_volume = 1.5;
        force FFATM_debugEnabled = true;";
    Scene::new("eden/defaults")
        .file(
            "mission.sqm",
            placed(&classes.map(|class| (class, "", &[][..]))),
        )
        .file("cba_settings.sqf", settings)
        .three_ways();
}

#[test]
fn each_mistake_gets_one_warning_and_loose_typing_none() {
    let zone = [("strength", "lots"), ("innerRadius", " 20 ")];
    let fog = [
        ("fogDangerStart", "0,25"),
        ("fogDangerFull", "80"),
        ("fogTopASL", "1,000"),
    ];
    let director = [
        ("playerSides", "[BLUFOR, Resistance]"),
        ("enemySides", "east, zombies"),
        ("combatTracks", "NoSuchTrack leadtrack06_f"),
        ("debugEnabled", "off"),
        ("scanRadius", "50"),
    ];
    let mission = placed(&[
        ("GasZone", "areaSize[]={10,-1,40};", &zone),
        ("SafeArea", "areaSize[]={0,-1,5};", &[]),
        ("FogLayer", "", &fog),
        ("Station", "", &[("services", "coffee")]),
        ("SoulAltar", "", &[]),
        ("Director", "", &director),
        ("Director", "", &[("scanRadius", "60")]),
    ]);
    Scene::new("eden/mistakes")
        .file("mission.sqm", mission)
        .file("description.ext", "")
        .file("cba_settings.sqf", "force FFATM_debugEnabled = true;")
        .three_ways();
}

#[test]
fn the_night_module_supplies_the_players_and_names_each_mistake_once() {
    let choices = [("lives", "2.8"), ("pacing", "auto")];
    let mission = placed(&[
        ("Night", "", &choices),
        ("Night", "", &choices),
        ("SoulAltar", "", &[]),
    ]);
    let own_kit =
        r#"[createVehicle ["B_supplyCrate_F", [9, 9, 0]], "kit"] call FF_cbrn_fnc_cbrnAddStation;"#;
    for script in [
        "test_hasOwnKit = false;".into(),
        format!("test_hasOwnKit = true; {own_kit}"),
    ] {
        Scene::new("eden/night")
            .file("mission.sqm", &*mission)
            .file("description.ext", "")
            .file("initServer.sqf", script)
            .blocked(ff_rehearse::Blocked::Clients)
            .play();
    }
}

#[test]
fn the_tutorial_gives_gear_and_a_way_back_with_no_script() {
    let scene = Scene::new("tutorial/first_night").options(|options| options.no_dlc = true);
    scene.clone().blocked(ff_rehearse::Blocked::Clients).play();
    scene
        .without_ace()
        .options(|options| options.hosted = true)
        .play();
}
