// Written by `cargo xtask generate`. Do not edit.
FF_settings_tables pushBack ["soul", "FF_horror_", [
    ["wakeGoal", "number", [1, 1000, false], 100]
]];

["FF_horror_wakeGoal", "SLIDER", ["STR_FF_Settings_soul_wakeGoal", "STR_FF_Settings_soul_wakeGoal_tip"], ["FF Horror", "STR_FF_Settings_soul_category"], [1, 1000, 100, 1], 1] call CBA_fnc_addSetting;
