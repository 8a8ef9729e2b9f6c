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
    // Only the mission's config can start soul respawn.
    if !(call FF_horror_fnc_hasTemplate) then {
        private _text = format ["no soul will come, since respawnTemplates in description.ext lacks %1", TEMPLATE];
        [WARN_SETUP, _this, _text] call FF_main_fnc_warnOfModule;
    };
    private _isExact = [[_this, ["exactPosition", "type", [true]]] call FF_main_fnc_readAttribute] param [0, false];
    private _places = _this call FF_main_fnc_syncedObjects;
    // An object's own position is inside it, so an exact altar is always the module.
    if (_isExact || _places isEqualTo []) then {_places = [_this]};
    _places select {[_x, _isExact] call FF_horror_fnc_addAltar}
}, FF_horror_fnc_removeAltar] call FF_main_fnc_switchModule;
