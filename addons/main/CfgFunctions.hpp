class CfgFunctions {
    class FF_main {
        class bridge {
            file = "\x\FF\addons\main\functions\bridge";
            class ask {};
            class createChannel {};
            class deliver {};
            class dropPlayer {};
            class explainLibrary {};
            class libraryState {};
            class probeLibrary {};
            class raiseEpoch {};
            class relay {};
            class relayReply {};
            class request {};
            class send {};
            class serverHasLibrary {};
            class settle {};
            class takeExtras {};
        };
        class common {
            file = "\x\FF\addons\main\functions\common";
            class createEffect {};
            class createState {};
            class escape {};
            class isReady {};
            class log {};
            class restoreStates {};
            class sampleGround {};
            class sharedTime {};
            class warn {};
        };
        class journal {
            file = "\x\FF\addons\main\functions\journal";
            class addJournalNews {};
            class beatJournal {};
            class checkJournal {};
            class initJournal {};
            class noteDeath {};
            class setJournalOpen {};
            class takeJournalNotes {};
            class tellJournal {};
        };
        class modules {
            file = "\x\FF\addons\main\functions\modules";
            class addModuleAreas {};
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
            class refuse {};
            class sender {};
            class senderMayCurate {};
            class serve {};
            class toMachine {};
            class toServer {};
        };
        class poll {
            file = "\x\FF\addons\main\functions\poll";
            class addQuestion {};
            class answerPoll {};
            class closePoll {};
            class diagnose {};
            class noteAnswer {};
            class openPoll {};
            class poll {};
        };
        class settings {
            file = "\x\FF\addons\main\functions\settings";
            class acceptSetting {};
            class askFor {};
            class encode {};
            class forgetCbaSettings {};
            class getSection {};
            class getSettings {};
            class locateSlots {};
            class mergeSettings {};
            class onMerge {};
            class readCbaSettings {};
            class setLayer {};
            class startAsked {};
            class toPairs {};
            class whenAsked {};
        };
        class store {
            file = "\x\FF\addons\main\functions\store";
            class awaitSnapshot {};
            class broadcastTopic {};
            class createTopic {};
            class getShared {};
            class onShared {};
            class receiveEntries {};
            class sendEntries {};
            class sendSnapshot {};
            class share {};
            class storeEntries {};
        };
    };
};
