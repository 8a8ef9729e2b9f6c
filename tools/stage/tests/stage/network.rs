use std::time::Duration;

use crate::Play;

fn slow() -> Play {
    Play::new().with(|options| options.latency = Duration::from_millis(500))
}

#[test]
fn a_public_variable_arrives_late_as_a_copy_and_raises_its_handler() {
    slow().passes(
        "[0, {'shared' addPublicVariableEventHandler {heard = _this}}] call on;
        shared = [1]; publicVariable 'shared'; shared pushBack 2;
        sleep 0.4;
        {[0, {isNil 'shared'}] call on} call expect;
        sleep 0.2;
        {[0, {heard}] call on isEqualTo ['shared', [1]]} call expect;",
    );
}

#[test]
fn clients_reach_each_other_through_the_server() {
    slow().passes(
        "[0, {player setVariable ['mine', 1]; player setVariable ['ours', 2, true]; player setVariable ['his', 3, 2]}] call on;
        sleep 0.7;
        {p0 getVariable 'ours' == 2 && p0 getVariable 'his' == 3 && isNil {p0 getVariable 'mine'}} call expect;
        {[1, {allVariables _this}, p0] call on isEqualTo []} call expect;
        sleep 0.5;
        {[1, {allVariables _this}, p0] call on isEqualTo ['ours']} call expect;",
    );
}

#[test]
fn remote_calls_keep_their_order_and_name_their_sender() {
    Play::new().passes(
        "seen = []; note = {seen pushBack [_this, remoteExecutedOwner, isRemoteExecuted, canSuspend]};
        [0, {1 remoteExecCall ['note', 2]; 2 remoteExecCall ['note', 2]; 3 remoteExec ['note', 2]}] call on;
        sleep 0.5;
        private _id = owner p0;
        {seen isEqualTo [[1, _id, true, false], [2, _id, true, false], [3, _id, true, true]]} call expect;
        {remoteExecutedOwner == 0 && !isRemoteExecuted} call expect;
        {[0, {[clientOwner, owner player]}] call on isEqualTo [_id, 0]} call expect;",
    );
}

#[test]
fn remote_calls_take_every_kind_of_target_and_commands() {
    Play::new()
        .file("init.sqf", "seen = []; note = {seen pushBack _this}")
        .passes(
            "'all' remoteExecCall ['note'];
        'clients' remoteExecCall ['note', -2];
        'unit' remoteExecCall ['note', p0];
        'side' remoteExecCall ['note', west];
        'list' remoteExecCall ['note', [2, owner p0]];
        [p0, false] remoteExec ['allowDamage', p0];
        {seen isEqualTo []} call expect;
        sleep 0.5;
        {seen isEqualTo ['all', 'list']} call expect;
        {[0, {seen}] call on isEqualTo ['all', 'clients', 'unit', 'side', 'list']} call expect;
        {[1, {seen}] call on isEqualTo ['all', 'clients', 'side']} call expect;
        {[0, {!isDamageAllowed player}] call on} call expect;",
        );
}

#[test]
fn a_late_joiner_gets_public_state_and_the_queue() {
    let config = r#"class Extended_PreInit_EventHandlers { a = "seen = []; note = {seen pushBack _this}"; };"#;
    Play::new().file("description.ext", config).file("init.sqf", "early = missionNamespace getVariable ['state', 0]").passes(
        "state = 1; publicVariable 'state'; state = 2;
        p0 setVariable ['tag', 5, true];
        createMarker ['spot', [1, 2]];
        'old' remoteExec ['note', 0, 'id']; 'new' remoteExec ['note', 0, 'id'];
        private _dropped = 'dropped' remoteExec ['note', 0, true]; remoteExec ['', _dropped];
        'passing' remoteExec ['note'];
        sleep 1;
        private _late = [] call rehearsal_fnc_join;
        {_late == 2 && count allPlayers == 3} call expect;
        {[_late, {[didJIP, early, seen, _this getVariable 'tag', markerPos 'spot']}, p0] call on isEqualTo [true, 1, ['new'], 5, [1, 2, 0]]} call expect;",
    );
}

