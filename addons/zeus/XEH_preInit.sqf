#include "script_component.hpp"

if (is3DEN) exitWith {};

["FF_zeus_names", [["lastZone", 0]]] call FF_main_fnc_createState;
["FF_zeus_fnc_serve", 10, 100, 16000] call FF_main_fnc_serve;
["status", {
    private _status = [] call FF_cbrn_fnc_cbrnGetStatus;
    _status set ["library", call FF_main_fnc_libraryState];
    _status
}, true] call FF_main_fnc_addQuestion;

if (!hasInterface) exitWith {};

// The frame handler and the Draw3D handler, while Zeus is open.
FF_zeus_handlers = [];
FF_zeus_isStatusShown = false;
FF_zeus_nextSurvey = 0;
FF_zeus_refusal = [0, ""];
call FF_zeus_fnc_forgetZones;

["FF_cbrn_worldChanged", {ZONE_STATE set ["staleAt", -1]}] call CBA_fnc_addEventHandler;

["FFATM_requestRefused", {
    params ["_cause"];
    FF_zeus_refusal = [diag_tickTime, _cause];
    if (!isNull ZEUS_DISPLAY) then {["STR_FF_Zeus_directorSays", _cause] call FF_zeus_fnc_notify};
}] call CBA_fnc_addEventHandler;

["FFATM_hordeSpawned", {
    params ["_units", "_pool"];
    if (isNull ZEUS_DISPLAY) exitWith {};
    // Why a horde fell short is told just before it, and Zeus shows one message at a time.
    FF_zeus_refusal params ["_refusedAt", "_cause"];
    private _isShort = _cause != "" && {diag_tickTime - _refusedAt < 0.5};
    [["STR_FF_Zeus_hordeSpawned", "STR_FF_Zeus_hordeShort"] select _isShort, count _units, _pool, _cause] call FF_zeus_fnc_notify;
}] call CBA_fnc_addEventHandler;

["FF_director", {call FF_zeus_fnc_audienceFooter}] call FF_horror_fnc_registerZeusFooterStatus;

["FF_souls", {
    private _souls = call FF_horror_fnc_getSouls;
    if (_souls isEqualTo []) exitWith {""};
    private _longest = call FF_main_fnc_sharedTime - selectMin (_souls apply {_x get "diedAt"});
    format [localize "STR_FF_Zeus_footerSouls", count _souls, [_longest] call FF_zeus_fnc_formatTime]
}] call FF_horror_fnc_registerZeusFooterStatus;

// It has no key until the player binds one.
["FF Horror", "FF_zeus_status", [localize "STR_FF_Zeus_status", localize "STR_FF_Zeus_statusTip"], {
    if (isNull ZEUS_DISPLAY) exitWith {false};
    call FF_zeus_fnc_toggleStatus;
    true
}, {false}] call CBA_fnc_addKeybind;
