// Goes through every probe, first those that need nobody, and reports once at the end.

waitUntil {time > 2 && {!isNull findDisplay 46}};
CONFIRM_home = getPosATL player;
// Probes put their own units here, out of the player's way.
CONFIRM_yard = CONFIRM_home vectorAdd [2000, 0, 0];

// Each file runs as its own script, so that a fault in one leaves the others alone.
private _fnc_runAll = {
    {
        private _script = execVM format ["probes\%1.sqf", _x];
        waitUntil {scriptDone _script};
    } forEach _this;
};

[
    "start", "library", "names", "world", "screen", "munitions", "gas", "death", "mods", "machines"
] call _fnc_runAll;

CONFIRM_isAttended = [
    "The automatic part is over. Go on with the part that needs your eyes? It takes about ten minutes.", 300
] call CONFIRM_fnc_ask == "Yes";
["keys", "looks", "leaving", "save"] call _fnc_runAll;

call CONFIRM_fnc_report;
