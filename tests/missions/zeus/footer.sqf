#include "zeus.inc.sqf"

private _fnc_register = {private _result = [0, {call FF_horror_fnc_registerZeusFooterStatus}, _this] ON; sleep 0.6; _result};

[0 call test_fnc_footer, "", "an idle mod shows no footer"] EQUAL;

private _group = createGroup east;
for "_index" from 1 to 3 do {_group createUnit ["Zombie_O_Walker_Civ", [1030, 1000, 0], [], 0, "CAN_COLLIDE"]};
{_group reveal [_x, 4]} forEach allPlayers;
["track", "LeadTrack04_F", 0] call FFATM_fnc_zeusRequest;
sleep 5;
private _joiner = call test_fnc_joinAsZeus;
// Awareness is of the nearest player, who is now the joiner.
_group reveal [_joiner call test_fnc_unit, 4];
sleep 3;
{
    private _footer = _x call test_fnc_footer;
    {
        [_footer regexFind [_x] isNotEqualTo [], format ["the footer has '%1': %2", _x, _footer]] EXPECT;
    } forEach [
        "Mode (quiet|tension)", "Track LeadTrack04_F", "Source priority", "Volume [01]\.\d\d", "Threat [1-9]", "Pressure [1-9]",
        "Slope \d", "Gunfire 0\.0", "Aware 3 of 3", "Danger 2\.\d", "Shots 0\.0"
    ];
} forEach [0, 1, _joiner];
call FFATM_fnc_stop;
SETTLE;
[0 call test_fnc_footer, "", "a stopped director has no line"] EQUAL;

[["TAG_names", "<t size='9'>%1 & ""Юрий"""] call _fnc_register, "text is registered"] EXPECT;
[0 call test_fnc_footer, "<t size='9'>%1 & ""Юрий""", "and stays plain"] EQUAL;
[1 call test_fnc_footer, "", "on that machine only"] EQUAL;
["tag_NAMES", {format ["%1 %2", _this, missionNamespace getVariable ["test_crates", 0]]}, "Crates"] call _fnc_register;
[0 call test_fnc_footer, "Crates 0", "an id in another case replaces the line"] EQUAL;
[0, {test_crates = 4}] ON;
sleep 0.6;
[0 call test_fnc_footer, "Crates 4", "code is asked again"] EQUAL;

["TAG_careless", {_lines = 5; 7}] call _fnc_register;
sleep 1;
[0 call test_fnc_footer, "Crates 4", "careless code spoils no other line"] EQUAL;
[count ([0, """TAG_careless"" must return a string"] call test_fnc_warnings), 1, "and is warned of once"] EQUAL;
[["", "nameless"] call _fnc_register, false, "a line needs an id"] EQUAL;

[0, false] call rehearsal_fnc_zeus;
sleep 0.5;
[0, true] call rehearsal_fnc_zeus;
sleep 0.6;
[0 call test_fnc_footer, "Crates 4", "the footer comes back with Zeus"] EQUAL;
["TAG_names"] call _fnc_register;
[[0, "RscStructuredText"] call test_fnc_controls, [], "and is hidden once its last line is removed"] EQUAL;

private _taken = [0, {
    private _taken = [];
    for "_index" from 1 to 40 do {_taken pushBack ([str _index, ""] call FF_horror_fnc_registerZeusFooterStatus)};
    _taken
}] ON;
[{_x} count _taken, 32 - 3, "there are at most 32 lines, with the two built in"] EQUAL;
