use crate::Play;

#[test]
fn a_class_action_reaches_a_corpse_within_four_metres_if_inherited() {
    Play::new().passes_as_host(
        r#"
        p1 = [1, {player}] call on;
        {
            private _action = [_x, "Label", "", {used = _this}, {true}, {}, 7] call ace_interact_menu_fnc_createAction;
            ["CAManBase", 0, ["ACE_MainActions"], _action, _x == "wide"] call ace_interact_menu_fnc_addActionToClass;
        } forEach ["wide", "narrow"];
        p1 setDamage 1;
        {!([0, p1, "narrow"] call rehearsal_fnc_interact) && ([0, p1, "wide"] call rehearsal_fnc_interact)} call expect;
        {used isEqualTo [p1, player, 7] && ACE_player == player} call expect;
        p1 hideObject true;
        {!([0, p1, "wide"] call rehearsal_fnc_interact)} call expect;
        p1 hideObject false;
        player setPos (getPos p1 vectorAdd [5, 0, 0]);
        {!([0, p1, "wide"] call rehearsal_fnc_interact)} call expect;
        "#,
    );
}

#[test]
fn the_progress_bar_says_why_it_ended() {
    Play::new().passes_as_host(
        r#"
        codes = []; isAllowed = true;
        private _start = {[1, [], {codes pushBack _this # 3}, {codes pushBack -(_this # 3)}, "Busy", {isAllowed}] call ace_common_fnc_progressBar};
        call _start;
        {"Busy" in ("texts" call see)} call expect;
        sleep 1.2;
        call _start; [0, 1] call rehearsal_fnc_press; sleep 0.2;
        call _start; isAllowed = false; sleep 0.2;
        {codes isEqualTo [0, -1, -3] && !dialog} call expect;
        "#,
    );
}

#[test]
fn wounds_and_pain_need_a_local_unit() {
    Play::new().passes_as_host(
        r#"
        {[player, 0.05, "Body", _x] call ace_medical_fnc_addDamageToUnit} forEach ["burn", "stab", "drowning"];
        {"wounds" call see isEqualTo [[0.05, "Body", "burn"]]} call expect;
        {!([1, {[_this, 1, "Head", "stab"] call ace_medical_fnc_addDamageToUnit}, p0] call on)} call expect;
        {[player, _x] call ace_medical_fnc_adjustPainLevel} forEach [0.75, 0.75, -0.25];
        {"pain" call see == 0.75} call expect;
        "#,
    );
}

#[test]
fn ace_takes_over_stamina_and_rewrites_the_load() {
    let script = |is_loaded: bool| {
        format!(
            r#"
            sleep 1;
            player setUnitTrait ["loadCoef", 2];
            player setStamina 5;
            sleep 1;
            {{player getUnitTrait "loadCoef" == 2}} call expect;
            player addItem "FirstAidKit";
            sleep 1;
            {{[player getUnitTrait "loadCoef", getStamina player, isStaminaEnabled player] isEqualTo ([[2, 5, true], [1, 60, false]] select {is_loaded})}} call expect;
            "#
        )
    };
    for is_loaded in [true, false] {
        Play::new()
            .with(|options| options.without.ace = !is_loaded)
            .passes_as_host(&script(is_loaded));
    }
}

#[test]
fn a_duty_factor_of_one_is_ignored() {
    Play::new().passes_as_host(
        r#"
        {_x call ace_advanced_fatigue_fnc_addDutyFactor} forEach [["a", 2], ["a", 1], ["b", {1 + damage _this}]];
        {"dutyFactors" call see isEqualTo createHashMapFromArray [["a", 2], ["b", 1]]} call expect;
        ["a"] call ace_advanced_fatigue_fnc_removeDutyFactor;
        {keys ("dutyFactors" call see) isEqualTo ["b"]} call expect;
        "#,
    );
}

#[test]
fn wounds_raise_an_event_and_their_sum_kills_only_under_that_rule() {
    for (source, survives) in [(0, true), (2, false)] {
        Play::new()
            .file("cba_settings.sqf", &format!("force ace_medical_fatalDamageSource = {source};"))
            .passes_as_host(&format!(
                "['ace_medical_woundReceived', {{seen = _this}}] call CBA_fnc_addEventHandler;
                private _fnc_burn = {{for '_i' from 1 to 10 do {{[player, 0.15, 'body', 'burn'] call ace_medical_fnc_addDamageToUnit}}}};
                call _fnc_burn;
                {{alive player && seen isEqualTo [player, [[0.15, 'Body', 0.15]], objNull, 'burn']}} call expect;
                call _fnc_burn;
                {{alive player isEqualTo {survives}}} call expect;"
            ));
    }
}

#[test]
fn knocking_out_goes_to_the_owner_and_is_announced_everywhere() {
    Play::new().passes(
        "seen = []; ['ace_unconscious', {seen pushBack _this}] call CBA_fnc_addEventHandler;
        [p0, true, 5, true] call ace_medical_fnc_setUnconscious;
        sleep 1;
        {p0 getVariable 'ACE_isUnconscious' && lifeState p0 == 'INCAPACITATED'} call expect;
        sleep 5;
        {seen isEqualTo [[p0, true], [p0, false]] && p0 call ace_common_fnc_isAwake} call expect;
        ace_medical_statemachine_AIUnconsciousness = false;
        private _ai = createGroup east createUnit ['O_Soldier_F', [0, 0, 0], [], 0, 'NONE'];
        [_ai, true] call ace_medical_fnc_setUnconscious;
        {!alive _ai} call expect;",
    );
}
