// By default at the bottom right, clear of the squad bar and the chat. Players move it in the game's layout options.
#define HUD_DEFAULT_X safeZoneX + safeZoneW - 0.28
#define HUD_DEFAULT_Y safeZoneY + safeZoneH - 0.14
// A comma cannot stand in the argument of a macro.
#define PAIR(first,second) first, second
#define HUD_X QUOTE(profileNamespace getVariable [PAIR('IGUI_FF_cbrn_hud_X',HUD_DEFAULT_X)])
#define HUD_Y(offset) QUOTE(offset + (profileNamespace getVariable [PAIR('IGUI_FF_cbrn_hud_Y',HUD_DEFAULT_Y)]))
#define HUD_WIDTH 0.25

class CfgUIGrids {
    class IGUI {
        class Presets {
            class Arma3 {
                class Variables {
                    FF_cbrn_hud[] = {{QUOTE(HUD_DEFAULT_X), QUOTE(HUD_DEFAULT_Y), HUD_WIDTH, 0.092}, 0.01, 0.01};
                };
            };
        };
        class Variables {
            class FF_cbrn_hud {
                displayName = "$STR_FF_Cbrn_hud";
                description = "$STR_FF_Cbrn_hud";
                preview = "#(argb,8,8,3)color(0,0,0,0.4)";
                saveToProfile[] = {0, 1};
            };
        };
    };
};

class RscProgress;
class RscText;

class RscTitles {
    class FF_cbrn_SupplyBar {
        idd = -1;
        duration = 1e10;
        fadeIn = 0;
        fadeOut = 0;
        onLoad = "uiNamespace setVariable ['FF_cbrn_SupplyBar', _this select 0]";
        class controls {
            // It is high enough to be the background of the bar too, which has none.
            class Label: RscText {
                idc = IDC_BAR_TEXT;
                x = HUD_X;
                y = HUD_Y(0.04);
                w = HUD_WIDTH;
                h = 0.052;
                colorBackground[] = {0, 0, 0, 0.4};
            };
            class Fill: RscProgress {
                idc = IDC_BAR_FILL;
                x = HUD_X;
                y = HUD_Y(0.082);
                w = HUD_WIDTH;
                h = 0.01;
                colorBar[] = {0.55, 0.75, 0.4, 0.9};
                colorFrame[] = {0, 0, 0, 0.4};
            };
        };
    };
    class FF_cbrn_AgentLabel {
        idd = -1;
        duration = 1e10;
        fadeIn = 0;
        fadeOut = 0;
        onLoad = "uiNamespace setVariable ['FF_cbrn_AgentLabel', _this select 0]";
        class controls {
            class Label: RscText {
                idc = IDC_AGENT;
                x = HUD_X;
                y = HUD_Y(0);
                w = HUD_WIDTH;
                h = 0.038;
                colorBackground[] = {0.45, 0.1, 0, 0.6};
            };
        };
    };
};
