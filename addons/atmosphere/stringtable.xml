<?xml version="1.0" encoding="utf-8"?>
<Project name="FF">
    <Package name="Atmosphere">
        <Key ID="STR_FF_Atmosphere_audience">
            <English>Audience %1 (%2)</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_deadNames">
            <English>%1 dead</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_hearing">
            <English>Hearing: %1</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_ignoredZombie">
            <English>the music ignores the zombie %1, since its side, %2, is not in enemySides. Add that side, or set this to true</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector">
            <English>Director settings</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_combatEnter">
            <English>Combat starts at</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_combatEnterTip">
            <English>A threat from 1 to 100. Empty keeps the CBA setting.</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_combatExit">
            <English>Combat ends below</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_combatExitTip">
            <English>A threat from 1 to 100. Empty keeps the CBA setting.</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_combatTracks">
            <English>Combat tracks</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_cueSeconds">
            <English>Horde cue length</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_cueSecondsTip">
            <English>The seconds for which a new horde holds the music, from 1 to 3600. Empty keeps the CBA setting.</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_debugEnabled">
            <English>Debug panel</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_debugEnabledDefault">
            <English>As in the CBA settings</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_debugEnabledOff">
            <English>Off</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_debugEnabledOn">
            <English>On</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_debugEnabledTip">
            <English>Shows every player the director&apos;s numbers.</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_description">
            <English>Starts the atmosphere director, which plays music according to the threat. One is enough for a mission.</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_enemySides">
            <English>Enemy sides</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_enemySidesTip">
            <English>Whose units are a threat: any of west, east, independent and civilian, with commas between. Empty is east.</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_hordeSize">
            <English>Horde size</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_hordeSizeTip">
            <English>A horde&apos;s units for one player, from 1 to 200. Empty keeps the CBA setting.</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_maxHordeUnits">
            <English>Most horde units</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_maxHordeUnitsTip">
            <English>How many spawned units may live at once, from 0 to 1000. Empty keeps the CBA setting.</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_playerSides">
            <English>Player sides</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_playerSidesTip">
            <English>Whose players hear the music: any of west, east, independent and civilian, with commas between. Empty is west.</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_quietTracks">
            <English>Quiet tracks</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_scanRadius">
            <English>Sensor range</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_scanRadiusTip">
            <English>Enemies count within this many metres of a player, from 10 to 500. Empty keeps the CBA setting.</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_tensionEnter">
            <English>Tension starts at</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_tensionEnterTip">
            <English>A threat from 1 to 100. Empty keeps the CBA setting.</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_tensionExit">
            <English>Tension ends below</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_tensionExitTip">
            <English>A threat from 1 to 100. Empty keeps the CBA setting.</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_tensionTracks">
            <English>Tension tracks</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_tracksTip">
            <English>CfgMusic classes, with commas between. Empty keeps the base game&apos;s tracks.</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_volume">
            <English>Music volume</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleDirector_volumeTip">
            <English>From 0 to 2. Empty keeps the CBA setting.</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleSanctuary">
            <English>Sanctuary</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moduleSanctuary_description">
            <English>No horde appears in the module&apos;s area, and automatic pacing sends none at players in it. It follows each synchronised object, and is there only while the synchronised triggers are on.</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_moreNames">
            <English>%1 more</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_music">
            <English>Mode %1 | Track %2 | Source %3 | Volume %4</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_noDiagnostics">
            <English>Director: no data</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_noHorde">
            <English>no horde for audience %1: %2</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_rejections">
            <English>Rejected: stale %1 | dead %2 | wrong sender %3 | wrong side %4 | malformed %5 | too frequent %6</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_sensor">
            <English>Aware %1 of %2 | Danger %3 | Shots %4/s</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_threat">
            <English>Threat %1 | Pressure %2 | Slope %3 | Gunfire %4</English>
        </Key>
    </Package>
</Project>
