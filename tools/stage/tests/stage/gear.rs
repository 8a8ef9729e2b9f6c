use crate::Play;

#[test]
fn items_fill_the_uniform_then_the_vest_and_then_are_lost() {
    Play::new().passes_as_host(
        r#"
        {items player isEqualTo [] && goggles player == "" && backpack player == ""} call expect;
        for "_i" from 1 to 6 do {player addItem "firstaidkit"};
        {count uniformItems player == 5 && vestItems player isEqualTo ["FirstAidKit"]} call expect;
        player removeItem "FirstAidKit";
        {count uniformItems player == 4} call expect;
        removeVest player;
        {player canAdd "FirstAidKit" && !(player canAdd ["FirstAidKit", 2])} call expect;
        {[player, "Medikit"] call CBA_fnc_addItem && !("Medikit" in items player)} call expect;
        {!([player, "Medikit", true] call CBA_fnc_addItem)} call expect;
        {itemCargo nearestObject [player, "WeaponHolder"] isEqualTo ["Medikit"]} call expect;
        {!([player, "Medikit"] call CBA_fnc_removeItem) && ([player, "FirstAidKit"] call CBA_fnc_removeItem)} call expect;
        "#,
    );
}

#[test]
fn linking_replaces_what_is_in_the_slot() {
    Play::new().passes_as_host(
        r#"
        changes = [];
        player addEventHandler ["SlotItemChanged", {changes pushBack (_this select [1, 3])}];
        player linkItem "ChemicalDetector_01_watch_F";
        {"ChemicalDetector_01_watch_F" in assignedItems player && !("ItemWatch" in assignedItems player)} call expect;
        {changes isEqualTo [["ItemWatch", 610, false], ["ChemicalDetector_01_watch_F", 610, true]]} call expect;
        player linkItem "G_RegulatorMask_F";
        player unassignItem "G_RegulatorMask_F";
        {goggles player == "" && items player isEqualTo ["G_RegulatorMask_F"]} call expect;
        player assignItem "G_RegulatorMask_F";
        {goggles player == "G_RegulatorMask_F" && items player isEqualTo []} call expect;
        "#,
    );
}

#[test]
fn a_remote_unit_changes_late_or_not_at_all() {
    Play::new().passes(
        r#"
        p0 addBackpack "B_SCBA_01_F";
        p0 addGoggles "G_Combat";
        {goggles p0 == ""} call expect;
        sleep 0.5;
        {goggles p0 == "G_Combat" && backpack p0 == ""} call expect;
        "#,
    );
}

