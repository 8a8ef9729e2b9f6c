use crate::Play;

fn mission(extra: &str) -> Play {
    let description = format!(
        r#"respawn = "BASE"; respawnDelay = 5; respawnTemplates[] = {{"Mine"}}; {extra}
        class CfgRespawnTemplates {{ class Mine {{ onPlayerKilled = "killedHook"; onPlayerRespawn = "hook.sqf"; }}; }};
        class CfgFunctions {{ class M {{ class all {{ class setUp {{ file = "setUp.sqf"; preInit = 1; }}; }}; }}; }};"#
    );
    Play::new()
        .file("description.ext", &description)
        .file(
            "setUp.sqf",
            "seen = []; killedHook = {seen pushBack ['killed', canSuspend, _this select [2]]}",
        )
        .file(
            "hook.sqf",
            "seen pushBack ['respawn', _this select 0 == player, isNull (_this select 1)]",
        )
}

#[test]
fn a_player_respawns_after_the_delay_with_copied_variables_and_handlers() {
    mission("respawnOnStart = -1;").with(|options| options.without.ace = true).passes(
        "createMarker ['respawn_west', [500, 600]];
        [0, {deaths = 0; player setVariable ['kept', 1]; player addEventHandler ['Killed', {deaths = deaths + 1}]}] call on;
        p0 setDamage 1;
        sleep 2;
        deleteVehicle p0;
        sleep 1;
        {!isNull p0 && p0 in allPlayers && [0, {!alive player && round playerRespawnTime == 2}] call on} call expect;
        sleep 3;
        private _next = [0, {player}] call on;
        {_next != p0 && alive _next && isPlayer _next && !isPlayer p0 && _next distance [500, 600] < 1} call expect;
        {[0, {seen}] call on isEqualTo [['killed', true, [3, 5]], ['respawn', true, false]]} call expect;
        {[0, {player getVariable 'kept' == 1 && playerRespawnTime == -1}] call on} call expect;
        [0, {forceRespawn player}] call on;
        {[0, {deaths}] call on == 2} call expect;
        deleteVehicle p0; sleep 0.2;
        {isNull p0} call expect;",
    );
}

#[test]
fn a_hold_lasts_for_one_respawn() {
    mission("").passes(
        "[0, {setPlayerRespawnTime 99999; player setDamage 1}] call on;
        sleep 60;
        {[0, {!alive player}] call on} call expect;
        [0, {setPlayerRespawnTime 0}] call on;
        sleep 0.5;
        {[0, {alive player}] call on} call expect;
        [0, {player setDamage 1}] call on;
        sleep 6;
        {[0, {alive player}] call on} call expect;",
    );
}

#[test]
fn killed_fires_twice_with_ace() {
    mission("").passes(
        "[0, {units_ = []; player addEventHandler ['Killed', {units_ pushBack (_this select 0)}]; player setDamage 1}] call on;
        {[0, {units_}] call on isEqualTo [p0, objNull]} call expect;",
    );
}

#[test]
fn respawn_on_start_runs_the_hook_or_a_whole_death() {
    mission("").passes("{[0, {seen}] call on isEqualTo [['respawn', true, true]]} call expect");
    mission("respawnOnStart = 1;").passes(
        "{[0, {seen apply {_x select 0}}] call on isEqualTo ['killed'] && p0 distance2D [10, 10] == 0} call expect;
        sleep 6;
        {[0, {alive player && !isObjectHidden player && player distance [1000, 1000] < 1}] call on} call expect;",
    );
}

#[test]
fn a_sides_list_replaces_the_general_one() {
    mission(r#"respawnTemplatesWest[] = {"Counter"};"#).passes(
        "p0 setDamage 1; sleep 7; {[0, {alive player && seen isEqualTo []}] call on} call expect",
    );
}

#[test]
fn without_a_respawn_type_the_dead_stay_dead() {
    Play::new().passes("p0 setDamage 1; sleep 30; {[0, {!alive player}] call on} call expect");
}

#[test]
fn tickets_hold_a_respawn_and_undo_another_hold_when_one_returns() {
    let description = r#"respawn = 3; respawnDelay = 2; respawnTemplates[] = {"Tickets"};"#;
    Play::new().file("description.ext", description).passes_as_host(
        "[missionNamespace, 'respawnTicketsExhausted', {exhausted = _this}] call BIS_fnc_addScriptedEventHandler;
        {[west] call BIS_fnc_respawnTickets == -1 && [west, 1] call BIS_fnc_respawnTickets == 1} call expect;
        player setDamage 1; sleep 5;
        {!alive player && playerRespawnTime > 1e9 && exhausted isEqualTo [west]} call expect;
        setPlayerRespawnTime 99999;
        [west, 2] call BIS_fnc_respawnTickets; sleep 3;
        {alive player && [player, 0, true] call BIS_fnc_respawnTickets == 2} call expect;",
    );
}
