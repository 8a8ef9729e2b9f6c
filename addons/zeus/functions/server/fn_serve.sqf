#include "..\..\script_component.hpp"
/*
 * Carries out a curator's request on the server, and tells the sender how it went.
 *
 * Arguments:
 * 0: Tool <STRING>
 * 1: Its arguments, from here on <ANY>
 *
 * Public: No
 */

if (!isServer) exitWith {};

private _sender = call FF_main_fnc_sender;
private _tools = createHashMapFromArray [
    ["listDead", [FF_zeus_fnc_listDead, [[objNull]]]],
    ["souls", [FF_zeus_fnc_commandSouls, [["", ""], [objNull, ""]]]],
    ["lives", [FF_zeus_fnc_changeLives, [["", 0], [objNull, 0]]]],
    ["addAltar", [{
        [["STR_FF_Zeus_altarRefused", "STR_FF_Zeus_altarAdded"] select call FF_horror_fnc_addAltar]
    }, [[objNull, true], [[], true]]]],
    ["removeAltar", [{
        [["STR_FF_Zeus_altarGone", "STR_FF_Zeus_altarRemoved"] select call FF_horror_fnc_removeAltar]
    }, [[objNull], [""], [[]]]]],
    ["removeHorde", [FF_zeus_fnc_removeHorde, [[0], [""]]]],
    ["addSanctuary", [FF_zeus_fnc_addSanctuary, [["", [], 0], ["", objNull, 0]]]],
    ["deleteSanctuary", [FF_zeus_fnc_deleteSanctuary, [[""]]]],
    ["addZone", [FF_zeus_fnc_addZone, [["", createHashMap]]]],
    ["changeZone", [FF_zeus_fnc_changeZone, [["", createHashMap]]]],
    ["deleteZone", [FF_zeus_fnc_deleteZone, [[""]]]],
    ["barrage", [FF_zeus_fnc_fireBarrage, [[[], 0, 0, 0, 0, "", 0, ""]]]],
    ["changeFog", [FF_zeus_fnc_changeFog, [[createHashMap]]]],
    ["resetFog", [{[[]] call FF_cbrn_fnc_cbrnSetFog; ["STR_FF_Zeus_fogReset"]}, [[]]]],
    ["supply", [FF_zeus_fnc_supplyPlayers, [["", true, ""], [objNull, true, ""]]]]
];

private _message = call {
    if !(["Zeus tools"] call FF_main_fnc_senderMayCurate) exitWith {["STR_FF_Zeus_notCurator"]};
    if !(_this isEqualTypeParams [""] && {_this select 0 in _tools}) exitWith {["STR_FF_Zeus_unknownTool"]};
    (_tools get (_this select 0)) params ["_handler", "_forms"];
    private _arguments = _this select [1];
    if (_forms findIf {_arguments isEqualTo _x || {_arguments isEqualTypeArray _x}} < 0) exitWith {["STR_FF_Zeus_wrongArguments", _this select 0]};
    _arguments call _handler
};
if (_message isNotEqualTo []) then {[_message, "FF_zeus_fnc_onReply", _sender] call FF_main_fnc_toMachine};
