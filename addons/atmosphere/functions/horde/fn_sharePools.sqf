#include "..\..\script_hordes.hpp"
/*
 * After the settings have changed, has the extension list the pools that it accepted, and tells every
 * machine. Server only.
 *
 * Public: No
 */

private _revision = "director" call FF_main_fnc_getSection get "revision";
if (HORDES getOrDefault ["poolsRevision", -1] == _revision) exitWith {};

// Each reply holds one pool.
private _pools = [];
for "_index" from 0 to MOST_POOLS do {
    private _page = ["horde.pools", _index] call FFATM_fnc_askHordes;
    if (isNil "_page") exitWith {};
    if (_page isEqualTo []) exitWith {
        HORDES set ["poolsRevision", _revision];
        ["hordePools", "pools", _pools] call FF_main_fnc_share;
        private _warning = STATE_OF(FF_main) get "warnings" findIf {"config.hordePools" in (_x get "path")};
        ["hordePools", "areCorrected", _warning >= 0] call FF_main_fnc_share;
    };
    _pools append (_page apply {[_x get "name", _x get "classes"]});
};
