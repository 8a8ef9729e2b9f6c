//! Single player, headless clients, and players who come back.

use crate::Play;

const SLOTS: &str = r#"class Mission { class Entities {
    class Item0 { dataType="Logic"; id=0; type="HeadlessClient_F"; name="hc"; isPlayable=1; };
    class Item1 { dataType="Logic"; id=1; type="VirtualCurator_F"; name="zeus"; isPlayable=1; };
    class Item2 { dataType="Group"; side="East"; class Entities {
        class Item0 { dataType="Object"; id=2; type="O_Soldier_F"; class PositionInfo { position[]={200,5,300}; };
            class Attributes { isPlayable=1; name="hero"; init="inits = (missionNamespace getVariable ['inits', 0]) + 1"; }; };
    }; };
}; };"#;

fn single() -> Play {
    Play::new().with(|options| options.single = true)
}

fn headless() -> Play {
    Play::new().with(|options| options.headless = 1)
}

#[test]
fn single_player_has_no_network_ids() {
    single().passes(
        "{!isMultiplayer && isServer && hasInterface && !isDedicated && allPlayers isEqualTo [player]} call expect;
        {clientOwner == 0 && owner player == 0 && getPlayerUID player == '_SP_PLAYER_'} call expect;
        {playableUnits isEqualTo [] && switchableUnits isEqualTo [player] && serverTime == diag_tickTime} call expect;
        seen = []; note = {seen pushBack [_this, isRemoteExecuted, remoteExecutedOwner]};
        1 remoteExecCall ['note', 2]; 2 remoteExecCall ['note', clientOwner];
        {seen isEqualTo []} call expect;
        sleep 0.2;
        {seen isEqualTo [[1, false, 0], [2, false, 0]]} call expect;",
    );
    assert!(
        single()
            .error("[] call rehearsal_fnc_join")
            .contains("one player")
    );
    assert!(
        single()
            .error("[] call rehearsal_fnc_joinHeadless")
            .contains("no headless")
    );
}

#[test]
fn a_pause_stops_mission_time_and_music_but_not_frame_handlers() {
    single().passes(
        "paused = 0; waited = false; playMusic 'LeadTrack03_F';
        [{if (isGamePaused) then {paused = paused + 1}}] call CBA_fnc_addPerFrameHandler;
        [{waited = true}, [], 1] call CBA_fnc_waitAndExecute;
        private _before = [time, CBA_missionTime, diag_tickTime];
        [10] call rehearsal_fnc_pause;
        {[time, CBA_missionTime, diag_tickTime] vectorDiff _before apply {round _x} isEqualTo [0, 0, 10]} call expect;
        {paused == 200 && !isGamePaused && !waited && getMusicPlayedTime < 1} call expect;",
    );
}

#[test]
fn a_single_player_death_ignores_the_templates_and_ends_the_mission() {
    let description = r#"respawn = 3; respawnDelay = 1; respawnTemplates[] = {"Mine"};
        class CfgRespawnTemplates { class Mine { onPlayerKilled = "hook"; }; };"#;
    single().file("description.ext", description).passes(
        "hook = {hooked = true}; addMissionEventHandler ['Ended', {ending = _this}];
        player setDamage 1; setPlayerRespawnTime 2;
        sleep 3;
        {!alive player && playerRespawnTime == -1 && isNil 'hooked' && isNil 'ending'} call expect;
        sleep 1;
        {ending == 'KILLED'} call expect;",
    );
}

#[test]
fn single_player_runs_init_before_init_server() {
    let outcome = single()
        .file("init.sqf", "diag_log text 'init'")
        .file("initServer.sqf", "diag_log text 'initServer'")
        .passes("{true} call expect");
    assert_eq!(outcome.log().collect::<Vec<_>>(), ["init", "initServer"]);
}

