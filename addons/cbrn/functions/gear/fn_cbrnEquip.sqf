#include "..\..\script_component.hpp"
/*
 * Gives a unit what it lacks of a mask, a suit, a detector and two filters. Gear that a script gives needs no
 * DLC. What it replaces goes into the inventory, or onto the ground. It works from any machine.
 *
 * Arguments:
 * 0: Unit (default: the player) <OBJECT>
 *
 * Return Value:
 * False for a unit that is dead or null <BOOL>
 *
 * Example:
 * [player] call FF_cbrn_fnc_cbrnEquip
 *
 * Public: Yes
 */

#define SPARE_FILTERS 2
params [["_unit", player, [objNull]]];

["cbrnEquip", [_unit], {
    private _settings = SETTINGS;
    private _isAmong = {
        params ["_class", "_classes"];
        _classes findIf {_x == _class} >= 0
    };
    private _firstKnown = {
        params ["_classes", "_root"];
        _classes param [_classes findIf {isClass (configFile >> _root >> _x)}, ""]
    };
    private _replaced = [];

    // Of the suits, one that the unit's side wears comes first.
    private _suits = _settings get "suitClasses";
    private _suit = [(_suits select {_unit isUniformAllowed _x}) + _suits, "CfgWeapons"] call _firstKnown;
    if (_suit != "" && {!([uniform _unit, _suits] call _isAmong)}) then {[_unit, _suit] call FF_cbrn_fnc_changeUniform};

    private _masks = (flatten (_settings get "maskModels") select {_x isEqualType ""}) + (_settings get "maskClasses");
    private _mask = [_masks, "CfgGlasses"] call _firstKnown;
    private _usable = _masks + ([[], _settings get "hoseMaskClasses"] select
        ([backpack _unit, _settings get "packClasses"] call _isAmong));
    if (_mask != "" && {!([goggles _unit, _usable] call _isAmong)}) then {
        _replaced pushBack goggles _unit;
        _unit linkItem _mask;
    };

    private _detectors = _settings get "detectorClasses";
    private _detector = [_detectors, "CfgWeapons"] call _firstKnown;
    private _assigned = assignedItems _unit;
    if (_detector != "" && {_assigned findIf {[_x, _detectors] call _isAmong} < 0}) then {
        _unit linkItem _detector;
        _replaced append (_assigned - assignedItems _unit);
    };

    // The filters get the room that there is.
    private _filters = _settings get "filterClasses";
    private _filter = [_filters, "CfgWeapons"] call _firstKnown;
    private _lacking = SPARE_FILTERS - ({[_x, _filters] call _isAmong} count items _unit);
    if (_filter != "" && _lacking > 0) then {[_unit, _filter, _lacking] call FF_cbrn_fnc_cbrnGiveItem};
    {[_unit, _x, true, true] call CBA_fnc_addItem} forEach (_replaced - [""]);
    true
}] call FF_cbrn_fnc_onOwner
