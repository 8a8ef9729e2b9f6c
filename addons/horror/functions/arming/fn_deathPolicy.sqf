#include "..\..\script_component.hpp"
/*
 * Says what becomes of this unit's death, and warns once of a mission that cannot work.
 *
 * Arguments:
 * 0: The player's unit, dead or alive <OBJECT>
 *
 * Return Value:
 * "soul"; "off" where the mission has it so; or "engine" where the game's own respawn must be left alone <STRING>
 *
 * Public: No
 */

params ["_unit"];

// The dead are civilians to `side`, and a body soon leaves its group.
private _side = [side group _unit, playerSide] select isNull group _unit;
private _templates = [[str _side, "Virtual"] select (_side == sideLogic)] call FF_horror_fnc_listTemplates;
if !(toLower TEMPLATE in _templates) exitWith {"off"};

private _type = 0 call BIS_fnc_missionRespawnType;
private _template = configFile >> "CfgRespawnTemplates" >> TEMPLATE;
private _conflicts = getArray (_template >> "ff_conflicts") select {toLower _x in _templates};
private _obstacle = switch (true) do {
    case (!isMultiplayer): {localize "STR_FF_Horror_singlePlayer"};
    case !(_type in getArray (_template >> "respawnTypes")): {format [localize "STR_FF_Horror_wrongType", _type]};
    case (_conflicts isNotEqualTo []): {format [localize "STR_FF_Horror_conflictingTemplate", _conflicts param [0]]};
    default {""};
};
if (_obstacle != "") exitWith {
    [WARN_SETUP, "", _obstacle, true] call FF_main_fnc_warn;
    "engine"
};
if !(call FF_main_fnc_serverHasLibrary) exitWith {"engine"};
{
    [WARN_SETUP, "", format [localize "STR_FF_Horror_tickets", _x], true] call FF_main_fnc_warn;
} forEach (getArray (_template >> "ff_cautions") select {toLower _x in _templates});

// With respawnOnStart the game kills each player who joins.
private _onStart = 0;
{
    private _root = [configFile, missionConfigFile] select isClass (missionConfigFile >> "CfgRespawnTemplates" >> _x);
    _onStart = _onStart + getNumber (_root >> "CfgRespawnTemplates" >> _x >> "respawnOnStart");
} forEach _templates;
_onStart = parseNumber format ["%1", getMissionConfigValue ["respawnOnStart", _onStart]];
if (_onStart > 0 && {!(_unit getVariable ["BIS_fnc_selectRespawnTemplate_respawned", false])}) exitWith {"engine"};

["off", "soul"] select (SETTINGS get "enabled")
