// These need a save that was made and loaded at any time while the mission ran.

["save.effects", "A post-process effect is still on after a save is loaded.", {
    if (isNil "CONFIRM_afterLoad") exitWith {"no save was loaded"};
    CONFIRM_afterLoad params ["_isEnabled"];
    [_isEnabled, _isEnabled]
}] call CONFIRM_fnc_probe;

["save.local", "localNamespace is empty after a save is loaded.", {
    if (isNil "CONFIRM_afterLoad") exitWith {"no save was loaded"};
    CONFIRM_afterLoad params ["", "_isEmpty"];
    [_isEmpty, _isEmpty]
}] call CONFIRM_fnc_probe;
