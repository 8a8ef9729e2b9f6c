use crate::Play;

const CONFIG: &str = r#"
class CfgFunctions { class T { class all { class run { file = "x\test\m\run.sqf"; }; }; }; };
class CfgVehicles {
    class Logic;
    class Module_F: Logic { class AttributesBase { class Edit; class Checkbox; }; };
    class Late: Module_F { function = "T_fnc_run"; functionPriority = 2; };
    class Gated: Module_F { function = "T_fnc_run"; isGlobal = 1; isTriggerActivated = 1; };
    class Zone: Module_F {
        function = "T_fnc_run";
        functionPriority = 1;
        isGlobal = 1;
        canSetArea = 1;
        class Attributes: AttributesBase {
            class Strength: Edit { property = "Zone_Strength"; typeName = "NUMBER"; defaultValue = "2 + 3"; };
            class IsOn: Checkbox { property = "Zone_IsOn"; defaultValue = "false"; };
            class Hidden: Edit { property = "Zone_Hidden"; expression = "_this setVariable ['%s', _value]"; defaultValue = "'a'"; };
        };
    };
};"#;

const RUN: &str = r#"
params ["_logic", "_units", "_isActive"];
ran = (missionNamespace getVariable ["ran", []]) + [typeOf _logic];
if (typeOf _logic == "Zone") then {
    seen = [_units, _isActive] + (["Strength", "IsOn", "Hidden", "objectArea"] apply {_logic getVariable [_x, "none"]});
};"#;

const SQM: &str = r#"class Mission {
    class Entities {
        class Item0 { dataType="Logic"; id=0; type="Late"; };
        class Item1 { dataType="Logic"; id=1; type="Zone"; areaSize[]={40,-1,20}; areaIsRectangle=1;
            class CustomAttributes { class Attribute0 {
                property="Zone_IsOn"; expression="_this setVariable ['IsOn',_value,true];";
                class Value { class data { class type { type[]={"BOOL"}; }; value=1; }; };
            }; nAttributes=1; };
        };
        class Item2 { dataType="Object"; id=2; type="B_supplyCrate_F"; class Attributes { name="crate"; }; };
        class Item3 { dataType="Logic"; id=3; type="Gated"; };
        class Item4 { dataType="Trigger"; id=4; type="EmptyDetector"; class Attributes { condition="!isNil 'go'"; }; };
    };
    class Connections { class Links {
        class Item0 { item0=2; item1=1; class CustomData { type="Sync"; }; };
        class Item1 { item0=3; item1=4; class CustomData { type="Sync"; }; };
    }; };
};"#;

fn play() -> Play {
    Play::new()
        .addon("m", &[("config.cpp", CONFIG), ("run.sqf", RUN)])
        .file("mission.sqm", SQM)
}

#[test]
fn modules_run_by_priority_with_their_attributes_area_and_links() {
    play().passes(
        r#"
        sleep 0.5;
        {ran isEqualTo ["Zone", "Late"] && seen isEqualTo [[crate], true, 5, true, "a", [40, 20, 0, true, -1]]} call expect;
        late = [] call rehearsal_fnc_join;
        {
            {[_x, {[ran, seen]}] call on isEqualTo [["Zone"], [[crate], true, 5, true, "none", [40, 20, 0, true, -1]]]} call expect;
        } forEach [0, late];
        "#,
    );
}

#[test]
fn a_triggered_module_waits_and_misses_late_joiners() {
    play().passes(
        r#"
        sleep 1;
        {!("Gated" in ran)} call expect;
        go = true;
        sleep 1;
        {"Gated" in ran && "Gated" in ([0, {ran}] call on)} call expect;
        late = [] call rehearsal_fnc_join;
        {[late, {ran}] call on isEqualTo ["Zone"]} call expect;
        "#,
    );
}

#[test]
fn modules_have_run_before_the_init_scripts_on_every_machine() {
    play()
        .file("initServer.sqf", "before = +ran")
        .file("initPlayerLocal.sqf", "before = [+ran, seen select 2]")
        .passes(
            r#"{before isEqualTo ["Zone", "Late"] && [0, {before}] call on isEqualTo [["Zone"], 5]} call expect;"#,
        );
}
