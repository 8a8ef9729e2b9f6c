// Written by `cargo xtask generate`. Do not edit.
FF_settings_tables pushBack ["cbrn", "FF_cbrn_", [
    ["enabled", "type", [true], false],
    ["tickInterval", "number", [0.1, 5, false], 0.5]
]];

["FF_cbrn_enabled", "CHECKBOX", ["STR_FF_Settings_cbrn_enabled", "STR_FF_Settings_cbrn_enabled_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], false, 1] call CBA_fnc_addSetting;
["FF_cbrn_tickInterval", "SLIDER", ["STR_FF_Settings_cbrn_tickInterval", "STR_FF_Settings_cbrn_tickInterval_tip"], ["FF Horror", "STR_FF_Settings_cbrn_category"], [0.1, 5, 0.5, 2], 1] call CBA_fnc_addSetting;
