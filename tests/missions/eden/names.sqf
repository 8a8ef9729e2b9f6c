// The frozen missions hold every module and attribute under its present name, and the editor can show them.
#include "helpers.inc.sqf"

private _saved = loadFile "mission.sqm" + loadFile "tutorial.sqm";
private _modules = "getText (_x >> 'category') == 'FF_Modules'" configClasses (configFile >> "CfgVehicles");
[count _modules, 8, "the modules in the category"] call test_fnc_expectEqual;
[isClass (configFile >> "CfgFactionClasses" >> "FF_Modules"), "the category exists"] call rehearsal_fnc_expect;
private _declared = flatten (["ff_cbrn", "ff_horror", "ff_atmosphere", "ff_night"] apply {getArray (configFile >> "CfgPatches" >> _x >> "units")});
private _isTranslated = {getText _this != "" && {!("STR_" in getText _this)}};

private _count = 0;
{
    private _module = configName _x;
    [format ["type=""%1""", _module] in _saved, _module + " is in the frozen mission"] call rehearsal_fnc_expect;
    [_module in _declared, _module + " is in CfgPatches, so that a mission requires its addon"] call rehearsal_fnc_expect;
    [(_x >> "ModuleDescription" >> "description") call _isTranslated, _module + " is described"] call rehearsal_fnc_expect;
    {
        private _property = getText (_x >> "property");
        _count = _count + 1;
        [format ["property=""%1""", _property] in _saved, _property + " is in the frozen mission"] call rehearsal_fnc_expect;
        [_property, format ["%1_%2", _module, configName _x], "the property names its variable"] call test_fnc_expectEqual;
        [(_x >> "displayName") call _isTranslated && {(_x >> "tooltip") call _isTranslated}, _property + " has a label and a tooltip"] call rehearsal_fnc_expect;
    } forEach ("configName _x != 'ModuleDescription'" configClasses (_x >> "Attributes"));
} forEach _modules;

private _properties = _saved regexFind ["property=""FF_\w+"""] apply {_x select 0 select 0};
[_count, count (_properties arrayIntersect _properties), "no saved attribute is gone"] call test_fnc_expectEqual;
