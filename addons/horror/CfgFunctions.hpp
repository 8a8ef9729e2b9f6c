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
            class deleteBody {};
            class followLoot {};
            class handOverGear {};
            class listGear {};
            class onBodyDeleted {};
            class readGear {};
        };
        class ledger {
            file = "\x\FF\addons\horror\functions\ledger";
            class applyUpdate {};
            class bookEvent {};
            class carryOut {};
            class describePlayer {};
            class describeUnit {};
            class sendEvents {};
            class takeCensus {};
        };
        class lives {
            file = "\x\FF\addons\horror\functions\lives";
            class addLives {};
            class getLives {};
            class getPool {};
            class getRules {};
            class getTeam {};
            class listPools {};
            class namePool {};
            class shareRules {};
            class tellLives {};
        };
        class modules {
            file = "\x\FF\addons\horror\functions\modules";
            class moduleSoulAltar {};
            class requireTemplate {};
        };
        class records {
            file = "\x\FF\addons\horror\functions\records";
            class closeRecord {};
            class dropSoul {};
            class findSoul {};
            class getSoul {};
            class getSouls {};
            class machineOf {};
            class onSoulsChanged {};
            class openRecord {};
            class ownsUnit {};
            class recordSoul {};
            class reportSoul {};
            class shareSoul {};
        };
        class rejoining {
            file = "\x\FF\addons\horror\functions\rejoining";
            class dieAgain {};
            class keepGear {};
            class noteJoin {};
            class orderDeath {};
            class restoreRecord {};
            class sendGear {};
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
            class readLife {};
            class recoverSoul {};
            class releaseSoul {};
            class runFrame {};
            class stepSoul {};
            class watchSoul {};
        };
        class shield {
            file = "\x\FF\addons\horror\functions\shield";
            class awaitsShield {};
            class canHelp {};
            class canShield {};
            class confirmShield {};
            class isConscious {};
            class listHelpers {};
            class markBodies {};
            class refundShield {};
            class soulShieldActions {};
            class soulShieldConsume {};
            class soulShieldRequest {};
            class soulShieldResult {};
            class swapItem {};
            class tellGroup {};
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
            class describeWait {};
            class followOrb {};
            class guardSpectator {};
            class keepUnheard {};
            class listenForKeys {};
            class noteKey {};
            class seekRespawn {};
            class setVoice {};
            class showPanel {};
            class showPhase {};
            class showText {};
            class takeView {};
            class wakeSoul {};
            class watchFriend {};
        };
        class zeus {
            file = "\x\FF\addons\horror\functions\zeus";
            class zeusSoulApply {};
            class zeusSoulCommand {};
            class zeusSoulEmergency {};
        };
    };
};
