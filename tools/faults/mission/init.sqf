test_plan = createHashMapFromArray call compileScript ["plan.sqf"];

// Short timeouts keep a night short.
FF_horror_config = createHashMapFromArray [
    ["wakePerPress", 12], ["callbackTimeout", 3], ["noCandidateTimeout", 6], ["seekTimeout", 15], ["wipeTimeout", 10]
];
FF_cbrn_config = createHashMapFromArray [["stressRiseTime", 4], ["visibleGas", true]];
FFATM_config = createHashMap;
{
    _x params ["_config", "_key", "_value"];
    (missionNamespace getVariable _config) set [_key, _value];
} forEach (test_plan get "settings");

if (test_plan get "configZones" > 0) then {
    private _zones = [];
    for "_index" from 1 to (test_plan get "configZones") do {
        private _position = [(_index * 1237) % 20000, 9000 + (_index * 761) % 11000, 0];
        _zones pushBack createHashMapFromArray [["position", _position], ["radius", 50 + _index % 100]];
    };
    FF_cbrn_config set ["zones", _zones];
};

if (!hasInterface) exitWith {};

test_callbacks = call compileScript ["callbacks.sqf"];
test_shielded = [];
["FF_horror_soulShieldResult", {
    params ["", "_body", "_outcome"];
    if (_outcome == "shielded") then {test_shielded pushBack ([netId _body, ""] select isNull _body)};
}] call CBA_fnc_addEventHandler;

// For each return: whether it was the watchdog's.
test_returns = [];
["FF_horror_soulRespawned", {
    params ["", "_state"];
    test_returns pushBack ("has not answered" in (_state getOrDefault ["recovery", ""]));
}] call CBA_fnc_addEventHandler;

// Some nights overwrite the mod's variables, so the soul is followed by its events.
test_soul = createHashMap;
// A player who is killed in the frame of their return has come back, with no event for it.
test_releases = 0;
["FF_horror_soulStarted", {test_soul = _this select 1}] call CBA_fnc_addEventHandler;
["FF_horror_soulEnded", {
    params ["", "_state"];
    if (_state get "ready") then {test_releases = test_releases + 1};
    if (_state isEqualRef test_soul) then {test_soul = createHashMap};
}] call CBA_fnc_addEventHandler;
