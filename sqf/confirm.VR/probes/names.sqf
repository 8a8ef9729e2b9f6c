// What the mod names of the base game. The value seen is what is missing.

CONFIRM_names = call compileScript ["names.sqf"];

["names.classes", "Every class and sound that the mod names exists.", {
    private _missing = [];
    {
        if (_x in ["functions", "files"]) then {continue};
        private _list = if (_x == "") then {configFile} else {configFile >> _x};
        _missing append (_y select {!isClass (_list >> _x)});
    } forEach CONFIRM_names;
    [_missing isEqualTo [], _missing]
}] call CONFIRM_fnc_probe;

["names.functions", "Every function of the game that the mod calls exists.", {
    private _missing = CONFIRM_names get "functions" select {isNil _x};
    [_missing isEqualTo [], _missing]
}] call CONFIRM_fnc_probe;

["names.files", "Every model, picture and sound file that the mod names exists.", {
    private _files = CONFIRM_names get "files";
    // The game lets a model or a sound be named without its ending.
    private _missing = _files select {
        private _path = _x;
        ["", ".p3d", ".wss", ".ogg"] findIf {fileExists (_path + _x)} < 0
    };
    if (_missing isEqualTo _files) exitWith {"fileExists sees none of the game's files"};
    [_missing isEqualTo [], _missing]
}] call CONFIRM_fnc_probe;

["names.tracks", "Every default track has a duration in its config.", {
    private _missing = CONFIRM_names get "CfgMusic" select {
        getNumber (configFile >> "CfgMusic" >> _x >> "duration") <= 0
    };
    [_missing isEqualTo [], _missing]
}] call CONFIRM_fnc_probe;

["names.cabins", "An open cabin has 'open' in its attenuationEffectType, and a closed one has not.", {
    private _types = ["B_Quadbike_01_F", "B_MRAP_01_F"] apply {
        getText (configFile >> "CfgVehicles" >> _x >> "attenuationEffectType")
    };
    [_types apply {"open" in toLower _x} isEqualTo [true, false], _types]
}] call CONFIRM_fnc_probe;
