#include "..\..\script_component.hpp"
/*
 * Sends the horde that pacing advises to the audience nearest a place.
 *
 * Arguments:
 * 0: Position ASL <ARRAY>
 * 1: The object there, or objNull <OBJECT>
 *
 * Public: No
 */

params ["_position", "_object"];

private _audiences = call FF_zeus_fnc_listAudiences;
if (_audiences isEqualTo []) exitWith {["STR_FF_Zeus_noAudience"] call FF_zeus_fnc_notify};

private _place = [_object, _position] select isNull _object;
// A body may lie far behind its squad.
private _distances = _audiences apply {
    private _inPlay = _x get "players" select {IS_IN_PLAY(_x)};
    selectMin (([_inPlay, _x get "players"] select (_inPlay isEqualTo [])) apply {_x distance2D _place})
};
private _audience = _audiences select (_distances find selectMin _distances);
["STR_FF_Zeus_advisedHordeSent", _audience get "name"] call FF_zeus_fnc_notify;
["sendHorde", _audience get "players"] call FFATM_fnc_zeusRequest;
