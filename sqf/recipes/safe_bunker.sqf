// A bunker that keeps the gas out until it is breached. Name it `bunker`, and run this from init.sqf.
// `bunker setVariable ["isBreached", true, true]` lets the gas in.
if (isNil "FF_cbrn_config") then {FF_cbrn_config = createHashMap};

FF_cbrn_config set ["safePredicate", {
    params ["", "_position"];
    alive bunker
    && {!(bunker getVariable ["isBreached", false])}
    && {ASLToAGL _position inArea [ASLToAGL getPosASL bunker, 6, 4, getDir bunker, true, 3]}
}];
