// The promises that must hold after any night.

{call _x} forEach test_tidyUps;
["gas"] call FF_cbrn_fnc_cbrnRemoveZone;
{deleteVehicle _x} forEach units east;

// Lag and stalls end first, and so do the library's passing faults. Then Zeus shields whoever still waits.
sleep ((test_troubledUntil - time) max 1);
["none", 0] call test_fnc_orderFault;
{
    if (_x call test_fnc_hasOwnLibrary) then {[_x, test_fnc_orderFault, ["none", 0]] call test_fnc_on};
} forEach test_present;
private _isEveryoneBack = {test_present findIf {!(_x call test_fnc_isBack || {_x call test_fnc_mayStayDead})} < 0};
private _bringEveryoneBack = {
    [LONGEST_RETURN, {
        ["all", "shield"] call FF_horror_fnc_zeusSoulCommand;
        call _isEveryoneBack
    }, {format ["everyone is back: %1", test_present apply {_x call test_fnc_soul}]}] call test_fnc_within;
};
call _bringEveryoneBack;

{call _x} forEach test_promises;

// Nobody is left immune, or in gas that has gone.
private _dangers = [];
private _allFeel = {
    _dangers = (call test_fnc_breathers) apply {_x call test_fnc_danger};
    _dangers findIf {abs (_x - _this) > 0.01} < 0
};
["last", [["position", [1000, 1000, 0]], ["radius", 9000], ["innerRadius", 9000], ["strength", 0.5]]]
    call FF_cbrn_fnc_cbrnAddZone;
[LONGEST_RETRY, {0.5 call _allFeel}, {format ["a new zone is felt: %1", _dangers]}] call test_fnc_within;
["last"] call FF_cbrn_fnc_cbrnRemoveZone;
[5, {0 call _allFeel}, {format ["a removed zone is not felt: %1", _dangers]}] call test_fnc_within;

// The gas of these very checks can kill a wounded player, and a soul hears no music.
if !(call _isEveryoneBack) then _bringEveryoneBack;

private _heard = [];
private _maySoundNothing = test_isServerDead || FFATM_config getOrDefault ["quietGap", 0] > 0;
private _isOutOfStep = {
    (_this param [0, ["", 0]]) params ["_class", "_offset"];
    (_class == "" && !_maySoundNothing) || {_this findIf {_x select 0 != _class || {abs ((_x select 1) - _offset) > 1}} >= 0}
};
[LONGEST_RETRY, {
    _heard = (call test_fnc_audiences) apply {_x apply {[_x] call rehearsal_fnc_hears}};
    _heard findIf {_x call _isOutOfStep} < 0
}, {format ["each audience hears one track: %1", _heard]}] call test_fnc_within;

call FFATM_fnc_stop;
{[_x, {[] call FF_cbrn_fnc_cbrnStop}] call test_fnc_on} forEach test_present;
sleep 3;

private _emptied = 0;
{
    private _player = _x;
    private _unit = _player call test_fnc_unit;
    private _empty = [_unit, EMPTY_SHIELD] call test_fnc_count;
    private _all = _empty + ([_unit, SHIELD] call test_fnc_count);
    private _given = test_given get _player;
    private _isRight = _all == _given || {_all < _given && _x in test_mayHaveLost};
    [_isRight, format ["player %1 was given %2 shields, and has %3", _player, _given, _all]] call rehearsal_fnc_expect;
    _emptied = _emptied + _empty;
    test_successes append ([_player, {test_shielded}] call test_fnc_on);

    [!isObjectHidden _unit && simulationEnabled _unit, format ["the server shows player %1", _player]] call rehearsal_fnc_expect;
    // As on a machine where the mod never ran; ACE hearing sets its own volume.
    private _untouched = createHashMapFromArray [
        ["load", 1], ["radio", 1], ["volume", [1, 0.5] select isNil "ace_common_allowFadeMusic"], ["ACE's fading", true],
        ["unit", [true, false, true, true]], ["view", "player"], ["handlers", [0, 0, 0]]
    ];
    {
        [_y isEqualTo (_untouched getOrDefault [_x, []]), format ["player %1 is left with %2: %3", _player, _x, _y]] call rehearsal_fnc_expect;
    } forEach (_player call test_fnc_belongings);
} forEach test_present;

// An outcome whose body was already deleted cannot be told from another.
private _nameless = {_x == ""} count test_successes;
private _succeeded = count ((test_successes arrayIntersect test_successes) - [""]);
private _account = format ["%1 shields were emptied for %2 deaths, and %3 requests succeeded", _emptied, count test_requestedBodies, _succeeded];
[_emptied <= count test_requestedBodies, "at most one shield a death: " + _account] call rehearsal_fnc_expect;
[_emptied + test_leftWithEmpties >= _succeeded, "a shield for each success: " + _account] call rehearsal_fnc_expect;
[!test_isAccountExact || _emptied <= _succeeded + _nameless, "no shield without a success: " + _account] call rehearsal_fnc_expect;

[true, "the night has ended"] call rehearsal_fnc_expect;