#[test]
fn a_loadout_comes_back_in_new_containers_unless_a_weapon_is_being_switched() {
    Play::new().passes_as_host(
        r#"
        player addBackpack "B_Kitbag_rgr";
        player addItemToBackpack "Medikit";
        player addMagazine ["16Rnd_9x21_Mag", 3];
        backpackContainer player setVariable ["air", 5];
        ["CBA_loadoutGet", {_this select 2 set ["note", 1]}] call CBA_fnc_addEventHandler;
        ["CBA_loadoutSet", {noted = _this select 2 get "note"}] call CBA_fnc_addEventHandler;
        saved = [player] call CBA_fnc_getLoadout;
        {saved # 0 # 5 isEqualTo ["B_Kitbag_rgr", [["Medikit", 1]]]} call expect;
        {saved # 0 # 3 # 1 isEqualTo [["16Rnd_9x21_Mag", 1, 3]]} call expect;
        removeAllWeapons player;
        [0, 1] call rehearsal_fnc_switchWeapon;
        player setUnitLoadout (saved # 0);
        {primaryWeapon player == ""} call expect;
        sleep 1.1;
        [player, saved] call CBA_fnc_setLoadout;
        {getUnitLoadout player isEqualTo (saved # 0) && noted == 1} call expect;
        {isNil {backpackContainer player getVariable "air"}} call expect;
        "#,
    );
}

#[test]
fn the_rifle_leaves_the_body_after_killed() {
    Play::new().passes_as_host(
        r#"
        player addEventHandler ["Killed", {held = primaryWeapon player}];
        player setDamage 1;
        {held == "arifle_MX_F" && primaryWeapon p0 == ""} call expect;
        getCorpseWeaponholders p0 params ["_primary", "_launcher"];
        {weaponCargo _primary isEqualTo ["arifle_MX_F"] && isNull _launcher} call expect;
        {weaponsItemsCargo _primary apply {[_x select 0, count _x]} isEqualTo [["arifle_MX_F", 7]]} call expect;
        "#,
    );
}

#[test]
fn taking_an_item_raises_the_engine_event_and_then_cbas() {
    Play::new().passes_as_host(
        r#"
        ["loadout", {events pushBack "loadout"}] call CBA_fnc_addPlayerEventHandler;
        events = []; sleep 1; events = [];
        player addEventHandler ["Take", {events pushBack (_this select 2)}];
        crate = "B_supplyCrate_F" createVehicle getPos player;
        crate addItemCargoGlobal ["FirstAidKit", 2];
        {[0, crate, "FirstAidKit"] call rehearsal_fnc_take && !([0, crate, "Medikit"] call rehearsal_fnc_take)} call expect;
        sleep 1;
        {events isEqualTo ["FirstAidKit", "loadout"] && getItemCargo crate isEqualTo [["FirstAidKit"], [1]]} call expect;
        "#,
    );
}

#[test]
fn a_short_loadout_is_an_error() {
    let error = Play::new().error("p0 setUnitLoadout [[], [], []]");
    assert!(error.contains("10 elements"), "{error}");
}

#[test]
fn a_player_without_the_dlc_gets_its_gear_only_by_script() {
    let script = |can_take: bool| {
        format!(
        "private _box = 'B_supplyCrate_F' createVehicle getPos player;
        _box addItemCargoGlobal ['G_AirPurifyingRespirator_01_F', 2]; _box addItemCargoGlobal ['G_Combat', 1];
        private _body = createGroup west createUnit ['B_Soldier_F', getPos player, [], 0, 'NONE'];
        _body forceAddUniform 'U_B_CBRN_Suit_01_MTP_F'; _body setDamage 1;
        private _tries = [
            [0, _box, 'G_AirPurifyingRespirator_01_F'] call rehearsal_fnc_take,
            [0, _box, 'G_AirPurifyingRespirator_01_F'] call rehearsal_fnc_wear,
            [0, _body, 'U_B_CBRN_Suit_01_MTP_F'] call rehearsal_fnc_wear,
            uniform player == 'U_B_CBRN_Suit_01_MTP_F',
            uniform _body == ''
        ];
        {{!(!{can_take} in _tries) && [0, _box, 'G_Combat'] call rehearsal_fnc_wear}} call expect;
        player linkItem 'G_RegulatorMask_F';
        {{goggles player == 'G_RegulatorMask_F'}} call expect;"
    )
    };
    Play::new().passes_as_host(&script(true));
    Play::new()
        .with(|options| options.no_dlc = true)
        .passes_as_host(&script(false));
}

#[test]
fn the_games_hose_init_plugs_in_only_the_nato_respirator_and_the_regulator() {
    Play::new().passes_as_host(
        "private _fnc_try = {
            player addBackpack 'B_CombinationUnitRespirator_01_F'; player linkItem _this;
            player call BIN_fnc_CBRNHoseInit;
            ['nofilter' in goggles player, getObjectTextures backpackContainer player apply {_x != ''}]
        };
        {'G_AirPurifyingRespirator_01_F' call _fnc_try isEqualTo [true, [false, true, true, false]]} call expect;
        {'G_RegulatorMask_F' call _fnc_try isEqualTo [false, [false, true, false, true]]} call expect;
        {'G_AirPurifyingRespirator_02_sand_F' call _fnc_try isEqualTo [false, [false, false, false, false]]} call expect;",
    );
}
