class CfgFunctions {
    class FF_horror {
        class altars {
            file = "\x\FF\addons\horror\functions\altars";
            class addAltar {};
            class getAltars {};
            class removeAltar {};
            class replaceAltar {};
        };
        class arming {
            file = "\x\FF\addons\horror\functions\arming";
            class armSoulRespawn {};
            class deathPolicy {};
            class getConfig {};
            class hasTemplate {};
            class listTemplates {};
            class setHold {};
        };
        class early {
            file = "\x\FF\addons\horror\functions\early";
            class borrow {};
            class parkEverywhere {};
            class parkUnit {};
            class takeEarlyUnit {};
        };
        class gear {
            file = "\x\FF\addons\horror\functions\gear";
            class copyShields {};
            class followLoot {};
            class handOverGear {};
            class readGear {};
        };
        class ledger {
            file = "\x\FF\addons\horror\functions\ledger";
            class applyUpdate {};
            class bookEvent {};
            class describePlayer {};
            class sendEvents {};
        };
        class modules {
            file = "\x\FF\addons\horror\functions\modules";
            class moduleSoulAltar {};
        };
        class records {
            file = "\x\FF\addons\horror\functions\records";
            class closeRecord {};
            class dropSoul {};
            class getSoul {};
            class getSouls {};
            class machineOf {};
            class openRecord {};
            class ownsUnit {};
            class recordSoul {};
            class reportSoul {};
            class shareSoul {};
        };
        class sequence {
            file = "\x\FF\addons\horror\functions\sequence";
            class announcePhase {};
            class applyStep {};
            class beginSoul {};
            class endSoul {};
            class finishSoulRespawn {};
            class nameCause {};
            class onPlayerKilled {};
            class onPlayerRespawn {};
            class recoverSoul {};
            class releaseSoul {};
            class runFrame {};
            class stepSoul {};
            class watchSoul {};
        };
        class shield {
            file = "\x\FF\addons\horror\functions\shield";
            class awaitsShield {};
            class canShield {};
            class confirmShield {};
            class isConscious {};
            class listHelpers {};
            class markBodies {};
            class refreshMarksSoon {};
            class refundShield {};
            class soulShieldActions {};
            class soulShieldConsume {};
            class soulShieldRequest {};
            class soulShieldResult {};
            class swapItem {};
        };
        class tasks {
            file = "\x\FF\addons\horror\functions\tasks";
            class answerTask {};
            class describePlaces {};
            class findPlaces {};
            class runScript {};
            class searchDestinations {};
            class soulSpawnPosition {};
            class startTask {};
            class stopTask {};
            class toPosition {};
        };
        class view {
            file = "\x\FF\addons\horror\functions\view";
            class animateView {};
            class callSpectator {};
            class clearDeathEffects {};
            class closeView {};
            class followOrb {};
            class guardSpectator {};
            class listenForKeys {};
            class noteKey {};
            class seekRespawn {};
            class showPanel {};
            class showPhase {};
            class showText {};
            class wakeSoul {};
        };
        class zeus {
            file = "\x\FF\addons\horror\functions\zeus";
            class zeusSoulApply {};
            class zeusSoulCommand {};
            class zeusSoulEmergency {};
        };
    };
};
