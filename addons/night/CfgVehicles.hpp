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

    class FF_Module_Night: Module_F {
        MODULE_PROPERTIES;
        displayName = "$STR_FF_Night_module";
        function = "FF_night_fnc_moduleNight";
        isTriggerActivated = 0;
        class Attributes: AttributesBase {
            class lives: Edit {
                property = "FF_Module_Night_lives";
                displayName = "$STR_FF_Night_lives";
                tooltip = "$STR_FF_Night_livesTip";
                OPTIONAL_TEXT;
            };
            class livesScope: Combo {
                property = "FF_Module_Night_livesScope";
                displayName = "$STR_FF_Night_livesScope";
                tooltip = "$STR_FF_Night_livesScopeTip";
                typeName = "STRING";
                defaultValue = "'default'";
                class Values {
                    class Default {
                        name = "$STR_FF_Night_livesScopeDefault";
                        value = "default";
                    };
                    class Player {
                        name = "$STR_FF_Night_livesScopePlayer";
                        value = "player";
                    };
                    class Group {
                        name = "$STR_FF_Night_livesScopeGroup";
                        value = "group";
                    };
                    class Side {
                        name = "$STR_FF_Night_livesScopeSide";
                        value = "side";
                    };
                };
            };
            class pacing: Combo {
                property = "FF_Module_Night_pacing";
                displayName = "$STR_FF_Night_pacing";
                tooltip = "$STR_FF_Night_pacingTip";
                typeName = "STRING";
                defaultValue = "'default'";
                class Values {
                    class Default {
                        name = "$STR_FF_Night_pacingDefault";
                        value = "default";
                    };
                    class Auto {
                        name = "$STR_FF_Night_pacingAuto";
                        value = "auto";
                    };
                    class Off {
                        name = "$STR_FF_Night_pacingOff";
                        value = "off";
                    };
                };
            };
            class ModuleDescription: ModuleDescription {};
        };
        class ModuleDescription: ModuleDescription {
            description = "$STR_FF_Night_description";
        };
    };
};
