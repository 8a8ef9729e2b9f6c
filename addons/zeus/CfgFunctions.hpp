class CfgFunctions {
    class FF_horror {
        class zeusFooter {
            file = "\x\FF\addons\zeus\functions\footer";
            class registerZeusFooterStatus {};
        };
    };
    class FF_zeus {
        class audiences {
            file = "\x\FF\addons\zeus\functions\audiences";
            class audienceField {};
            class audienceFooter {};
            class describePace {};
            class listAudiences {};
            class sendAdvisedHorde {};
            class togglePacing {};
        };
        class common {
            file = "\x\FF\addons\zeus\functions\common";
            class formatTime {};
            class isFinite {};
            class livingPlayers {};
            class namePhase {};
            class notify {};
            class onReply {};
            class request {};
        };
        class dialogs {
            file = "\x\FF\addons\zeus\functions\dialogs";
            class addZoneDialog {};
            class atmosphereDialog {};
            class barrageDialog {};
            class chooseZone {};
            class cloudFields {};
            class confirmAtmosphere {};
            class deleteZoneDialog {};
            class fogDialog {};
            class moveZoneDialog {};
            class resizeZoneDialog {};
            class soulDialog {};
            class supplyDialog {};
            class zoneFields {};
        };
        class forms {
            file = "\x\FF\addons\zeus\functions\forms";
            class confirmForm {};
            class openForm {};
            class readValue {};
            class showValue {};
        };
        class hordes {
            file = "\x\FF\addons\zeus\functions\hordes";
            class addSanctuary {};
            class addSanctuaryDialog {};
            class deleteSanctuary {};
            class deleteSanctuaryDialog {};
            class drawSanctuaries {};
            class hordeDialog {};
            class removeHorde {};
            class removeHordeDialog {};
        };
        class interface {
            file = "\x\FF\addons\zeus\functions\interface";
            class callApart {};
            class onClosed {};
            class onOpened {};
            class refresh {};
            class showFooter {};
        };
        class server {
            file = "\x\FF\addons\zeus\functions\server";
            class addZone {};
            class changeFog {};
            class changeZone {};
            class commandSouls {};
            class deadPlayers {};
            class deleteZone {};
            class findZone {};
            class fireBarrage {};
            class listDead {};
            class serve {};
            class storeZone {};
            class supplyPlayers {};
        };
        class souls {
            file = "\x\FF\addons\zeus\functions\souls";
            class addAltarDialog {};
            class changeLives {};
            class livesDialog {};
            class removeAltarDialog {};
            class withLives {};
        };
        class status {
            file = "\x\FF\addons\zeus\functions\status";
            class describePlayer {};
            class showStatus {};
            class toggleStatus {};
        };
        class zones {
            file = "\x\FF\addons\zeus\functions\zones";
            class addedZones {};
            class drawInWorld {};
            class drawOnMap {};
            class forgetZones {};
            class locate {};
            class nearestZones {};
            class readZones {};
            class refreshZones {};
        };
    };
};
