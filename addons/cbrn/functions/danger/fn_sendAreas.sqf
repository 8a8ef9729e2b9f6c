#include "..\..\script_component.hpp"
/*
 * Gives the session the changes of added areas that it lacks, ahead of the next request.
 *
 * Public: No
 */

if (call FF_main_fnc_libraryState == "none") exitWith {};

private _changes = values FF_cbrn_unsent;
FF_cbrn_unsent = createHashMap;
for "_start" from 0 to count _changes - 1 step BATCH_SIZE do {
    private _batch = _changes select [_start, BATCH_SIZE];
    FF_cbrn_batchesUnderWay = FF_cbrn_batchesUnderWay + 1;
    [FF_cbrn_channel, "cbrn.changeAreas", [_batch, call FF_cbrn_fnc_countAreas], {
        FF_cbrn_batchesUnderWay = FF_cbrn_batchesUnderWay - 1;
    }, _batch, {
        FF_cbrn_batchesUnderWay = FF_cbrn_batchesUnderWay - 1;
        {
            _x params ["_kind", "_key"];
            FF_cbrn_unsent set [[_kind, _key], (FF_cbrn_shared get _kind getOrDefault [_key, [_kind, _key]]) select [0, 3]];
        } forEach (_this select 1);
    }, true] call FF_main_fnc_request;
};
