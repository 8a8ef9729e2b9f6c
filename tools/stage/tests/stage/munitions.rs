//! Grenades, shells, wind and sounds.

use crate::Play;

const LISTENERS: &str = "seen = [];
    ['CAManBase', 'fired', {seen pushBack ['class', _this select [1, 5]]; shot = _this select 6}] call CBA_fnc_addClassEventHandler;
    ['CAManBase', 'FiredMan', {seen pushBack ['engine']}] call CBA_fnc_addClassEventHandler;
    addMissionEventHandler ['ProjectileCreated', {made pushBack (_this select 0)}]; made = [];";

fn play() -> Play {
    Play::new()
        .with(|options| options.players = Some(3))
        .file("init.sqf", LISTENERS)
}

#[test]
fn a_thrown_grenade_is_used_up_lands_and_is_reported_only_nearby() {
    play().passes(
        "[2, {player setPos [5000, 5000, 0]}] call on;
        {!([0, 'SmokeShellRed', [1000, 1030]] call rehearsal_fnc_throw)} call expect;
        [0, {player addMagazine 'SmokeShellRed'}] call on;
        {[0, 'smokeshellred', [1000, 1030]] call rehearsal_fnc_throw && magazines p0 isEqualTo []} call expect;
        private _shot = [0, {shot}] call on;
        sleep 1;
        {getPos _shot select 2 > 1 && velocity _shot select 1 == 15 && getShotParents _shot isEqualTo [p0, p0]} call expect;
        sleep 2;
        {_shot distance [1000, 1030, 0] < 0.1 && speed _shot == 0 && _shot isKindOf 'SmokeShell' && owner _shot == owner p0} call expect;
        private _both = [['class', ['Throw', 'SmokeShellRedMuzzle', 'SmokeShellRedMuzzle', 'SmokeShellRed', 'SmokeShellRed']], ['engine']];
        {[0, 1, 2] apply {[_x, {seen}] call on} isEqualTo [_both, _both, []] && seen isEqualTo []} call expect;
        sleep 58;
        {isNull _shot} call expect;",
    );
}

#[test]
fn advanced_throwing_runs_class_handlers_everywhere_with_the_grenade_in_hand() {
    play().passes(
        "[0, {player addMagazine 'SmokeShell'; ['ace_throwableThrown', {thrown = _this select 1}] call CBA_fnc_addEventHandler}] call on;
        [0, 'SmokeShell', [1030, 1000], true] call rehearsal_fnc_throw;
        sleep 0.5;
        {seen apply {_x select 0} isEqualTo ['class'] && shot distance2D p0 == 0 && speed shot == 0} call expect;
        {count made == 1 && [0, {count made == 2 && isNull (made select 0)}] call on} call expect;
        sleep 3;
        {shot distance [1030, 1000, 0] < 0.1 && [0, {thrown}] call on == shot} call expect;",
    );
}

#[test]
fn ai_throws_on_its_owners_machine_and_a_fragmentation_grenade_explodes() {
    play().with(|options| options.headless = 1).passes(
        "private _unit = [headless0, {
            private _made = createGroup east createUnit ['O_Soldier_F', [9000, 9000, 0], [], 0, 'NONE'];
            _made addMagazines ['HandGrenade', 2];
            _made forceWeaponFire ['HandGrenadeMuzzle', 'HandGrenadeMuzzle'];
            shot addEventHandler ['Explode', {at = _this select 1}];
            _made
        }] call on;
        {[_unit, 'HandGrenade', [9010, 9000]] call rehearsal_fnc_throw} call expect;
        sleep 5.5;
        {seen isEqualTo [] && [headless0, {count seen == 4 && at distance2D [9000, 9020] < 0.1 && isNull shot}] call on} call expect;",
    );
}

#[test]
fn artillery_smoke_is_a_carrier_with_submunitions() {
    for (gun, magazine, children) in [
        ("B_Mortar_01_F", "8Rnd_82mm_Mo_Smoke_white", 1),
        ("B_MBT_01_arty_F", "6Rnd_155mm_Mo_smoke", 5),
    ] {
        play().passes(&format!(
            "children = [];
            addMissionEventHandler ['ArtilleryShellFired', {{
                (_this select 7) addEventHandler ['SubmunitionCreated', {{children pushBack (_this select 1)}}];
            }}];
            [0, {{
                player moveInGunner ('{gun}' createVehicle getPos player);
                player doArtilleryFire [[2000, 1000, 0], '{magazine}', 2];
            }}] call on;
            sleep 25;
            {{count children == 2 * {children} && made - [objNull] isEqualTo children}} call expect;
            {{children findIf {{typeOf _x != 'SmokeShellArty' || _x distance [2000, 1000, 0] > 15}} < 0}} call expect;"
        ));
    }
}

#[test]
fn ammo_that_a_script_makes_falls_and_runs_its_own_init() {
    let config = r#"class CfgAmmo { class SmokeShell; class Mine: SmokeShell {
        class EventHandlers { class test { init = "inited = _this select 0"; }; }; }; };"#;
    Play::new().addon("a", &[("config.cpp", config)]).passes(
        "private _shell = createVehicle ['Mine', [0, 0, 50], [], 0, 'CAN_COLLIDE'];
        _shell setVelocity [0, 0, -50];
        sleep 1;
        {inited == _shell && getPos _shell isEqualTo [0, 0, 0] && 'Mine' isKindOf 'SmokeShell'} call expect;",
    );
}

#[test]
fn the_wind_is_the_servers_and_gusts_differ_between_machines() {
    Play::new().passes(
        "setWind [4, 0, true]; sleep 0.2;
        {[0, {wind}] call on isEqualTo [4, 0, 0]} call expect;
        [0, {setWind [0, 9, true]}] call on; sleep 6;
        {[0, {wind}] call on isEqualTo [4, 0, 0]} call expect;
        0 setGusts 1;
        private _strays = [];
        for '_i' from 1 to 30 do {sleep 1; _strays pushBack (wind vectorDistance [4, 0, 0])};
        {selectMax _strays > 1 && selectMax _strays < 3 && [0, {wind}] call on isNotEqualTo wind} call expect;",
    );
}

#[test]
fn a_sound_in_the_world_is_heard_within_its_reach() {
    Play::new().passes(
        "[1, {player setPos [1100, 1000, 0]}] call on;
        playSound3D ['near', p0, false, getPosASL p0, 1, 1, 30];
        playSound3D ['far', p0];
        [p0, ['said', 30]] remoteExecCall ['say3D', -2];
        sleep 0.5;
        {[0, 1] apply {[_x, 'sounds'] call rehearsal_fnc_inspect} isEqualTo [['near', 'far', 'said'], ['far']]} call expect;",
    );
}
