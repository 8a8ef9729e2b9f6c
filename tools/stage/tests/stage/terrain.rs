use crate::Play;

#[test]
fn patches_change_the_ground() {
    Play::new().passes(
        "['water', [100, 100], 10] call rehearsal_fnc_ground;
        ['Steep', [200, 100], 10] call rehearsal_fnc_ground;
        ['blocked', [300, 100], 10] call rehearsal_fnc_ground;
        {surfaceIsWater [105, 100, 50] && !surfaceIsWater [111, 100]} call expect;
        {AGLToASL [100, 100, 0] select 2 == 0 && getTerrainHeightASL [100, 100] < 0} call expect;
        {surfaceNormal [200, 100] select 2 < 0.5 && surfaceNormal [0, 0] isEqualTo [0, 0, 1]} call expect;
        {[300, 100, 9] findEmptyPosition [0, 5] isEqualTo []} call expect;
        private _found = [300, 100, 9] findEmptyPosition [0, 20, 'B_Soldier_F'];
        {_found distance2D [300, 100] > 10 && _found select 2 == 0} call expect;
        {[-50, -50, 0] findEmptyPosition [0, 5] isEqualTo [-50, -50, 0]} call expect;",
    );
}

#[test]
fn sight_is_stopped_by_opaque_patches_and_the_ground() {
    Play::new().passes(
        "['opaque', [50, 0], 2] call rehearsal_fnc_ground;
        {[objNull, 'VIEW'] checkVisibility [[0, 0, 12], [100, 0, 12]] == 0} call expect;
        {[objNull, 'VIEW'] checkVisibility [[0, 0, 12], [40, 0, 12]] == 1} call expect;
        {[objNull, 'VIEW'] checkVisibility [[0, 5, 12], [100, 5, 12]] == 1} call expect;
        {lineIntersectsSurfaces [[0, 0, 12], [100, 0, 12]] select 0 select 0 vectorDistance [48, 0, 12] < 0.01} call expect;
        {lineIntersectsSurfaces [[0, 0, 20], [0, 0, 0]] select 0 select 0 isEqualTo [0, 0, 10]} call expect;",
    );
}

#[test]
fn map_objects_are_found_by_category_and_may_have_no_class() {
    Play::new().passes(
        "private _cross = ['a3\\props\\Cross_F.p3d', 'CROSS', [10, 0]] call rehearsal_fnc_mapObject;
        private _church = ['Land_Church_01_V1_F', 'CHURCH', [5, 0]] call rehearsal_fnc_mapObject;
        'Land_Church_01_V1_F' createVehicle [1, 0];
        {nearestTerrainObjects [[0, 0], ['church', 'CROSS'], 50] isEqualTo [_church, _cross]} call expect;
        {typeOf _cross == '' && getModelInfo _cross select 0 == 'cross_f.p3d'} call expect;
        deleteVehicle _cross; sleep 0.2;
        {!isNull _cross} call expect;",
    );
}

#[test]
fn the_servers_fog_wins() {
    Play::new().passes(
        "10 setFog [1, 0.02, 30];
        sleep 5;
        {abs (([0, {fog}] call on) - 0.5) < 0.02} call expect;
        sleep 6;
        [0, {0 setFog 0}] call on;
        {[0, {fog}] call on == 0} call expect;
        sleep 10;
        {[0, {fogParams}] call on isEqualTo [1, 0.02, 30]} call expect;",
    );
}

#[test]
fn only_the_vr_world_has_its_own_height() {
    for (folder, expected) in [("a.b.vr", r#"["VR",5]"#), ("VR.Altis", r#"["Stage",10]"#)] {
        let script = "diag_log [worldName, getPosASL (allPlayers select 0) select 2];";
        let mission = ff_stage::Mission::new(folder, [("rehearsal.sqf", script)]);
        let outcome = ff_stage::run(&Default::default(), &[], &mission, |_, _| None, |_| {});
        assert_eq!(outcome.unwrap().log().collect::<Vec<_>>(), [expected]);
    }
}
