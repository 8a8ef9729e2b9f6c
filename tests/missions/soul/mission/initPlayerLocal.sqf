test_outcomes = [];
test_events = [];
["FF_horror_soulShieldResult", {test_outcomes pushBack (_this select 2)}] call CBA_fnc_addEventHandler;
["FF_horror_soulStarted", {test_events pushBack "started"}] call CBA_fnc_addEventHandler;
["FF_horror_soulEnded", {test_events pushBack "ended"}] call CBA_fnc_addEventHandler;
["FF_horror_soulPhaseChanged", {test_events pushBack (_this select 0)}] call CBA_fnc_addEventHandler;
