<?xml version="1.0" encoding="utf-8"?>
<Project name="FF">
    <Package name="Main">
        <Key ID="STR_FF_Main_addonsOlder">
            <English>%1 is version %2 and the addons are version %3: the addons are older. Install both from one release.</English>
        </Key>
        <Key ID="STR_FF_Main_allowJournal">
            <English>Allow the journal</English>
        </Key>
        <Key ID="STR_FF_Main_allowJournal_tip">
            <English>Lets a mission have the server write a journal, which holds players' names and positions. While off, none is written, whatever the mission says.</English>
        </Key>
        <Key ID="STR_FF_Main_blocked">
            <English>%1 did not load. BattlEye is the likely cause.</English>
        </Key>
        <Key ID="STR_FF_Main_diagnosis">
            <English>%1 (machine %2): addons %3, library %4, %5</English>
        </Key>
        <Key ID="STR_FF_Main_howToAllow">
            <English>%1. To let any player cause this, write in the mission's function on the server: [arguments, "%2"] call FF_main_fnc_toServer</English>
        </Key>
        <Key ID="STR_FF_Main_libraryOlder">
            <English>%1 is version %2 and the addons are version %3: the library is older. Install both from one release.</English>
        </Key>
        <Key ID="STR_FF_Main_missingHere">
            <English>%1 did not load. It must be in the mod's folder under exactly that name, the game must be 64-bit, and neither BattlEye nor an antivirus may block it.</English>
        </Key>
        <Key ID="STR_FF_Main_missingOnServer">
            <English>The server has no usable library; its log says why.</English>
        </Key>
        <Key ID="STR_FF_Main_noAnswer">
            <English>%1 (machine %2): no answer. The mod is not loaded there, or CfgRemoteExec blocks it.</English>
        </Key>
        <Key ID="STR_FF_Main_nothingRuns">
            <English>Soul respawn and the director are off, and only players with their own library feel gas.</English>
        </Key>
        <Key ID="STR_FF_Main_relayed">
            <English>You play through the server's library, and everything works.</English>
        </Key>
        <Key ID="STR_FF_Main_serverSettings">
            <English>Server</English>
        </Key>
    </Package>
</Project>
