// A leaking reactor, whose danger falls with the square of the distance. Name an object `reactor`,
// and run this from init.sqf. `reactor setVariable ["output", 0, true]` shuts it down.
if (isNil "FF_cbrn_config") then {FF_cbrn_config = createHashMap};

FF_cbrn_config set ["dangerProvider", {
    params ["", "_position"];
    private _distance = getPosASL reactor vectorDistance _position;
    if (_distance > 200) exitWith {0};
    // Full danger within 20 m, and a quarter of it at 40 m.
    (reactor getVariable ["output", 1]) * 10 * (20 / (_distance max 20)) ^ 2
}];
