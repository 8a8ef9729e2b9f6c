// The game's base controls, and the displays that the stage opens.
#define CONTROL(NAME,TYPE) class NAME { type = TYPE; idc = -1; text = ""; x = 0; y = 0; w = 0.3; h = 0.037; }

CONTROL(RscText,0);
CONTROL(RscButton,1);
CONTROL(RscEdit,2);
CONTROL(RscProgress,8);
CONTROL(RscStructuredText,13);
CONTROL(RscControlsGroup,15);
CONTROL(RscButtonMenu,16);
CONTROL(RscMapControl,101);
class RscBackground: RscText {};
class RscControlsGroupNoScrollbars: RscControlsGroup {};
class RscFrame: RscText {};
class RscLine: RscText {};
class RscPicture: RscText {};
class RscPictureKeepAspect: RscPicture {};
class RscTextMulti: RscText {};

class RscDisplayEmpty { idd = -1; };
class RscDisplayMission { idd = 46; };
class RscDisplayMPInterrupt { idd = 49; };
class RscDisplayEGSpectator {
    idd = 60492;
    onLoad = "call stage_fnc_spectatorLoaded";
    class controls {
        class MapGroup: RscControlsGroup { idc = 63909; };
    };
};
class RscDiary {
    idd = 12;
    class controls { class CA_Map: RscMapControl { idc = 51; }; };
};
class RscDisplayCurator {
    idd = 312;
    class controls { class Map: RscMapControl { idc = 50; }; };
};

class RscTitles {
    class RscTitleDisplayEmpty {
        idd = -1;
        duration = 1e10;
        onLoad = "uiNamespace setVariable ['RscTitleDisplayEmpty', _this select 0]";
    };
    class RscWeaponChemicalDetector {
        idd = 300;
        duration = 1e10;
        onLoad = "uiNamespace setVariable ['RscWeaponChemicalDetector', _this select 0]";
        class objects { class Detector { idc = 101; type = 80; }; };
    };
};

class Extended_DisplayLoad_EventHandlers {
    class RscDisplayMission { cba_events = "call stage_fnc_missionDisplayLoaded"; };
    class RscDisplayEGSpectator { radio = "true call stage_fnc_radioFollowsSpectator"; };
};

class Extended_DisplayUnload_EventHandlers {
    class RscDisplayEGSpectator { radio = "false call stage_fnc_radioFollowsSpectator"; };
};

#ifndef WITHOUT_ACE
class ace_common_ProgressBar_Dialog {
    idd = -1;
    class controls {
        class Progress: RscProgress { idc = 1; };
        class Title: RscText { idc = 2; };
    };
};
#endif

#ifndef WITHOUT_ZEN
class zen_common_RscDisplayScrollbars { idd = -1; };
#endif
