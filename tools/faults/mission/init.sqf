// Short timeouts keep a night short.
FF_horror_config = createHashMapFromArray [
    ["wakePerPress", 12], ["callbackTimeout", 3], ["noCandidateTimeout", 6], ["seekTimeout", 15], ["wipeTimeout", 10]
];
FF_cbrn_config = createHashMapFromArray [["stressRiseTime", 4], ["visibleGas", true]];
FFATM_config = createHashMap;

if (!hasInterface) exitWith {};

test_callbacks = call compileScript ["callbacks.sqf"];
test_shielded = [];
["FF_horror_soulShieldResult", {
    params ["", "_body", "_outcome"];
    if (_outcome == "shielded") then {test_shielded pushBack ([netId _body, ""] select isNull _body)};
}] call CBA_fnc_addEventHandler;
