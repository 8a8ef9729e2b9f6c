use crate::Play;

#[test]
fn frame_handlers_run_at_once_then_at_their_delay() {
    Play::new().passes(
        "runs = []; private _handle = [{runs pushBack [canSuspend, _this select 0]}, 1, 'a'] call CBA_fnc_addPerFrameHandler;
        sleep 2.5;
        {runs isEqualTo [[false, 'a'], [false, 'a'], [false, 'a']]} call expect;
        {[_handle] call CBA_fnc_removePerFrameHandler && !([_handle] call CBA_fnc_removePerFrameHandler)} call expect;
        sleep 2;
        {count runs == 3} call expect;",
    );
}

#[test]
fn frame_handlers_catch_up_after_a_stall() {
    Play::new().passes(
        "[0, {runs = []; [{runs pushBack diag_tickTime}, 1] call CBA_fnc_addPerFrameHandler}] call on;
        sleep 0.5;
        [0, 5] call rehearsal_fnc_stall;
        sleep 5.4;
        private _runs = [0, {runs}] call on;
        {count _runs == 6 && (_runs select 5) - (_runs select 1) < 0.3 && (_runs select 1) - (_runs select 0) > 5} call expect;",
    );
}

#[test]
fn waits_end_in_order() {
    Play::new().passes(
        "seen = []; private _note = {seen pushBack _this};
        [_note, 'two', 2] call CBA_fnc_waitAndExecute;
        [_note, 'one', 1] call CBA_fnc_waitAndExecute;
        [_note, 'next'] call CBA_fnc_execNextFrame;
        [{'one' in seen}, _note, 'until'] call CBA_fnc_waitUntilAndExecute;
        [{false}, {}, 'timeout', 3, _note] call CBA_fnc_waitUntilAndExecute;
        sleep 4;
        {seen isEqualTo ['next', 'one', 'until', 'two', 'timeout']} call expect;
        {[{canSuspend}] call CBA_fnc_directCall isEqualTo false} call expect;",
    );
}

#[test]
fn events_run_inline_here_and_later_elsewhere() {
    let config = r#"class Extended_PreInit_EventHandlers { a = "seen = []; ['Ping', {seen pushBack _this}] call CBA_fnc_addEventHandler"; };"#;
    Play::new().file("description.ext", config).passes(
        "['ping', 'global'] call CBA_fnc_globalEvent;
        ['ping', 'remote'] call CBA_fnc_remoteEvent;
        ['ping', 'target', [p0, p0]] call CBA_fnc_targetEvent;
        ['ping', 'old', 'id'] call CBA_fnc_globalEventJIP;
        ['ping', 'kept', 'id'] call CBA_fnc_globalEventJIP;
        {seen isEqualTo ['global', 'old', 'kept']} call expect;
        [1, {['ping', 'server'] call CBA_fnc_serverEvent}] call on;
        sleep 0.5;
        {seen select 3 == 'server'} call expect;
        {[0, {seen}] call on isEqualTo ['global', 'remote', 'target', 'old', 'kept']} call expect;
        {[[] call rehearsal_fnc_join, {seen}] call on isEqualTo ['kept']} call expect;",
    );
}

#[test]
fn player_handlers_follow_the_controlled_unit_without_stacking() {
    let init = "changes = []; shots = 0;
        ['unit', {changes pushBack (_this select 0)}] call CBA_fnc_addPlayerEventHandler;
        ['key', 'FiredMan', {shots = shots + 1}] call CBA_fnc_addBISPlayerEventHandler;";
    Play::new()
        .file("description.ext", "respawn = 2; respawnDelay = 1;")
        .file("initPlayerLocal.sqf", init)
        .passes(
            "p0 setDamage 1;
        sleep 2;
        [0] call rehearsal_fnc_fire;
        {[0, {shots == 1 && changes isEqualTo [_this, player]}, p0] call on} call expect;
        {['unit', {}] call CBA_fnc_addPlayerEventHandler == -1} call expect;",
        );
}

#[test]
fn class_handlers_reach_existing_and_later_objects() {
    Play::new().passes(
        "seen = [];
        ['CAManBase', 'init', {seen pushBack 'init'}, true, [], true] call CBA_fnc_addClassEventHandler;
        ['CAManBase', 'Killed', {seen pushBack 'killed'}] call CBA_fnc_addClassEventHandler;
        (createGroup east createUnit ['O_Soldier_F', [0, 0, 0], [], 0, 'NONE']) setDamage 1;
        'B_supplyCrate_F' createVehicle [0, 0, 0];
        {seen isEqualTo ['init', 'init', 'init', 'killed']} call expect;",
    );
}

