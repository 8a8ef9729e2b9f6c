use crate::Play;

#[test]
fn a_control_moves_only_when_committed_and_goes_with_its_display() {
    Play::new().passes_as_host(
        r#"
        display = findDisplay 46 createDisplay "RscDisplayEmpty";
        label = display ctrlCreate ["RscStructuredText", 7];
        label ctrlSetStructuredText parseText "<t size='2'>a &lt; b</t>";
        label ctrlSetPosition [0.25, 0.5, 1, 1];
        {ctrlPosition label # 0 == 0 && "texts" call see isEqualTo ["a < b"]} call expect;
        label ctrlSetFade 1;
        label ctrlCommit 0;
        {ctrlPosition label isEqualTo [0.25, 0.5, 1, 1] && "texts" call see isEqualTo []} call expect;
        display displayAddEventHandler ["Unload", {code = _this select 1}];
        [0, 1] call rehearsal_fnc_press;
        {isNull display && isNull label && code == 2} call expect;
        {isNull ([1, {findDisplay 312}] call on) && abs (safeZoneX * 2 + safeZoneW - 1) < 0.001} call expect;
        "#,
    );
}

#[test]
fn a_held_key_repeats_and_a_keybind_fires_once() {
    Play::new()
        .file(
            "init.sqf",
            r#"
            downs = 0; binds = 0; ups = 0;
            handler = ["KeyDown", {downs = downs + 1; false}] call CBA_fnc_addDisplayHandler;
            ["Mod", "jump", "Jump", {binds = binds + 1; true}, {ups = ups + 1}, [57, [false, false, false]]] call CBA_fnc_addKeybind;
            "#,
        )
        .passes_as_host(
            r#"
            {[0, 57] call rehearsal_fnc_keyDown} call expect;
            sleep 1;
            [0, 57] call rehearsal_fnc_keyUp;
            {downs > 5 && binds == 1 && ups == 1} call expect;
            ["KeyDown", handler] call CBA_fnc_removeDisplayHandler;
            {"handlers" call see get "KeyDown" == 0} call expect;
            [0, 42] call rehearsal_fnc_keyDown;
            {!([0, 57] call rehearsal_fnc_press) && binds == 1 && ups == 1} call expect;
            "#,
        );
}

#[test]
fn layers_hold_text_and_resources() {
    Play::new().passes_as_host(
        r#"
        "a" cutText ["", "BLACK OUT", 1];
        "A" cutText ["hello", "PLAIN", 0];
        sleep 5;
        {"texts" call see isEqualTo ["hello"] && count ("layers" call see) == 2} call expect;
        "a" cutFadeOut 1;
        sleep 6;
        {"layers" call see isEqualTo []} call expect;
        "d" cutRsc ["RscWeaponChemicalDetector", "PLAIN", 1, false];
        detector = uiNamespace getVariable "RscWeaponChemicalDetector";
        detector displayCtrl 101 ctrlAnimateModel ["Threat_Level_Source", 0.5, true];
        {"controls" call see select -1 get "Threat_Level_Source" == 0.5} call expect;
        detector displayAddEventHandler ["Unload", {unloaded = true}];
        "d" cutText ["", "PLAIN"];
        {isNull detector && isNil "unloaded"} call expect;
        "#,
    );
}

#[test]
fn a_camera_hides_icons_and_sticks_if_destroyed_first() {
    Play::new().passes_as_host(
        r#"
        addMissionEventHandler ["Draw3D", {drawIcon3D ["", [1, 1, 1, 1], [0, 0, 0], 1, 1, 0, "here"]}];
        camera = "camera" camCreate [10, 10, 5];
        camera cameraEffect ["Internal", "Back"];
        camera camSetPos [20, 10, 5];
        {positionCameraToWorld [0, 1, 2] isEqualTo [10, 12, 6]} call expect;
        camera camCommit 0;
        sleep 0.1;
        {"view" call see get "position" isEqualTo [20, 10, 5] && "drawings" call see isEqualTo []} call expect;
        cameraEffectEnableHUD true;
        sleep 0.1;
        {count ("drawings" call see) == 1 && !([0, [0, 0, 0]] call rehearsal_fnc_fly)} call expect;
        camDestroy camera;
        sleep 0.1;
        {"view" call see get "kind" == "stuck" && "cameras" call see isEqualTo []} call expect;
        "#,
    );
}

#[test]
fn the_spectator_has_a_free_camera_and_a_late_display() {
    Play::new().passes_as_host(
        r#"
        {!(["Initialize", [objNull]] call BIS_fnc_EGSpectator)} call expect;
        {["Initialize", [player]] call BIS_fnc_EGSpectator && {isNull findDisplay 60492 && !isDamageAllowed player}} call expect;
        sleep 0.2;
        [0, [50, 60, 7]] call rehearsal_fnc_fly;
        {getPos BIS_EGSpectatorCamera_camera isEqualTo [50, 60, 7] && !isNull findDisplay 60492} call expect;
        {call CBA_fnc_getActiveFeatureCamera == "nexus"} call expect;
        ["Terminate"] call BIS_fnc_EGSpectator;
        sleep 0.1;
        {"view" call see get "kind" == "player" && "localObjects" call see isEqualTo [] && isDamageAllowed player} call expect;
        "#,
    );
}

#[test]
fn effects_clash_by_priority_and_keep_their_settings() {
    Play::new().passes_as_host(
        r##"
        blur = ppEffectCreate ["DynamicBlur", 451];
        {ppEffectCreate ["FilmGrain", 451] == -1 && ppEffectCreate ["DynamicBlur", 450] == -1} call expect;
        blur ppEffectAdjust [3];
        {("ppEffects" call see) # 0 get "values" isEqualTo []} call expect;
        blur ppEffectCommit 0;
        {("ppEffects" call see) # 0 get "values" isEqualTo [3]} call expect;
        ppEffectDestroy blur;
        {"ppEffects" call see isEqualTo []} call expect;
        ("#particlesource" createVehicleLocal [1, 2, 0]) setDropInterval 0.5;
        {("particles" call see) # 0 get "setDropInterval" == 0.5 && [1, "particles"] call rehearsal_fnc_inspect isEqualTo []} call expect;
        player setDamage 1;
        {ppEffectEnabled BIS_DeathBlur} call expect;
        "##,
    );
}

#[test]
fn a_scroll_action_is_local_and_needs_its_range_and_condition() {
    Play::new().with(|options| options.without.ace = true).passes_as_host(
        r#"
        crate = "B_supplyCrate_F" createVehicle (getPos player vectorAdd [0, 3, 0]);
        uses = []; isOpen = false;
        crate addAction ["<t color='#ff0000'>Open</t>", {uses pushBack (_this select 3)}, ["id"], 1, true, true, "", "isOpen && _target == crate", 5];
        {!([0, crate, "id"] call rehearsal_fnc_interact)} call expect;
        isOpen = true;
        {["id", "open", 0, "other"] apply {[0, crate, _x] call rehearsal_fnc_interact} isEqualTo [true, true, true, false]} call expect;
        {!([1, crate, "id"] call rehearsal_fnc_interact)} call expect;
        [player, "Pray", "", "", "true", "true", {}, {}, {uses pushBack "prayed"}, {}, [], 2] call BIS_fnc_holdActionAdd;
        [0, player, "Pray"] call rehearsal_fnc_interact;
        sleep 1;
        {count uses == 3} call expect;
        sleep 1.5;
        {"prayed" in uses && actionIDs player isEqualTo []} call expect;
        player setPos [0, 0, 0];
        {!([0, crate, "id"] call rehearsal_fnc_interact) && isNil "ace_interact_menu_fnc_createAction"} call expect;
        "#,
    );
}

#[test]
fn a_mission_resource_is_laid_out_from_its_config_and_ends_with_its_duration() {
    let description = r#"class RscTitles { class Hud {
        idd = -1; duration = 2; onLoad = "hud = _this select 0";
        class controls { class Label { idc = 5; text = "Air"; x = "safeZoneX + 0.5"; }; };
    }; };"#;
    Play::new().file("description.ext", description).passes_as_host(
        r#"
        "hud" cutRsc ["Hud", "PLAIN"];
        {ctrlPosition (hud displayCtrl 5) # 0 == safeZoneX + 0.5 && "texts" call see isEqualTo ["Air"]} call expect;
        sleep 2.1;
        {isNull hud} call expect;
        "#,
    );
}

#[test]
fn a_map_draws_only_while_it_is_open() {
    Play::new().passes_as_host(
        r#"
        findDisplay 12 displayCtrl 51 ctrlAddEventHandler ["Draw", {_this # 0 drawEllipse [[1, 2], 5, 5, 0, [1, 0, 0, 1], ""]}];
        sleep 0.1;
        {"drawings" call see isEqualTo []} call expect;
        openMap true;
        sleep 0.1;
        {"drawings" call see apply {_x get "command"} isEqualTo ["drawEllipse"]} call expect;
        "#,
    );
}

#[test]
fn keys_users_and_notices_have_their_names() {
    Play::new().passes_as_host(
        r#"
        {[57, 20, 38] apply {keyName _x} isEqualTo ['"Space"', '"T"', '"L"']} call expect;
        {getUserInfo getPlayerID player select [2, 2] isEqualTo [getPlayerUID player, "Player 0"]} call expect;
        {[1, {getUserInfo getPlayerID player}] call on isEqualTo []} call expect;
        [["Title", 1.5], ["Body"], true] call CBA_fnc_notify;
        {"messages" call see isEqualTo ["Title" + toString [10] + "Body"]} call expect;
        "#,
    );
}

#[test]
fn a_mouse_button_works_a_keybind_and_is_no_key() {
    Play::new().passes_as_host(
        r#"
        seen = [];
        {[_x, {seen pushBack [_thisEvent, _this select 1]; false}] call CBA_fnc_addDisplayHandler} forEach ["KeyDown", "MouseButtonDown"];
        ["Mod", "jump", "Jump", {seen pushBack "down"}, {seen pushBack "up"}, [0, [false, false, false]]] call CBA_fnc_addKeybind;
        {["Mod", "jump"] call CBA_fnc_getKeybind select 5 select 0 == -1} call expect;
        {[0, "Mod", "jump", 0xF3] call rehearsal_fnc_bind && !([0, "Mod", "fly", 2] call rehearsal_fnc_bind)} call expect;
        [0, 0xF3] call rehearsal_fnc_keyDown; sleep 1; [0, 0xF3] call rehearsal_fnc_keyUp;
        {seen isEqualTo ["down", ["MouseButtonDown", 3], "up"]} call expect;
        {[57, [true, false, false]] call CBA_fnc_localizeKey == "Shift+Space"} call expect;
        "#,
    );
}

#[test]
fn the_spectator_has_its_own_keys_until_its_handler_is_removed() {
    Play::new().passes_as_host(
        r#"
        private _fnc_look = {["map", "nightVision", "lights", "named"] apply {"spectator" call see get _x}};
        private _enemy = createGroup east createUnit ["O_Soldier_F", [3000, 3000, 0], [], 0, "NONE"];
        ["Initialize", [player, [sideEmpty]]] call BIS_fnc_EGSpectator;
        sleep 0.2;
        {!([0, _enemy] call rehearsal_fnc_clickMap)} call expect;
        findDisplay 60492 displayAddEventHandler ["KeyDown", {true}];
        {[0, _x] call rehearsal_fnc_press} forEach [50, 49, 38, 201];
        {[0, _enemy] call rehearsal_fnc_clickMap && {("view" call see get "position") distance2D _enemy < 1}} call expect;
        {call _fnc_look isEqualTo [true, true, true, name _enemy] && viewDistance == 1850} call expect;
        {[0, _x] call rehearsal_fnc_press} forEach [50, 49, 38];
        findDisplay 60492 displayRemoveAllEventHandlers "KeyDown";
        {[0, _x] call rehearsal_fnc_press} forEach [50, 49, 38];
        {call _fnc_look select [0, 3] isEqualTo [false, false, false]} call expect;
        "#,
    );
}

#[test]
fn death_turns_on_several_effects_until_feedback_is_forbidden() {
    Play::new().passes_as_host(
        "player setDamage 1;
        BIS_DeathBlur ppEffectEnable false;
        {count ('ppEffects' call see) == 5 && ppEffectEnabled BIS_DeathCC} call expect;
        BIS_fnc_feedback_allowPP = false;
        sleep 0.1;
        {'ppEffects' call see isEqualTo []} call expect;",
    );
}
