class CfgFunctions {
    class FFATM {
        class audiences {
            file = "\x\FF\addons\atmosphere\functions\audiences";
            class describeAudiences {};
            class getAudiences {};
            class listenAt {};
            class machinesIn {};
            class nameAudience {};
            class readAudiences {};
            class setCamera {};
        };
        class control {
            file = "\x\FF\addons\atmosphere\functions\control";
            class getConfig {};
            class getOverride {};
            class getTracks {};
            class onRefusal {};
            class start {};
            class stop {};
            class whenReady {};
            class zeusRequest {};
        };
        class diagnostics {
            file = "\x\FF\addons\atmosphere\functions\diagnostics";
            class formatDiagnostics {};
            class onDiagnostics {};
            class sendDiagnostics {};
            class setWatcher {};
            class showPanel {};
            class subscribe {};
            class unsubscribe {};
        };
        class horde {
            file = "\x\FF\addons\atmosphere\functions\horde";
            class endHorde {};
            class getHordePools {};
            class initHordes {};
            class isSeen {};
            class onHorde {};
            class placeHorde {};
            class planHorde {};
            class poolsInForce {};
            class sharePools {};
            class spawnHorde {};
        };
        class listener {
            file = "\x\FF\addons\atmosphere\functions\listener";
            class applyOverlay {};
            class followTimeline {};
            class initListener {};
            class isVolumeOurs {};
            class onMusic {};
            class onTrackStart {};
            class onTrackStop {};
            class refresh {};
            class silence {};
        };
        class modules {
            file = "\x\FF\addons\atmosphere\functions\modules";
            class moduleDirector {};
        };
        class sensor {
            file = "\x\FF\addons\atmosphere\functions\sensor";
            class activeUnits {};
            class bookBeat {};
            class countShot {};
            class countedZombies {};
            class finishScan {};
            class initAwareness {};
            class initSensor {};
            class learnProfiles {};
            class livingPlayers {};
            class readPatterns {};
            class scan {};
            class scanSome {};
            class sweep {};
            class sweepSome {};
            class testSight {};
            class zombieProfile {};
        };
        class server {
            file = "\x\FF\addons\atmosphere\functions\server";
            class buildCatalog {};
            class cueHorde {};
            class isOff {};
            class logMood {};
            class mirror {};
            class musicConfig {};
            class observePlayers {};
            class publish {};
            class refuse {};
            class report {};
            class reset {};
            class shutDown {};
            class stamp {};
            class step {};
            class takeInbox {};
            class tick {};
        };
    };
};
