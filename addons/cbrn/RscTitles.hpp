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
            class Label: RscText {
                idc = IDC_BAR_TEXT;
                x = "safeZoneX + 0.03";
                y = "safeZoneY + safeZoneH - 0.1";
                w = 0.25;
                h = 0.04;
                colorBackground[] = {0, 0, 0, 0.4};
            };
            class Fill: RscProgress {
                idc = IDC_BAR_FILL;
                x = "safeZoneX + 0.03";
                y = "safeZoneY + safeZoneH - 0.06";
                w = 0.25;
                h = 0.012;
                colorBar[] = {0.55, 0.75, 0.4, 0.9};
                colorFrame[] = {0, 0, 0, 0.4};
            };
        };
    };
};
