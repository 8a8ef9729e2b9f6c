use crate::Play;

#[test]
fn default_players_stand_in_a_row_on_flat_ground() {
    Play::new().passes(
        "{allPlayers apply {getPosASL _x} isEqualTo [[1000, 1000, 10], [1002, 1000, 10]]} call expect;
        {typeOf p0 == 'B_Soldier_F' && p0 isKindOf 'CAManBase' && side p0 == west} call expect;
        {getPosATL p0 isEqualTo [1000, 1000, 0] && eyePos p0 select 2 > 11.4} call expect;
        {p0 distance [1003, 1004, 0] == 5 && p0 getDir [1010, 1000] == 90} call expect;
        {p0 getPos [10, 180] distance [1000, 990] < 0.01} call expect;
        {objectFromNetId netId p0 == p0} call expect;",
    );
}

#[test]
fn deletion_takes_a_frame_and_warns_first() {
    Play::new().passes(
        "private _box = 'B_supplyCrate_F' createVehicle [5, 5, 0];
        _box addEventHandler ['Deleted', {warned = !isNull (_this select 0)}];
        deleteVehicle _box;
        {!isNull _box} call expect;
        sleep 0.1;
        {isNull _box && warned && _box isEqualTo objNull && str _box == '<NULL-object>'} call expect;
        {getPos _box isEqualTo [0, 0, 0] && !alive _box && _box getVariable ['a', 1] == 1} call expect;",
    );
}

#[test]
fn a_local_object_exists_on_one_machine() {
    Play::new().passes(
        "[0, {'Sign_Sphere10cm_F' createVehicleLocal [5, 5, 0]}] call on;
        sleep 1;
        {[0, {count nearestObjects [[5, 5, 0], [], 3]}] call on == 1} call expect;
        {nearestObjects [[5, 5, 0], [], 3] isEqualTo []} call expect;",
    );
}

#[test]
fn an_attached_object_follows() {
    Play::new().passes(
        "private _box = 'B_supplyCrate_F' createVehicle [0, 0, 0];
        _box attachTo [p0, [0, 2, 1]];
        [0, {player setDir 90; player setPosATL [50, 50, 0]}] call on;
        {getPosATL _box vectorDistance [52, 50, 1] < 0.01 && attachedTo _box == p0} call expect;
        {p0 modelToWorld [0, 2, 1] vectorDistance [52, 50, 1] < 0.01} call expect;
        detach _box; p0 setPos [0, 0, 0];
        {getPosATL _box vectorDistance [52, 50, 1] < 0.01} call expect;",
    );
}

#[test]
fn near_entities_leaves_out_the_dead_and_the_mounted() {
    Play::new().passes(
        "private _group = createGroup east;
        private _units = [1, 2, 3] apply {_group createUnit ['Zombie_O_Walker_Civ', [_x, 0, 0], [], 0, 'CAN_COLLIDE']};
        _units params ['_dead', '_driver', '_walker'];
        private _car = 'C_Offroad_01_F' createVehicle [4, 0, 0];
        _dead setDamage 1; _driver moveInDriver _car;
        {[0, 0, 0] nearEntities ['CAManBase', 10] isEqualTo [_walker]} call expect;
        {nearestObjects [[0, 0, 0], ['Man'], 10] isEqualTo [_dead, _walker]} call expect;
        {side _dead == civilian && side _walker == east} call expect;
        {vehicle _driver == _car && objectParent _driver == _car && crew _car isEqualTo [_driver]} call expect;
        {_units inAreaArray [[0, 0], 3.5, 3.5] isEqualTo [_dead, _walker]} call expect;
        moveOut _driver;
        {isNull objectParent _driver} call expect;
        {isNull group createAgent ['zombie_walker', [0, 0, 0], [], 0, 'NONE']} call expect;",
    );
}

#[test]
fn knowledge_stays_with_the_owner() {
    Play::new().passes(
        "private _group = createGroup east;
        private _zombie = _group createUnit ['O_Soldier_F', [0, 0, 0], [], 0, 'NONE'];
        {_zombie knowsAbout p0 == 0} call expect;
        _zombie reveal [p0, 4];
        sleep 1;
        {_zombie knowsAbout p0 == 4 && [0, {_this knowsAbout player}, _zombie] call on == 0} call expect;
        {_group setGroupOwner owner p0} call expect;
        sleep 1;
        {[0, {local _this}, _zombie] call on && !local _zombie} call expect;",
    );
}

