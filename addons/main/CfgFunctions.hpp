class CfgFunctions {
    class FF_main {
        class bridge {
            file = "\x\FF\addons\main\functions\bridge";
            class catchUp {};
            class createChannel {};
            class deliver {};
            class dropPlayer {};
            class libraryState {};
            class probeLibrary {};
            class raiseEpoch {};
            class relay {};
            class relayReply {};
            class request {};
            class send {};
            class serverHasLibrary {};
            class settle {};
            class useLibrary {};
        };
        class modules {
            file = "\x\FF\addons\main\functions\modules";
            class applyModule {};
            class readAttribute {};
            class switchModule {};
            class syncedObjects {};
            class warnOfModule {};
        };
        class network {
            file = "\x\FF\addons\main\functions\network";
            class callHere {};
            class forward {};
            class isCurator {};
            class playerOf {};
            class receive {};
            class sender {};
            class senderMayCurate {};
            class toMachine {};
            class toServer {};
        };
        class settings {
            file = "\x\FF\addons\main\functions\settings";
            class acceptSetting {};
            class askFor {};
            class encode {};
            class getSettings {};
            class locateSlots {};
            class mergeSettings {};
            class setLayer {};
            class startAsked {};
            class toPairs {};
            class whenAsked {};
        };
        class survey {
            file = "\x\FF\addons\main\functions\survey";
            class answerSurvey {};
            class closeSurvey {};
            class diagnose {};
            class noteAnswer {};
            class openSurvey {};
            class survey {};
        };
        class common {
            file = "\x\FF\addons\main\functions\common";
            class createEffect {};
            class escape {};
            class log {};
            class sampleGround {};
            class sharedTime {};
            class warn {};
        };
    };
};
