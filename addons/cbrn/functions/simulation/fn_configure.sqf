#include "..\..\script_component.hpp"
/*
 * Takes up changed settings.
 *
 * Public: No
 */

FF_cbrn_settings = "cbrn" call FF_main_fnc_getSettings;
FF_cbrn_seen = [];

private _slots = ("cbrn" call FF_main_fnc_getSection) get "slots";
FF_cbrn_needsSenses = FF_cbrn_settings get "followWorldFog"
    || {"safePredicate" in FF_cbrn_settings}
    || {"dangerProvider" in FF_cbrn_settings}
    || {_slots + FF_cbrn_addedSlots isNotEqualTo []};
{
    [WARN_MISSING, "FF_cbrn_config", format ["there is no marker ""%1"" for an area to follow", _x]] call FF_main_fnc_warn;
} forEach (_slots select {_x isEqualType "" && {markerShape _x == ""}});

call FF_cbrn_fnc_schedule;