#[test]
fn a_shot_is_heard_nearby_and_by_the_shooter() {
    let init = "heard = []; {player addEventHandler [_x, {heard pushBack _thisEvent}]} forEach ['FiredMan', 'FiredNear']";
    Play::new().with(|options| options.players = Some(3)).file("initPlayerLocal.sqf", init).passes(
        "[2, {player setPos [1000, 1080, 0]}] call on;
        [0] call rehearsal_fnc_fire;
        sleep 0.5;
        {[0, 1, 2] apply {[_x, {heard}] call on} isEqualTo [['FiredMan', 'FiredNear'], ['FiredNear'], []]} call expect;",
    );
}

#[test]
fn a_global_marker_command_sends_the_whole_marker() {
    Play::new().passes(
        "createMarkerLocal ['m', [1, 1]]; 'm' setMarkerSizeLocal [5, 6];
        sleep 0.5;
        {[0, {markerShape 'm'}] call on == ''} call expect;
        'm' setMarkerShape 'ELLIPSE';
        sleep 0.5;
        {[0, {markerSize 'm' isEqualTo [5, 6] && [4, 1] inArea 'm'}] call on} call expect;
        deleteMarker 'm';
        sleep 0.5;
        {[0, {allMapMarkers}] call on isEqualTo []} call expect;",
    );
}

#[test]
fn an_unknown_event_or_a_mods_unknown_class_is_an_error() {
    assert!(
        Play::new()
            .error("p0 addEventHandler ['Kiled', {}]")
            .contains("Kiled")
    );
    let config = r#"class Extended_PreInit_EventHandlers { a = "call compileScript ['x\test\a\init.sqf']"; };"#;
    let files = [
        ("config.cpp", config),
        ("init.sqf", "'Land_Nonsense_F' createVehicle [0, 0, 0]"),
    ];
    assert!(
        Play::new()
            .addon("a", &files)
            .error("")
            .contains("Land_Nonsense_F")
    );
}

#[test]
fn a_curator_is_known_everywhere_and_has_a_camera_only_while_open() {
    Play::new().passes(
        "[0, true] call rehearsal_fnc_zeus;
        {getAssignedCuratorUnit (allCurators select 0) == p0 && !isNull getAssignedCuratorLogic p0} call expect;
        {[0, {!isNull curatorCamera}] call on && [1, {isNull curatorCamera}] call on} call expect;
        [0, false] call rehearsal_fnc_zeus;
        {[0, {isNull curatorCamera}] call on && count allCurators == 1} call expect;",
    );
}

#[test]
fn a_trigger_activates_and_deactivates_as_players_come_and_go() {
    Play::new().passes(
        "seen = [];
        private _trigger = createTrigger ['EmptyDetector', [0, 0, 0], false];
        _trigger setTriggerArea [5, 5, 0, false];
        _trigger setTriggerActivation ['ANYPLAYER', 'PRESENT', true];
        _trigger setTriggerStatements ['this', 'seen pushBack thisList', 'seen pushBack 0'];
        sleep 1; p0 setPos [3, 0, 0]; sleep 1;
        {triggerActivated _trigger && p0 inArea _trigger && seen isEqualTo [[p0]]} call expect;
        p0 setPos [6, 0, 0]; sleep 1;
        {!triggerActivated _trigger && seen isEqualTo [[p0], 0]} call expect;",
    );
}

#[test]
fn set_damage_raises_every_hit_point() {
    Play::new().passes_as_host(
        "player setDamage 0.5;
        {getAllHitPointsDamage player select 2 findIf {_x != 0.5} < 0} call expect;
        player setHitIndex [10, 0];
        {player getHitPointDamage 'HitLegs' == 0 && player getHitIndex 9 == 0.5 && damage player == 0.5} call expect;",
    );
}

#[test]
fn zeus_takes_a_unit_over_until_told_to_stop_or_it_dies() {
    Play::new().passes(
        "private _unit = createGroup east createUnit ['O_Soldier_F', [0, 0, 0], [], 0, 'NONE'];
        sleep 0.2;
        {[0, _unit] call rehearsal_fnc_remoteControl} call expect;
        sleep 0.2;
        {remoteControlled _unit == p0 && isRemoteControlling p0 && _unit getVariable 'BIS_fnc_moduleRemoteControl_owner' == p0} call expect;
        {owner _unit == owner p0 && [0, {call CBA_fnc_currentUnit}] call on == _unit} call expect;
        [0, objNull] call rehearsal_fnc_remoteControl;
        sleep 0.2;
        {local _unit && isNull remoteControlled _unit && isNil {_unit getVariable 'BIS_fnc_moduleRemoteControl_owner'}} call expect;
        [0, _unit] call rehearsal_fnc_remoteControl;
        _unit setDamage 1;
        sleep 0.5;
        {[0, {call CBA_fnc_currentUnit}] call on == p0} call expect;",
    );
}
