#include "..\..\script_component.hpp"
/*
 * Takes the news of some souls from the store, on any machine.
 *
 * Arguments:
 * [key, new, old] for each <ARRAY>
 *
 * Public: No
 */

// Older deaths reach a late joiner too, and are no news.
#define NEWS_SECONDS 10
private _group = netId group player;
private _since = (call FF_main_fnc_sharedTime) - NEWS_SECONDS;

{
    _x params ["_id", "_new", "_old"];
    if (isNil "_old" && {_new get "group" == _group} && {_new get "isFresh"} && {_new get "diedAt" > _since}) then {
        (STATE get "fallen") pushBack _new;
    };
    ["FF_horror_soulsChanged", [objectFromNetId _id]] call CBA_fnc_localEvent;
} forEach _this;

// One refresh serves however many souls change before it runs. `set` says whether it is booked already.
if (!("hasActions" in STATE) || {STATE set ["isRefreshBooked", true]}) exitWith {};
[{
    STATE deleteAt "isRefreshBooked";
    call FF_horror_fnc_markBodies;
    call FF_horror_fnc_tellGroup;
}] call CBA_fnc_execNextFrame;