#[test]
fn cfg_remote_exec_limits_clients_only() {
    let rules = "class CfgRemoteExec { class Functions { mode = 1; class allowed { allowedTargets = 2; }; }; };";
    Play::new().file("description.ext", rules).file("init.sqf", "seen = []; allowed = {seen pushBack _this}; other = allowed").passes(
        "[0, {1 remoteExecCall ['allowed', 2]; 2 remoteExecCall ['allowed', 0]; 3 remoteExecCall ['other', 2]}] call on;
        4 remoteExecCall ['other', 0];
        sleep 0.5;
        {seen isEqualTo [1, 4] || seen isEqualTo [4, 1]} call expect;",
    );
}

#[test]
fn leaving_raises_the_servers_handlers_and_hands_over_what_was_owned() {
    Play::new().passes(
        "seen = [];
        addMissionEventHandler ['HandleDisconnect', {seen pushBack (_this select 0); false}];
        addMissionEventHandler ['PlayerDisconnected', {seen pushBack (_this select 2)}];
        private _crate = [0, {'B_supplyCrate_F' createVehicle [0, 0, 0]}] call on;
        {!local _crate} call expect;
        [0] call rehearsal_fnc_leave;
        sleep 0.5;
        {seen isEqualTo [p0, 'Player 0'] && local _crate && count allPlayers == 1 && !alive p0} call expect;",
    );
}

#[test]
fn a_command_that_needs_a_local_argument_does_nothing_elsewhere() {
    Play::new().passes(
        "p0 setCaptive true;
        [0, {player hideObjectGlobal true}] call on;
        sleep 0.5;
        {!captive p0 && !isObjectHidden p0} call expect;
        p0 hideObjectGlobal true;
        sleep 0.5;
        {[1, {isObjectHidden _this}, p0] call on} call expect;
        [1, {_this hideObject false}, p0] call on;
        sleep 0.5;
        {isObjectHidden p0} call expect;",
    );
}

#[test]
fn server_time_is_shared_and_coarse_after_a_long_uptime() {
    Play::new()
        .with(|options| options.server_uptime = Duration::from_secs(30 * 3600))
        .passes(
            "{serverTime > 108000 && serverTime < 108002 && time < 2} call expect;
        {abs (([0, {serverTime}] call on) - serverTime) < 0.1} call expect;
        {abs (([0, {diag_tickTime}] call on) - diag_tickTime) > 1000} call expect;",
        );
}

#[test]
fn local_namespace_stays_on_its_machine_and_out_of_a_save() {
    Play::new().passes(
        "localNamespace setVariable ['mine', 1];
        addMissionEventHandler ['Loaded', {atLoad = allVariables localNamespace}];
        [0, {mine = 2; publicVariable 'mine'}] call on;
        sleep 0.5;
        {localNamespace getVariable 'mine' == 1 && [0, {allVariables localNamespace}] call on isEqualTo []} call expect;
        [] call rehearsal_fnc_saveLoad;
        {atLoad isEqualTo [] && mine == 2} call expect;",
    );
    let error = Play::new().error("localNamespace setVariable ['mine', 1, true]");
    assert!(error.contains("only missionNamespace"), "{error}");
}

#[test]
fn a_hash_is_the_same_on_every_machine_whatever_an_object_is_called() {
    Play::new().passes(
        "private _value = [p0, 1.5, createHashMapFromArray [['a', 1]]];
        private _hash = hashValue _value;
        p0 setVehicleVarName 'hero';
        {[1, {hashValue _this}, _value] call on isEqualTo _hash && count hashValue p0 == 11} call expect;
        {hashValue p0 != hashValue ([1, {player}] call on)} call expect;",
    );
}
