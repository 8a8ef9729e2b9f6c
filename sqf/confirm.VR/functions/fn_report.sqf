// Writes the one block of results to the RPT and the clipboard.

#define MOST_CHARACTERS 500

private _fnc_version = {
    private _patch = configFile >> "CfgPatches" >> _this;
    private _entry = [_patch >> "version", _patch >> "versionStr"] select isText (_patch >> "versionStr");
    switch (true) do {
        case (!isClass _patch): {"absent"};
        case (isText _entry): {getText _entry};
        case (isNumber _entry): {str getNumber _entry};
        default {"loaded"};
    }
};

productVersion params ["_game", "", "_version", "_build", "_branch", "", "_platform"];
private _role = switch (true) do {
    case (!isMultiplayer): {"single player"};
    case (isServer): {"host"};
    default {"client"};
};
private _mods = [
    ["FF Horror", "ff_main"], ["CBA", "cba_main"], ["ACE", "ace_main"], ["ZEN", "zen_main"],
    ["TFAR", "task_force_radio"], ["ACRE2", "acre_main"], ["WBK", "WBK_ZombieCreatures"]
] apply {
    _x params ["_name", "_patch"];
    format ["%1 %2", _name, _patch call _fnc_version]
};
private _totals = ["PASS", "FAIL", "SKIPPED"] apply {
    private _wanted = _x;
    format ["%1 %2", {_x select 0 == _wanted} count CONFIRM_results, _wanted]
} joinString ", ";

private _lines = [
    "==== FF Horror: confirm ====",
    format ["%1 %2.%3 %4, %5, %6", _game, _version / 100 toFixed 2, _build, _branch, _platform, _role],
    _mods joinString ", "
];
{
    _x params ["_verdict", "_id", "_belief", "_seen"];
    private _shown = format ["%1", _seen] select [0, MOST_CHARACTERS];
    _lines pushBack format ["%1 %2: %3 | %4", _verdict, _id, _belief, _shown];
} forEach CONFIRM_results;
_lines pushBack format ["==== %1 ====", _totals];

// Unscheduled, so that no other script writes between the lines.
isNil {{diag_log text _x} forEach _lines};
CONFIRM_report = _lines joinString endl;
if (isServer) then {copyToClipboard CONFIRM_report};
hint format ["Done: %1. The report is in the RPT%2.", _totals, ["", " and on the clipboard"] select isServer];
