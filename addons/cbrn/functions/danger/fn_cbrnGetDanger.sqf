#include "..\..\script_component.hpp"
/*
 * Gives the danger at a unit's eyes or at a position, before shelter and protection.
 *
 * Arguments:
 * 0: Unit or position ASL (default: the player) <OBJECT or ARRAY>
 * 1: Gets the exact danger, at once or after a round trip (optional) <CODE>
 *
 * Return Value:
 * The danger. Relayed, it is the player's last known one, and nil for anything else <NUMBER>
 *
 * Example:
 * [player] call FF_cbrn_fnc_cbrnGetDanger
 *
 * Public: Yes
 */

// A bare position is taken as one.
private _isBare = !isNil "_this" && {_this isEqualTypeParams [0, 0]};
private _arguments = if (_isBare) then {[_this]} else {[param [0], param [1]]};
_arguments params [["_subject", player, [objNull, []], [2, 3]], ["_callback", {}, [{}]]];

private _isUnit = _subject isEqualType objNull;
if (if (_isUnit) then {isNull _subject} else {!(_subject isEqualTypeAll 0)}) exitWith {
    [WARN_BAD_VALUE, "cbrnGetDanger", "expected a unit or a position ASL"] call FF_main_fnc_warn;
    0 call _callback;
    0
};
private _place = if (_isUnit) then {[_subject, eyePos _subject]} else {[objNull, _subject vectorAdd [0, 0, 0]]};
private _known = [[], [STATE get "status" getOrDefault ["ambient", 0]]] select (_subject isEqualTo player);

// Where the extension cannot say, the answer is 0.
["cbrnGetDanger", {
    params ["_place", "_callback"];
    "cbrn" call FF_main_fnc_getSection;
    private _body = createHashMapFromArray [["place", _place call FF_cbrn_fnc_describePlace]];
    ["cbrn.danger", _body, {
        params ["_danger", "_callback"];
        _danger call _callback;
    }, _callback, {0 call _this}, true] call FF_cbrn_fnc_ask;
}, _place, _known, _callback] call FF_cbrn_fnc_answer
