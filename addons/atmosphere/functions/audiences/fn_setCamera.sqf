#include "..\..\script_component.hpp"
/*
 * Notes on the server where the sender's Zeus camera is.
 *
 * Arguments:
 * A position ASL, or [] for none <ARRAY>
 *
 * Public: No
 */

private _sender = call FF_main_fnc_sender;
private _cameras = STATE get "cameras";
_cameras deleteAt _sender;
if (!(_this isEqualTypeArray [0, 0, 0]) || {_this findIf {!finite _x} >= 0}) exitWith {};
if ([[_sender] call FF_main_fnc_playerOf] call FF_main_fnc_isCurator) then {_cameras set [_sender, +_this]};
