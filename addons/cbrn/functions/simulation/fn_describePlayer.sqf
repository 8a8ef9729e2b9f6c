#include "..\..\script_component.hpp"
/*
 * Describes this machine's player afresh, and keeps that for the next steps.
 *
 * Return Value:
 * As FF_cbrn_fnc_describe gives it <HASHMAP>
 *
 * Public: No
 */

call FF_cbrn_fnc_trackPack;
private _description = player call FF_cbrn_fnc_describe;
private _cover = _description get "cover";
_cover set ["respawnedAt", STATE get "respawnedAt"];
if ([player] call FF_main_fnc_isCurator) then {
    private _isInBody = isNull curatorCamera && {call CBA_fnc_currentUnit == player};
    _cover set ["zeus", ["away", "inBody"] select _isInBody];
};
STATE set ["description", _description];
_description