#[test]
fn settings_come_from_the_default_the_mission_or_the_server() {
    let config =
        r#"class Extended_PreInit_EventHandlers { a = "call compileScript ['settings.sqf']"; };"#;
    let settings = "changes = [];
        ['t_range', 'SLIDER', 'Range', 'Test', [0, 100, 5, 0], 1, {changes pushBack _this}] call CBA_fnc_addSetting;
        ['t_forced', 'CHECKBOX', 'On', 'Test', false, 1] call CBA_fnc_addSetting;
        ['t_unforced', 'LIST', 'Pick', 'Test', [['a', 'b'], ['A', 'B'], 0], 1] call CBA_fnc_addSetting;";
    Play::new()
        .file("description.ext", config)
        .file("settings.sqf", settings)
        .file(
            "cba_settings.sqf",
            "// Mine\r\nforce t_forced = true;\r\nt_unforced = \"b\";\r\n",
        )
        .passes(
            "{[0, {[t_range, t_forced, t_unforced]}] call on isEqualTo [5, true, 'a']} call expect;
            {!(['t_range', 500, 0, 'server'] call CBA_settings_fnc_set)} call expect;
            ['t_range', 50, 0, 'server'] call CBA_settings_fnc_set;
            sleep 0.5;
            {[0, {changes}] call on isEqualTo [5, 50]} call expect;
            {[[] call rehearsal_fnc_join, {t_range}] call on == 50} call expect;",
        );
}

#[test]
fn library_helpers_give_the_documented_results() {
    Play::new().passes(
        "{[3725.5, 'HH:MM:SS.MS'] call BIS_fnc_secondsToString == '01:02:05.500'} call expect;
        {[[3, 1, 2], [], {_x}, 'DESCEND'] call BIS_fnc_sortBy isEqualTo [3, 2, 1]} call expect;
        {'<a&b>' call CBA_fnc_sanitizeHTML == '&lt;a&amp;b&gt;'} call expect;
        {count ([] call CBA_fnc_players) == 2} call expect;
        [p0, 'Deleted', {}, 1] call CBA_fnc_addBISEventHandler;
        ['e', {got = [_this, _thisArgs]}, 7] call CBA_fnc_addEventHandlerArgs; ['e', 1] call CBA_fnc_localEvent;
        {got isEqualTo [1, 7]} call expect;",
    );
}

#[test]
fn a_wait_of_no_time_inside_another_runs_in_the_same_frame() {
    Play::new().passes(
        "frames = [];
        [{frames pushBack diag_frameNo; [{frames pushBack diag_frameNo}, [], 0] call CBA_fnc_waitAndExecute}, [], 0] call CBA_fnc_waitAndExecute;
        [{true}, {frames pushBack diag_frameNo; [{true}, {frames pushBack diag_frameNo}] call CBA_fnc_waitUntilAndExecute}] call CBA_fnc_waitUntilAndExecute;
        sleep 0.5;
        {count frames == 4 && count (frames arrayIntersect frames) == 1} call expect;",
    );
    let error = Play::new()
        .error("again = {[again, [], 0] call CBA_fnc_waitAndExecute}; call again; sleep 1");
    assert!(error.contains("would never end"), "{error}");
}

#[test]
fn a_global_event_is_sent_after_its_local_handlers_have_run() {
    Play::new()
        .file("init.sqf", "['e', {seen = [+_this, canSuspend]; _this pushBack 2; 5}] call CBA_fnc_addEventHandler")
        .passes(
            "{isNil {['e', [1]] call CBA_fnc_globalEvent} && ['e', []] call CBA_fnc_localEvent == 5} call expect;
            {['e', [1], 'id'] call CBA_fnc_globalEventJIP == 'id' && seen isEqualTo [[1], true]} call expect;
            sleep 0.2;
            {[0, {seen}] call on isEqualTo [[1, 2], false]} call expect;",
        );
}

#[test]
fn a_queued_event_from_the_start_reaches_everyone_once_after_post_init() {
    let config = r#"class Extended_PreInit_EventHandlers { a = "heard = 0; ['e', {heard = heard + 1}] call CBA_fnc_addEventHandler"; };"#;
    Play::new()
        .with(|options| options.latency = std::time::Duration::from_millis(300))
        .file("description.ext", config)
        .file(
            "initServer.sqf",
            "['e'] call CBA_fnc_globalEventJIP; atOnce = heard",
        )
        .passes("{atOnce == 0 && heard == 1 && [0, {heard}] call on == 1} call expect;");
}

#[test]
fn shuffle_takes_an_array_and_whether_to_change_it() {
    Play::new().passes(
        "private _array = [1, 2, 3, 4, 5, 6, 7, 8];
        private _copy = [_array] call CBA_fnc_shuffle;
        {_array isEqualTo [1, 2, 3, 4, 5, 6, 7, 8] && _copy isNotEqualTo _array && count (_copy arrayIntersect _array) == 8} call expect;
        {[_array, true] call CBA_fnc_shuffle isEqualRef _array} call expect;",
    );
}
