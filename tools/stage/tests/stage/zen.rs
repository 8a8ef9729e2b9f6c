use crate::Play;

const ASK: &str = r#"
    ask = {
        ["Title", [["SLIDER", "Size", [0, 10, 3, 0]], ["COMBO", "Kind", [["a", "b"], ["A", "B"], 0], true]], {got = _this}, {got = "no"}, 9] call zen_dialog_fnc_create
    };
"#;

#[test]
fn a_dialog_remembers_all_but_forced_rows() {
    Play::new().file("init.sqf", ASK).passes_as_host(
        r#"
        {!([0, []] call rehearsal_fnc_dialog)} call expect;
        call ask;
        [0, [8, "b"]] call rehearsal_fnc_dialog;
        {got isEqualTo [[8, "b"], 9]} call expect;
        call ask;
        {"dialog" call see isEqualTo ["Title", [["Size", 8], ["Kind", "a"]]]} call expect;
        {"choices" call see toArray false isEqualTo [["Kind", [["a", "A"], ["b", "B"]]]]} call expect;
        [0, createHashMapFromArray [["Kind", "b"]]] call rehearsal_fnc_dialog;
        {got isEqualTo [[8, "b"], 9]} call expect;
        call ask;
        [0, 1] call rehearsal_fnc_press;
        {got isEqualTo "no" && "dialog" call see isEqualTo []} call expect;
        "#,
    );
}

#[test]
fn a_value_that_nobody_could_enter_is_an_error() {
    let error = Play::new()
        .file("init.sqf", ASK)
        .error("[0, {call ask}] call on; [0, [11]] call rehearsal_fnc_dialog");
    assert!(error.contains("\"Size\" cannot hold 11"), "{error}");
}

#[test]
fn modules_and_context_actions_need_zeus_open() {
    Play::new()
        .file("description.ext", r#"class Extended_DisplayLoad_EventHandlers { class RscDisplayCurator { test = "loaded = _this select 0"; }; };"#)
        .passes_as_host(
            r#"
            ["zen_curatorDisplayLoaded", {announced = _this}] call CBA_fnc_addEventHandler;
            ["Mod", "Mark", {got = _this; ["At %1", 1] call zen_common_fnc_showMessage}] call zen_custom_modules_fnc_register;
            private _parent = [["top", "Top", "", {}] call zen_context_menu_fnc_createAction] call zen_context_menu_fnc_addAction;
            [["heal", "Heal", "", {got = _this # 5}, {_objects isNotEqualTo []}] call zen_context_menu_fnc_createAction, _parent] call zen_context_menu_fnc_addAction;
            {!([0, "Mark", [5, 6]] call rehearsal_fnc_module)} call expect;
            [0, true] call rehearsal_fnc_zeus;
            {!isNull loaded && loaded == findDisplay 312 && announced == loaded} call expect;
            [0, "Mark", [5, 6]] call rehearsal_fnc_module;
            {got isEqualTo [[5, 6, 10], objNull] && "At 1" in ("messages" call see)} call expect;
            {!([0, "heal", [5, 6]] call rehearsal_fnc_contextMenu) && {[0, "heal", p0] call rehearsal_fnc_contextMenu} && {got == p0}} call expect;
            [0, false] call rehearsal_fnc_zeus;
            {isNull loaded} call expect;
            "#,
        );
}

#[test]
fn without_zen_zeus_still_opens() {
    Play::new().with(|options| options.without.zen = true).passes_as_host(
        r#"
        [0, true] call rehearsal_fnc_zeus;
        {isNil "zen_dialog_fnc_create" && !isNull findDisplay 312 && !([0, []] call rehearsal_fnc_dialog)} call expect;
        "#,
    );
}
