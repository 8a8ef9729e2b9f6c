sleep 5;
[([0, {FF_main_warnings}] call rehearsal_fnc_on) isEqualTo [], "no warning"] call rehearsal_fnc_expect;
