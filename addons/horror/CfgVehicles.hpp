#include "\x\FF\addons\main\script_modules.hpp"

class CfgVehicles {
    class Logic;
    class Module_F: Logic {
        class AttributesBase {
            class Checkbox;
            class ModuleDescription;
        };
        class ModuleDescription;
    };

    class FF_Module_SoulAltar: Module_F {
        MODULE_PROPERTIES;
        displayName = "$STR_FF_Horror_moduleSoulAltar";
        icon = "\A3\ui_f\data\igui\cfg\holdactions\holdAction_revive_ca.paa";
        function = "FF_horror_fnc_moduleSoulAltar";
        isTriggerActivated = 1;
        class Attributes: AttributesBase {
            class exactPosition: Checkbox {
                property = "FF_Module_SoulAltar_exactPosition";
                displayName = "$STR_FF_Horror_moduleSoulAltar_exactPosition";
                tooltip = "$STR_FF_Horror_moduleSoulAltar_exactPositionTip";
                typeName = "BOOL";
                defaultValue = "false";
            };
            class ModuleDescription: ModuleDescription {};
        };
        class ModuleDescription: ModuleDescription {
            description = "$STR_FF_Horror_moduleSoulAltar_description";
            position = 1;
        };
    };
};