#[test]
fn a_headless_client_is_a_player_without_a_screen_or_a_sender_id() {
    headless().file("initPlayerLocal.sqf", "own = _this select 0").passes(
        "{count allPlayers == 3 && headless0 in allPlayers && isPlayer headless0 && typeOf headless0 == 'HeadlessClient_F'} call expect;
        {[call BIS_fnc_listPlayers, call CBA_fnc_players, playableUnits, allUnits] findIf {count _x != 2} < 0} call expect;
        {['headless0', {!hasInterface && !isServer && !isDedicated && CBA_isHeadlessClient && player == own}] call on} call expect;
        {[headless0, {clientOwner}] call on == owner headless0 && getPlayerUID headless0 select [0, 2] == 'HC'} call expect;
        {getUserInfo getPlayerID headless0 select 7} call expect;
        note = {seen = [isRemoteExecuted, remoteExecutedOwner]};
        [headless0, {[] remoteExecCall ['note', 2]}] call on;
        sleep 0.2;
        {seen isEqualTo [true, 0]} call expect;",
    );
}

#[test]
fn groups_move_to_a_headless_client_and_fall_to_the_server_when_it_leaves() {
    let init = "moves = []; ['CAManBase', 'Local', {moves pushBack (_this select 1)}] call CBA_fnc_addClassEventHandler";
    headless().file("init.sqf", init).passes(
        "private _client = headless0;
        addMissionEventHandler ['HandleDisconnect', {gone = _this select 0 == headless0; false}];
        private _own = [_client, {createGroup east createUnit ['O_Soldier_F', [0, 0, 0], [], 0, 'NONE']}] call on;
        private _given = createGroup east createUnit ['O_Soldier_F', [0, 0, 0], [], 0, 'NONE'];
        {group _given setGroupOwner owner _client} call expect;
        sleep 0.2;
        {[_own, _given] findIf {owner _x != owner _client || groupOwner group _x != owner _client} < 0} call expect;
        {moves isEqualTo [false] && [_client, {moves}] call on isEqualTo [true]} call expect;
        [_client] call rehearsal_fnc_leave;
        sleep 0.3;
        {gone && isNull _client && count allPlayers == 2 && moves isEqualTo [false, true, true]} call expect;
        {[_own, _given] findIf {!(alive _x && local _x && local group _x)} < 0} call expect;",
    );
}

#[test]
fn a_side_has_at_most_288_groups() {
    Play::new().passes(
        "for '_i' from 1 to 288 do {last = createGroup east};
        {!isNull last && isNull createGroup east && !isNull createGroup independent} call expect;",
    );
}

#[test]
fn players_take_soldiers_slots_and_headless_clients_their_own() {
    Play::new().file("mission.sqm", SLOTS).passes(
        "{allPlayers isEqualTo [hero] && isNil 'hc' && isNil 'zeus'} call expect;
        early = 1; publicVariable 'early';
        addMissionEventHandler ['PlayerConnected', {uid = _this select 1}];
        private _late = [] call rehearsal_fnc_joinHeadless;
        {_late == hc && uid == getPlayerUID hc && [_late, {didJIP && early == 1}] call on} call expect;
        {([] call rehearsal_fnc_joinHeadless) == headless1} call expect;",
    );
}

#[test]
fn a_player_rejoins_with_the_same_uid_and_slot_on_a_new_machine() {
    let outcome = Play::new().file("mission.sqm", SLOTS).passes(
        "private _before = [getPlayerUID p0, owner p0, group p0];
        [0, {mine = 1; player setPos [900, 900, 0]}] call on;
        [0] call rehearsal_fnc_leave;
        {([0] call rehearsal_fnc_rejoin) == 0} call expect;
        {hero != p0 && alive hero && !alive p0 && allPlayers isEqualTo [hero] && hero distance [200, 300] < 1} call expect;
        {getPlayerUID hero == _before select 0 && owner hero != _before select 1 && units (_before select 2) isEqualTo [hero]} call expect;
        {[0, {player == hero && didJIP && isNil 'mine' && inits == 1}] call on} call expect;",
    );
    let names: Vec<_> = outcome.counters.iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["server", "player0"]);
    assert!(
        Play::new()
            .error("[0] call rehearsal_fnc_rejoin")
            .contains("has not left")
    );
}

#[test]
fn a_player_rejoins_into_a_unit_that_was_kept_alive() {
    Play::new().passes(
        "addMissionEventHandler ['HandleDisconnect', {true}];
        [0] call rehearsal_fnc_leave; sleep 1;
        {alive p0 && !isPlayer p0 && local p0} call expect;
        [0] call rehearsal_fnc_rejoin;
        {isPlayer p0 && [0, {player == _this && local player}, p0] call on} call expect;",
    );
}
