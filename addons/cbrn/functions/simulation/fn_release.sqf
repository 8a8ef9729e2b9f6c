#include "..\..\script_component.hpp"
/*
 * Lets go of the simulated unit: on death, on stop, and when the player becomes another unit.
 *
 * Public: No
 */

private _state = STATE;
private _unit = _state get "unit";
if (isNull _unit && {count (_state get "display") == 0}) exitWith {};

[_state get "channel"] call FF_main_fnc_raiseEpoch;
call FF_cbrn_fnc_clearEffects;
[createHashMap] call FF_cbrn_fnc_show;
[_unit] call FF_cbrn_fnc_publish;
_unit setVariable ["FF_horror_cbrnDanger", 0];
_unit setVariable ["FF_horror_cbrnBreathStress", 0];
(_state get "status") insert [["ambient", 0], ["danger", 0], ["agent", ""], ["isSheltered", false]];
_state set ["unit", objNull];
if (_state get "announced" get "danger" != 0) then {
    [_unit, 0, "danger", "FF_cbrn_dangerChanged", "onDangerChanged"] call FF_cbrn_fnc_announce;
};
