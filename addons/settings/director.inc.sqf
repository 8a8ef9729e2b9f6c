// Written by `cargo xtask generate`. Do not edit.
FF_settings_tables pushBack ["director", "FFATM_", [
    ["enabled", "type", [true], false],
    ["playerSides", "sides", [], [west]]
]];

["FFATM_enabled", "CHECKBOX", ["STR_FF_Settings_director_enabled", "STR_FF_Settings_director_enabled_tip"], ["FF Horror", "STR_FF_Settings_director_category"], false, 1] call CBA_fnc_addSetting;
