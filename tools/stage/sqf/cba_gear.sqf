// CBA's inventory and loadout helpers.

CBA_fnc_getItemConfig = compileFinal {
    private _class = param [0, "", [""]];
    private _found = ["CfgWeapons", "CfgMagazines", "CfgGlasses"] apply {configFile >> _x >> _class} select {isClass _x};
    private _bag = configFile >> "CfgVehicles" >> _class;
    _found param [0, [configNull, _bag] select (getNumber (_bag >> "isBackpack") == 1)]
};

CBA_fnc_getLoadout = compileFinal {
    private _unit = param [0, objNull, [objNull]];
    if (isNull _unit) exitWith {[]};
    private _extended = [getUnitLoadout _unit, createHashMap];
    ["CBA_loadoutGet", [_unit] + _extended] call CBA_fnc_localEvent;
    _extended
};

CBA_fnc_setLoadout = compileFinal {
    params [["_unit", objNull, [objNull]], ["_given", [], [[]]], ["_isFull", false, [false]]];
    if (isNull _unit) exitWith {};
    if (count _given == 10) exitWith {_unit setUnitLoadout [_given, _isFull]};
    _given params ["_loadout", "_info"];
    private _event = [_unit, _loadout, if (_info isEqualType []) then {createHashMapFromArray _info} else {_info}];
    ["CBA_preLoadoutSet", _event] call CBA_fnc_localEvent;
    _unit setUnitLoadout [_loadout, _isFull];
    ["CBA_loadoutSet", _event] call CBA_fnc_localEvent;
};

// Unless it is told to verify, it reports success even when the item was lost.
CBA_fnc_addItem = compileFinal {
    params [["_unit", objNull, [objNull]], ["_class", "", [""]], ["_verify", false, [false]]];
    if (isNull _unit || {getNumber ((_class call CBA_fnc_getItemConfig) >> "scope") < 1}) exitWith {false};
    if (!_verify || {_unit canAdd _class}) exitWith {_unit addItem _class; true};
    private _holder = objectParent _unit;
    if (isNull _holder) then {
        _holder = nearestObjects [_unit, ["WeaponHolder"], 2] param [0, objNull];
    };
    if (isNull _holder) then {_holder = createVehicle ["GroundWeaponHolder", getPosATL _unit]};
    _holder addItemCargoGlobal [_class, 1];
    false
};

CBA_fnc_removeItem = compileFinal {
    params [["_unit", objNull, [objNull]], ["_class", "", [""]]];
    private _config = _class call CBA_fnc_getItemConfig;
    private _isCarried = getNumber (_config >> "scope") >= 1 && {configName _config in itemsWithMagazines _unit};
    if (_isCarried) then {_unit removeItem _class};
    _isCarried
};
