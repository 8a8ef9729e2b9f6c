#include "..\..\script_component.hpp"
/*
 * The soul altar module.
 *
 * Arguments:
 * 0: Module <OBJECT>
 * 2: Its triggers are on <BOOL>
 *
 * Public: No
 */

[_this, {
    [_this] call FF_horror_fnc_requireTemplate;
    private _isExact = [[_this, ["exactPosition", "type", [true]]] call FF_main_fnc_readAttribute] param [0, false];
    private _places = _this call FF_main_fnc_syncedObjects;
    // An object's own position is inside it, so an exact altar is always the module.
    if (_isExact || _places isEqualTo []) then {_places = [_this]};
    _places select {[_x, _isExact] call FF_horror_fnc_addAltar}
}, FF_horror_fnc_removeAltar] call FF_main_fnc_switchModule;
