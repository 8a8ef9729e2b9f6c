#include "\x\FF\addons\main\script_modules.hpp"

class CfgVehicles {
    class Logic;
    class Module_F: Logic {
        class AttributesBase {
            class Combo;
            class Edit;
            class ModuleDescription;
        };
        class ModuleDescription;
    };

    class FF_Module_Director: Module_F {
        MODULE_PROPERTIES;
        displayName = "$STR_FF_Atmosphere_moduleDirector";
        function = "FFATM_fnc_moduleDirector";
        isTriggerActivated = 0;
        class Attributes: AttributesBase {
            class playerSides: Edit {
                property = "FF_Module_Director_playerSides";
                displayName = "$STR_FF_Atmosphere_moduleDirector_playerSides";
                tooltip = "$STR_FF_Atmosphere_moduleDirector_playerSidesTip";
                OPTIONAL_TEXT;
            };
            class enemySides: Edit {
                property = "FF_Module_Director_enemySides";
                displayName = "$STR_FF_Atmosphere_moduleDirector_enemySides";
                tooltip = "$STR_FF_Atmosphere_moduleDirector_enemySidesTip";
                OPTIONAL_TEXT;
            };
            class scanRadius: Edit {
                property = "FF_Module_Director_scanRadius";
                displayName = "$STR_FF_Atmosphere_moduleDirector_scanRadius";
                tooltip = "$STR_FF_Atmosphere_moduleDirector_scanRadiusTip";
                OPTIONAL_TEXT;
            };
            class tensionEnter: Edit {
                property = "FF_Module_Director_tensionEnter";
                displayName = "$STR_FF_Atmosphere_moduleDirector_tensionEnter";
                tooltip = "$STR_FF_Atmosphere_moduleDirector_tensionEnterTip";
                OPTIONAL_TEXT;
            };
            class tensionExit: Edit {
                property = "FF_Module_Director_tensionExit";
                displayName = "$STR_FF_Atmosphere_moduleDirector_tensionExit";
                tooltip = "$STR_FF_Atmosphere_moduleDirector_tensionExitTip";
                OPTIONAL_TEXT;
            };
            class combatEnter: Edit {
                property = "FF_Module_Director_combatEnter";
                displayName = "$STR_FF_Atmosphere_moduleDirector_combatEnter";
                tooltip = "$STR_FF_Atmosphere_moduleDirector_combatEnterTip";
                OPTIONAL_TEXT;
            };
            class combatExit: Edit {
                property = "FF_Module_Director_combatExit";
                displayName = "$STR_FF_Atmosphere_moduleDirector_combatExit";
                tooltip = "$STR_FF_Atmosphere_moduleDirector_combatExitTip";
                OPTIONAL_TEXT;
            };
            class volume: Edit {
                property = "FF_Module_Director_volume";
                displayName = "$STR_FF_Atmosphere_moduleDirector_volume";
                tooltip = "$STR_FF_Atmosphere_moduleDirector_volumeTip";
                OPTIONAL_TEXT;
            };
            class quietTracks: Edit {
                property = "FF_Module_Director_quietTracks";
                displayName = "$STR_FF_Atmosphere_moduleDirector_quietTracks";
                tooltip = "$STR_FF_Atmosphere_moduleDirector_tracksTip";
                OPTIONAL_TEXT;
            };
            class tensionTracks: Edit {
                property = "FF_Module_Director_tensionTracks";
                displayName = "$STR_FF_Atmosphere_moduleDirector_tensionTracks";
                tooltip = "$STR_FF_Atmosphere_moduleDirector_tracksTip";
                OPTIONAL_TEXT;
            };
            class combatTracks: Edit {
                property = "FF_Module_Director_combatTracks";
                displayName = "$STR_FF_Atmosphere_moduleDirector_combatTracks";
                tooltip = "$STR_FF_Atmosphere_moduleDirector_tracksTip";
                OPTIONAL_TEXT;
            };
            class cueSeconds: Edit {
                property = "FF_Module_Director_cueSeconds";
                displayName = "$STR_FF_Atmosphere_moduleDirector_cueSeconds";
                tooltip = "$STR_FF_Atmosphere_moduleDirector_cueSecondsTip";
                OPTIONAL_TEXT;
            };
            class hordeSize: Edit {
                property = "FF_Module_Director_hordeSize";
                displayName = "$STR_FF_Atmosphere_moduleDirector_hordeSize";
                tooltip = "$STR_FF_Atmosphere_moduleDirector_hordeSizeTip";
                OPTIONAL_TEXT;
            };
            class maxHordeUnits: Edit {
                property = "FF_Module_Director_maxHordeUnits";
                displayName = "$STR_FF_Atmosphere_moduleDirector_maxHordeUnits";
                tooltip = "$STR_FF_Atmosphere_moduleDirector_maxHordeUnitsTip";
                OPTIONAL_TEXT;
            };
            class debugEnabled: Combo {
                property = "FF_Module_Director_debugEnabled";
                displayName = "$STR_FF_Atmosphere_moduleDirector_debugEnabled";
                tooltip = "$STR_FF_Atmosphere_moduleDirector_debugEnabledTip";
                typeName = "STRING";
                defaultValue = "'default'";
                class Values {
                    class Default {
                        name = "$STR_FF_Atmosphere_moduleDirector_debugEnabledDefault";
                        value = "default";
                    };
                    class On {
                        name = "$STR_FF_Atmosphere_moduleDirector_debugEnabledOn";
                        value = "on";
                    };
                    class Off {
                        name = "$STR_FF_Atmosphere_moduleDirector_debugEnabledOff";
                        value = "off";
                    };
                };
            };
            class ModuleDescription: ModuleDescription {};
        };
        class ModuleDescription: ModuleDescription {
            description = "$STR_FF_Atmosphere_moduleDirector_description";
        };
    };

    class FF_Module_Sanctuary: Module_F {
        MODULE_PROPERTIES;
        displayName = "$STR_FF_Atmosphere_moduleSanctuary";
        function = "FFATM_fnc_moduleSanctuary";
        isTriggerActivated = 1;
        canSetArea = 1;
        canSetAreaHeight = 1;
        canSetAreaShape = 1;
        class AttributeValues {
            size3[] = {75, 75, -1};
            isRectangle = 0;
        };
        class Attributes: AttributesBase {
            class ModuleDescription: ModuleDescription {};
        };
        class ModuleDescription: ModuleDescription {
            description = "$STR_FF_Atmosphere_moduleSanctuary_description";
            position = 1;
            direction = 1;
        };
    };
};
