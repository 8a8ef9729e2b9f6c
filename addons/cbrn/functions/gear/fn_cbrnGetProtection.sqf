#include "..\..\script_component.hpp"
/*
 * Gives what a unit breathes through, and whether it wears a suit.
 *
 * Arguments:
 * 0: Unit (default: the player) <OBJECT>
 * 1: Gets the exact answer, at once or after a round trip (optional) <CODE>
 *
 * Return Value:
 * mode ("none", "filter" or "air"), minutes and suit. Relayed, it is the player's last known
 * protection, and nil for anyone else <HASHMAP>
 *
 * Example:
 * ([player] call FF_cbrn_fnc_cbrnGetProtection) get "mode"
 *
 * Public: Yes
 */

params [["_unit", player, [objNull]], ["_callback", {}, [{}]]];

private _keys = ["mode", "minutes", "suit"];
private _known = _keys createHashMapFromArray (_keys apply {STATE get "status" get _x});
["cbrnGetProtection", {
    params ["_unit", "_callback"];
    [_unit, "inspect", [], {
        params ["_outcome", "_callback"];
        (_outcome get "protection") call _callback;
    }, _callback] call FF_cbrn_fnc_handleGear;
}, _unit, [[], [_known]] select (_unit isEqualTo player), _callback] call FF_cbrn_fnc_answer
