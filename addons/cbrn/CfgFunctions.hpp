class CfgFunctions {
    class FF_cbrn {
        class actions {
            file = "\x\FF\addons\cbrn\functions\actions";
            class addAceActions {};
            class addScrollAction {};
            class nameAction {};
            class nameHindrance {};
            class offer {};
            class showStation {};
            class useAction {};
        };
        class danger {
            file = "\x\FF\addons\cbrn\functions\danger";
            class answer {};
            class cbrnGetDanger {};
        };
        class display {
            file = "\x\FF\addons\cbrn\functions\display";
            class nameSupply {};
            class show {};
            class showBar {};
            class showDetector {};
            class showGas {};
            class showHose {};
            class showLayer {};
            class warnOfSupply {};
        };
        class effects {
            file = "\x\FF\addons\cbrn\functions\effects";
            class announce {};
            class borrow {};
            class cleanse {};
            class clearEffects {};
            class createAppliers {};
            class limitRadio {};
            class strain {};
            class wound {};
        };
        class field {
            file = "\x\FF\addons\cbrn\functions\field";
            class ask {};
            class feedField {};
            class fillField {};
            class keepField {};
            class prepareField {};
            class putInField {};
            class takeAreas {};
            class takeNotes {};
            class takeWeather {};
        };
        class gear {
            file = "\x\FF\addons\cbrn\functions\gear";
            class askGear {};
            class cbrnDecontaminate {};
            class cbrnDisconnect {};
            class cbrnGetProtection {};
            class cbrnGiveItem {};
            class cbrnRefill {};
            class cbrnUseItem {};
            class finishGear {};
            class handleGear {};
            class onOwner {};
            class publish {};
            class setConnected {};
            class showModel {};
            class trackPack {};
        };
        class modules {
            file = "\x\FF\addons\cbrn\functions\modules";
            class moduleFogLayer {};
            class moduleGasZone {};
            class moduleSafeArea {};
            class moduleStation {};
        };
        class pages {
            file = "\x\FF\addons\cbrn\functions\pages";
            class configure {};
            class cutPages {};
            class gatherTexts {};
            class getTexts {};
            class measureArea {};
            class uploadSoon {};
            class writePage {};
        };
        class senses {
            file = "\x\FF\addons\cbrn\functions\senses";
            class chooseSensors {};
            class consult {};
            class describePlace {};
            class listFollowed {};
            class senseCallbacks {};
            class senseFog {};
            class senseFollowed {};
        };
        class simulation {
            file = "\x\FF\addons\cbrn\functions\simulation";
            class apply {};
            class cbrnGetConfig {};
            class cbrnGetStatus {};
            class cbrnStart {};
            class cbrnStop {};
            class cbrnTick {};
            class describe {};
            class describePlayer {};
            class install {};
            class isOutdated {};
            class observe {};
            class prepare {};
            class readVariables {};
            class release {};
            class repeatStep {};
            class rest {};
            class schedule {};
            class seatOf {};
            class step {};
            class tick {};
            class wake {};
        };
        class world {
            file = "\x\FF\addons\cbrn\functions\world";
            class addArea {};
            class cbrnAddSafeArea {};
            class cbrnAddStation {};
            class cbrnAddZone {};
            class cbrnGetSafeAreas {};
            class cbrnGetZones {};
            class cbrnRemoveSafeArea {};
            class cbrnRemoveStation {};
            class cbrnRemoveZone {};
            class cbrnSetFog {};
            class listAreas {};
            class mayShare {};
            class remove {};
            class toId {};
        };
    };
};
