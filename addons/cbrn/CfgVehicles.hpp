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

    class FF_Module_GasZone: Module_F {
        MODULE_PROPERTIES;
        displayName = "$STR_FF_Cbrn_moduleGasZone";
        icon = "\A3\Ui_f\data\IGUI\Cfg\simpleTasks\types\danger_ca.paa";
        function = "FF_cbrn_fnc_moduleGasZone";
        isTriggerActivated = 1;
        canSetArea = 1;
        canSetAreaHeight = 1;
        canSetAreaShape = 0;
        class AttributeValues {
            size3[] = {50, 50, -1};
            isRectangle = 0;
        };
        class Attributes: AttributesBase {
            class innerRadius: Edit {
                property = "FF_Module_GasZone_innerRadius";
                displayName = "$STR_FF_Cbrn_moduleGasZone_innerRadius";
                tooltip = "$STR_FF_Cbrn_moduleGasZone_innerRadiusTip";
                OPTIONAL_TEXT;
            };
            class strength: Edit {
                property = "FF_Module_GasZone_strength";
                displayName = "$STR_FF_Cbrn_moduleGasZone_strength";
                tooltip = "$STR_FF_Cbrn_moduleGasZone_strengthTip";
                OPTIONAL_TEXT;
            };
            class agent: Edit {
                property = "FF_Module_GasZone_agent";
                displayName = "$STR_FF_Cbrn_moduleGasZone_agent";
                tooltip = "$STR_FF_Cbrn_moduleGasZone_agentTip";
                OPTIONAL_TEXT;
            };
            class duration: Edit {
                property = "FF_Module_GasZone_duration";
                displayName = "$STR_FF_Cbrn_moduleGasZone_duration";
                tooltip = "$STR_FF_Cbrn_moduleGasZone_durationTip";
                OPTIONAL_TEXT;
            };
            class drift: Edit {
                property = "FF_Module_GasZone_drift";
                displayName = "$STR_FF_Cbrn_moduleGasZone_drift";
                tooltip = "$STR_FF_Cbrn_moduleGasZone_driftTip";
                OPTIONAL_TEXT;
            };
            class ModuleDescription: ModuleDescription {};
        };
        class ModuleDescription: ModuleDescription {
            description = "$STR_FF_Cbrn_moduleGasZone_description";
            position = 1;
        };
    };

    class FF_Module_SafeArea: Module_F {
        MODULE_PROPERTIES;
        displayName = "$STR_FF_Cbrn_moduleSafeArea";
        function = "FF_cbrn_fnc_moduleSafeArea";
        isTriggerActivated = 1;
        canSetArea = 1;
        canSetAreaHeight = 1;
        canSetAreaShape = 1;
        class AttributeValues {
            size3[] = {10, 10, -1};
            isRectangle = 0;
        };
        class Attributes: AttributesBase {
            class ModuleDescription: ModuleDescription {};
        };
        class ModuleDescription: ModuleDescription {
            description = "$STR_FF_Cbrn_moduleSafeArea_description";
            position = 1;
            direction = 1;
        };
    };

    class FF_Module_FogLayer: Module_F {
        MODULE_PROPERTIES;
        displayName = "$STR_FF_Cbrn_moduleFogLayer";
        icon = "\A3\Ui_f\data\IGUI\Cfg\simpleTasks\types\danger_ca.paa";
        function = "FF_cbrn_fnc_moduleFogLayer";
        isTriggerActivated = 0;
        class Attributes: AttributesBase {
            class fogDangerStart: Edit {
                property = "FF_Module_FogLayer_fogDangerStart";
                displayName = "$STR_FF_Cbrn_moduleFogLayer_fogDangerStart";
                tooltip = "$STR_FF_Cbrn_moduleFogLayer_fogDangerStartTip";
                OPTIONAL_TEXT;
            };
            class fogDangerFull: Edit {
                property = "FF_Module_FogLayer_fogDangerFull";
                displayName = "$STR_FF_Cbrn_moduleFogLayer_fogDangerFull";
                tooltip = "$STR_FF_Cbrn_moduleFogLayer_fogDangerFullTip";
                OPTIONAL_TEXT;
            };
            class fogTopASL: Edit {
                property = "FF_Module_FogLayer_fogTopASL";
                displayName = "$STR_FF_Cbrn_moduleFogLayer_fogTopASL";
                tooltip = "$STR_FF_Cbrn_moduleFogLayer_fogTopASLTip";
                OPTIONAL_TEXT;
            };
            class fogTransition: Edit {
                property = "FF_Module_FogLayer_fogTransition";
                displayName = "$STR_FF_Cbrn_moduleFogLayer_fogTransition";
                tooltip = "$STR_FF_Cbrn_moduleFogLayer_fogTransitionTip";
                OPTIONAL_TEXT;
            };
            class ModuleDescription: ModuleDescription {};
        };
        class ModuleDescription: ModuleDescription {
            description = "$STR_FF_Cbrn_moduleFogLayer_description";
        };
    };

    class FF_Module_Station: Module_F {
        MODULE_PROPERTIES;
        displayName = "$STR_FF_Cbrn_moduleStation";
        function = "FF_cbrn_fnc_moduleStation";
        isTriggerActivated = 1;
        class Attributes: AttributesBase {
            class services: Combo {
                property = "FF_Module_Station_services";
                displayName = "$STR_FF_Cbrn_moduleStation_services";
                tooltip = "$STR_FF_Cbrn_moduleStation_servicesTip";
                typeName = "STRING";
                defaultValue = "'both'";
                class Values {
                    class Both {
                        name = "$STR_FF_Cbrn_moduleStation_servicesBoth";
                        value = "both";
                    };
                    class Refill {
                        name = "$STR_FF_Cbrn_moduleStation_servicesRefill";
                        value = "refill";
                    };
                    class Decontamination {
                        name = "$STR_FF_Cbrn_moduleStation_servicesDecontamination";
                        value = "decontamination";
                    };
                    class Kit {
                        name = "$STR_FF_Cbrn_moduleStation_servicesKit";
                        value = "kit";
                    };
                };
            };
            class ModuleDescription: ModuleDescription {};
        };
        class ModuleDescription: ModuleDescription {
            description = "$STR_FF_Cbrn_moduleStation_description";
        };
    };
};
