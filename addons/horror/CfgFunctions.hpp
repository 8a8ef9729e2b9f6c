class CfgFunctions {
    class FF_horror {
        class altars {
            file = "\x\FF\addons\horror\functions\altars";
            class addAltar {};
            class removeAltar {};
            class replaceAltar {};
        };
        class arming {
            file = "\x\FF\addons\horror\functions\arming";
            class armSoulRespawn {};
            class deathPolicy {};
            class getConfig {};
            class listTemplates {};
            class setHold {};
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
            class publishRecord {};
            class recordSoul {};
            class reportSoul {};
        };
        class scene {
            file = "\x\FF\addons\horror\functions\scene";
            class animateScene {};
            class closeScene {};
            class noteKey {};
            class seekRespawn {};
            class showPhase {};
            class wakeSoul {};
        };
        class sequence {
            file = "\x\FF\addons\horror\functions\sequence";
            class announcePhase {};
            class applyStep {};
            class beginSoul {};
            class endSoul {};
            class finishSoulRespawn {};
            class followLoot {};
            class handOverGear {};
            class onPlayerKilled {};
            class onPlayerRespawn {};
            class parkUnit {};
            class readGear {};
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
            class copyShields {};
            class findRecord {};
            class markBodies {};
            class orderShield {};
            class refundShield {};
            class settleShield {};
            class showOutcome {};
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
        class zeus {
            file = "\x\FF\addons\horror\functions\zeus";
            class zeusSoulApply {};
            class zeusSoulCommand {};
            class zeusSoulEmergency {};
        };
    };
};
