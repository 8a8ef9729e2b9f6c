<?xml version="1.0" encoding="utf-8"?>
<Project name="FF">
    <Package name="Zeus">
        <Key ID="STR_FF_Zeus_absentTrack">
            <English>%1 (%2, missing on your machine)</English>
        </Key>
        <Key ID="STR_FF_Zeus_action">
            <English>Action</English>
        </Key>
        <Key ID="STR_FF_Zeus_actionTip">
            <English>Respawn cuts the sequence short. Recover is for a player who is stuck: it clears their screen and releases them at once.</English>
        </Key>
        <Key ID="STR_FF_Zeus_addAltar">
            <English>Soul altar: add</English>
        </Key>
        <Key ID="STR_FF_Zeus_addSanctuary">
            <English>Sanctuary: add</English>
        </Key>
        <Key ID="STR_FF_Zeus_addZone">
            <English>Gas zone: add</English>
        </Key>
        <Key ID="STR_FF_Zeus_advisedHorde">
            <English>Pacing: send advised horde</English>
        </Key>
        <Key ID="STR_FF_Zeus_advisedHordeSent">
            <English>Sending the advised horde to %1.</English>
        </Key>
        <Key ID="STR_FF_Zeus_agent">
            <English>Agent</English>
        </Key>
        <Key ID="STR_FF_Zeus_air">
            <English>Air</English>
        </Key>
        <Key ID="STR_FF_Zeus_alive">
            <English>alive</English>
        </Key>
        <Key ID="STR_FF_Zeus_allDead">
            <English>All dead players</English>
        </Key>
        <Key ID="STR_FF_Zeus_allHordes">
            <English>All hordes</English>
        </Key>
        <Key ID="STR_FF_Zeus_allLiving">
            <English>All living players</English>
        </Key>
        <Key ID="STR_FF_Zeus_altar">
            <English>Altar</English>
        </Key>
        <Key ID="STR_FF_Zeus_altarAdded">
            <English>The altar is placed.</English>
        </Key>
        <Key ID="STR_FF_Zeus_altarEntry">
            <English>%1: %2 m away, bearing %3</English>
        </Key>
        <Key ID="STR_FF_Zeus_altarExact">
            <English>Exact position</English>
        </Key>
        <Key ID="STR_FF_Zeus_altarExactTip">
            <English>Players come back exactly here, as on a roof or a pier. The ground is not checked.</English>
        </Key>
        <Key ID="STR_FF_Zeus_altarGone">
            <English>That altar is gone already.</English>
        </Key>
        <Key ID="STR_FF_Zeus_altarRefused">
            <English>The altar was not placed: its object is gone, or there are too many.</English>
        </Key>
        <Key ID="STR_FF_Zeus_altarRemoved">
            <English>The altar is removed.</English>
        </Key>
        <Key ID="STR_FF_Zeus_atmosphere">
            <English>Atmosphere</English>
        </Key>
        <Key ID="STR_FF_Zeus_attachTitle">
            <English>Attach a zone to this object</English>
        </Key>
        <Key ID="STR_FF_Zeus_audience">
            <English>Audience</English>
        </Key>
        <Key ID="STR_FF_Zeus_audienceLine">
            <English>%1: %2, threat %3</English>
        </Key>
        <Key ID="STR_FF_Zeus_audienceTip">
            <English>Whom this is for. Place the tool on a player to start with their audience.</English>
        </Key>
        <Key ID="STR_FF_Zeus_auto">
            <English>Automatic</English>
        </Key>
        <Key ID="STR_FF_Zeus_barrage">
            <English>Gas barrage</English>
        </Key>
        <Key ID="STR_FF_Zeus_barrageBegun">
            <English>%1 gas rounds are on their way.</English>
        </Key>
        <Key ID="STR_FF_Zeus_barrageRefused">
            <English>The barrage was refused. The server&apos;s RPT says why.</English>
        </Key>
        <Key ID="STR_FF_Zeus_barrageTime">
            <English>Time</English>
        </Key>
        <Key ID="STR_FF_Zeus_barrageTimeTip">
            <English>From the first round to the last, as seconds or minutes:seconds.</English>
        </Key>
        <Key ID="STR_FF_Zeus_ceiling">
            <English>Ceiling</English>
        </Key>
        <Key ID="STR_FF_Zeus_cloudDurationTip">
            <English>How long the gas lasts from now, as seconds or minutes:seconds. 0 is no end.</English>
        </Key>
        <Key ID="STR_FF_Zeus_cloudRadiusTip">
            <English>Of each round&apos;s cloud.</English>
        </Key>
        <Key ID="STR_FF_Zeus_combat">
            <English>Combat</English>
        </Key>
        <Key ID="STR_FF_Zeus_danger">
            <English>Danger</English>
        </Key>
        <Key ID="STR_FF_Zeus_dead">
            <English>dead</English>
        </Key>
        <Key ID="STR_FF_Zeus_deadEntry">
            <English>%1: dead, with no soul</English>
        </Key>
        <Key ID="STR_FF_Zeus_decontaminate">
            <English>Decontaminate</English>
        </Key>
        <Key ID="STR_FF_Zeus_deleteSanctuary">
            <English>Sanctuary: delete</English>
        </Key>
        <Key ID="STR_FF_Zeus_deleteZone">
            <English>Gas zone: delete</English>
        </Key>
        <Key ID="STR_FF_Zeus_directorSays">
            <English>Director: %1</English>
        </Key>
        <Key ID="STR_FF_Zeus_drift">
            <English>Drift</English>
        </Key>
        <Key ID="STR_FF_Zeus_driftNone">
            <English>None</English>
        </Key>
        <Key ID="STR_FF_Zeus_driftSteady">
            <English>%1 m/s east, %2 m/s north</English>
        </Key>
        <Key ID="STR_FF_Zeus_driftTip">
            <English>A zone that follows an object cannot drift.</English>
        </Key>
        <Key ID="STR_FF_Zeus_driftWind">
            <English>With the wind</English>
        </Key>
        <Key ID="STR_FF_Zeus_duration">
            <English>Duration</English>
        </Key>
        <Key ID="STR_FF_Zeus_everyone">
            <English>Everyone</English>
        </Key>
        <Key ID="STR_FF_Zeus_exposure">
            <English>Exposure</English>
        </Key>
        <Key ID="STR_FF_Zeus_fade">
            <English>Fade depth</English>
        </Key>
        <Key ID="STR_FF_Zeus_fadeTip">
            <English>The metres below the ceiling over which the danger fades out.</English>
        </Key>
        <Key ID="STR_FF_Zeus_filter">
            <English>Filter</English>
        </Key>
        <Key ID="STR_FF_Zeus_filterAndAir">
            <English>Filter and air</English>
        </Key>
        <Key ID="STR_FF_Zeus_fixedZone">
            <English>Mission zone</English>
        </Key>
        <Key ID="STR_FF_Zeus_floor">
            <English>Floor</English>
        </Key>
        <Key ID="STR_FF_Zeus_floorAboveCeiling">
            <English>The floor is above the ceiling.</English>
        </Key>
        <Key ID="STR_FF_Zeus_fog">
            <English>Fog layer</English>
        </Key>
        <Key ID="STR_FF_Zeus_fogFull">
            <English>Density at full danger</English>
        </Key>
        <Key ID="STR_FF_Zeus_fogIsGas">
            <English>Fog is gas</English>
        </Key>
        <Key ID="STR_FF_Zeus_fogIsGasTip">
            <English>Makes the world's fog dangerous. Set the fog itself with the weather.</English>
        </Key>
        <Key ID="STR_FF_Zeus_fogReset">
            <English>The fog layer follows the mission again.</English>
        </Key>
        <Key ID="STR_FF_Zeus_fogSet">
            <English>The fog layer is set.</English>
        </Key>
        <Key ID="STR_FF_Zeus_fogStart">
            <English>Density at first danger</English>
        </Key>
        <Key ID="STR_FF_Zeus_follow">
            <English>Follow the object</English>
        </Key>
        <Key ID="STR_FF_Zeus_followTip">
            <English>The zone moves with the object, and ends when it is deleted.</English>
        </Key>
        <Key ID="STR_FF_Zeus_footerSouls">
            <English>Souls %1 | Longest wait %2</English>
        </Key>
        <Key ID="STR_FF_Zeus_forcedMood">
            <English>Forced mood</English>
        </Key>
        <Key ID="STR_FF_Zeus_giveLife">
            <English>Give a life</English>
        </Key>
        <Key ID="STR_FF_Zeus_heightTip">
            <English>Metres above sea level. Leave it empty for no limit.</English>
        </Key>
        <Key ID="STR_FF_Zeus_horde">
            <English>Horde</English>
        </Key>
        <Key ID="STR_FF_Zeus_hordeCue">
            <English>Horde cue</English>
        </Key>
        <Key ID="STR_FF_Zeus_hordeEntry">
            <English>Horde %1: %2, %3 units, %4 m away</English>
        </Key>
        <Key ID="STR_FF_Zeus_hordeGone">
            <English>That horde is gone already.</English>
        </Key>
        <Key ID="STR_FF_Zeus_hordeRemoved">
            <English>Removed, except for any unit that Zeus is controlling.</English>
        </Key>
        <Key ID="STR_FF_Zeus_hordeShort">
            <English>A horde of only %1 from pool "%2": %3</English>
        </Key>
        <Key ID="STR_FF_Zeus_hordeSpawned">
            <English>A horde of %1 from pool "%2" is on its way.</English>
        </Key>
        <Key ID="STR_FF_Zeus_innerRadius">
            <English>Inner radius</English>
        </Key>
        <Key ID="STR_FF_Zeus_innerRadiusTip">
            <English>The gas has its full strength up to here, and fades out towards the radius.</English>
        </Key>
        <Key ID="STR_FF_Zeus_intensity">
            <English>Intensity %1</English>
        </Key>
        <Key ID="STR_FF_Zeus_interrupt">
            <English>Interrupt</English>
        </Key>
        <Key ID="STR_FF_Zeus_interruptTip">
            <English>A track outranks a forced mood, which outranks a horde cue. This ends whatever would outrank your choice.</English>
        </Key>
        <Key ID="STR_FF_Zeus_library">
            <English>Library</English>
        </Key>
        <Key ID="STR_FF_Zeus_lives">
            <English>Lives</English>
        </Key>
        <Key ID="STR_FF_Zeus_livesChanged">
            <English>Everyone's lives were changed.</English>
        </Key>
        <Key ID="STR_FF_Zeus_livesNow">
            <English>Lives left: %1.</English>
        </Key>
        <Key ID="STR_FF_Zeus_livesRefused">
            <English>No lives were changed: that player has left, or lives have no limit.</English>
        </Key>
        <Key ID="STR_FF_Zeus_livesTip">
            <English>Where a group or a side shares its lives, the shared stock changes, once.</English>
        </Key>
        <Key ID="STR_FF_Zeus_livesUnlimited">
            <English>Lives have no limit in this mission.</English>
        </Key>
        <Key ID="STR_FF_Zeus_local">
            <English>local</English>
        </Key>
        <Key ID="STR_FF_Zeus_longName">
            <English>A zone's name can have at most %1 characters.</English>
        </Key>
        <Key ID="STR_FF_Zeus_machine">
            <English>Machine %1</English>
        </Key>
        <Key ID="STR_FF_Zeus_mode">
            <English>Mode</English>
        </Key>
        <Key ID="STR_FF_Zeus_modeTip">
            <English>Only the rows that belong to the chosen mode count.</English>
        </Key>
        <Key ID="STR_FF_Zeus_mood">
            <English>Mood</English>
        </Key>
        <Key ID="STR_FF_Zeus_moreAudiences">
            <English>%1 more audiences</English>
        </Key>
        <Key ID="STR_FF_Zeus_moveTitle">
            <English>Move a zone here</English>
        </Key>
        <Key ID="STR_FF_Zeus_moveZone">
            <English>Gas zone: attach or move</English>
        </Key>
        <Key ID="STR_FF_Zeus_name">
            <English>Name</English>
        </Key>
        <Key ID="STR_FF_Zeus_nameTaken">
            <English>There is a zone named "%1" already.</English>
        </Key>
        <Key ID="STR_FF_Zeus_nameTip">
            <English>Leave it empty for a numbered name.</English>
        </Key>
        <Key ID="STR_FF_Zeus_noAltar">
            <English>There is no altar.</English>
        </Key>
        <Key ID="STR_FF_Zeus_noAnswer">
            <English>no answer</English>
        </Key>
        <Key ID="STR_FF_Zeus_noAudience">
            <English>There is no audience: the director is off, or no player is in play.</English>
        </Key>
        <Key ID="STR_FF_Zeus_noHordes">
            <English>There is no horde.</English>
        </Key>
        <Key ID="STR_FF_Zeus_noLibrary">
            <English>none</English>
        </Key>
        <Key ID="STR_FF_Zeus_noLongerDead">
            <English>Nobody that you chose is still dead.</English>
        </Key>
        <Key ID="STR_FF_Zeus_noPools">
            <English>hordePools has no pool.</English>
        </Key>
        <Key ID="STR_FF_Zeus_noSanctuaries">
            <English>No sanctuary has been added.</English>
        </Key>
        <Key ID="STR_FF_Zeus_noZones">
            <English>There is no zone to change. Those of FF_cbrn_config are fixed.</English>
        </Key>
        <Key ID="STR_FF_Zeus_nobodyDead">
            <English>Nobody is dead.</English>
        </Key>
        <Key ID="STR_FF_Zeus_notAHeight">
            <English>%1: enter metres above sea level, or nothing.</English>
        </Key>
        <Key ID="STR_FF_Zeus_notATime">
            <English>%1: enter seconds, or minutes and seconds such as 1:30.</English>
        </Key>
        <Key ID="STR_FF_Zeus_notAlive">
            <English>Nobody that you chose is a living player.</English>
        </Key>
        <Key ID="STR_FF_Zeus_notCurator">
            <English>Only a curator may use the Zeus tools.</English>
        </Key>
        <Key ID="STR_FF_Zeus_nothing">
            <English>Nothing</English>
        </Key>
        <Key ID="STR_FF_Zeus_offset">
            <English>Start at</English>
        </Key>
        <Key ID="STR_FF_Zeus_outranked">
            <English>Sent. It runs under the present override, and is heard only if it outlasts it.</English>
        </Key>
        <Key ID="STR_FF_Zeus_paceBuild">
            <English>Building for %1</English>
        </Key>
        <Key ID="STR_FF_Zeus_paceDue">
            <English>HORDE DUE</English>
        </Key>
        <Key ID="STR_FF_Zeus_paceFade">
            <English>Fading: NEEDS REST</English>
        </Key>
        <Key ID="STR_FF_Zeus_paceNobody">
            <English>Nobody in play</English>
        </Key>
        <Key ID="STR_FF_Zeus_pacePaused">
            <English>Paused</English>
        </Key>
        <Key ID="STR_FF_Zeus_pacePeak">
            <English>At a peak: NEEDS REST</English>
        </Key>
        <Key ID="STR_FF_Zeus_paceRest">
            <English>Resting for %1</English>
        </Key>
        <Key ID="STR_FF_Zeus_pacingPaused">
            <English>Automatic hordes are paused: %1.</English>
        </Key>
        <Key ID="STR_FF_Zeus_pacingResumed">
            <English>Automatic hordes are resumed: %1.</English>
        </Key>
        <Key ID="STR_FF_Zeus_pausePacing">
            <English>Pacing: pause or resume</English>
        </Key>
        <Key ID="STR_FF_Zeus_player">
            <English>Player</English>
        </Key>
        <Key ID="STR_FF_Zeus_pool">
            <English>Pool</English>
        </Key>
        <Key ID="STR_FF_Zeus_quiet">
            <English>Quiet</English>
        </Key>
        <Key ID="STR_FF_Zeus_radius">
            <English>Radius</English>
        </Key>
        <Key ID="STR_FF_Zeus_recover">
            <English>Recover</English>
        </Key>
        <Key ID="STR_FF_Zeus_refill">
            <English>Refill</English>
        </Key>
        <Key ID="STR_FF_Zeus_relayed">
            <English>relayed</English>
        </Key>
        <Key ID="STR_FF_Zeus_removeAltar">
            <English>Soul altar: remove</English>
        </Key>
        <Key ID="STR_FF_Zeus_removeHorde">
            <English>Remove horde</English>
        </Key>
        <Key ID="STR_FF_Zeus_reset">
            <English>Back to the mission's</English>
        </Key>
        <Key ID="STR_FF_Zeus_resetTip">
            <English>Drops every change made to the fog layer, and ignores the rows above.</English>
        </Key>
        <Key ID="STR_FF_Zeus_resizeZone">
            <English>Gas zone: resize</English>
        </Key>
        <Key ID="STR_FF_Zeus_respawn">
            <English>Respawn</English>
        </Key>
        <Key ID="STR_FF_Zeus_rounds">
            <English>Rounds</English>
        </Key>
        <Key ID="STR_FF_Zeus_sanctuary">
            <English>Sanctuary</English>
        </Key>
        <Key ID="STR_FF_Zeus_sanctuaryAdded">
            <English>Sanctuary "%1" is added.</English>
        </Key>
        <Key ID="STR_FF_Zeus_sanctuaryDeleted">
            <English>Sanctuary "%1" is deleted.</English>
        </Key>
        <Key ID="STR_FF_Zeus_sanctuaryEntry">
            <English>%1, %2 m away</English>
        </Key>
        <Key ID="STR_FF_Zeus_sanctuaryGone">
            <English>Sanctuary "%1" is gone already.</English>
        </Key>
        <Key ID="STR_FF_Zeus_sanctuaryRefused">
            <English>Sanctuary "%1" was refused. The server&apos;s RPT says why.</English>
        </Key>
        <Key ID="STR_FF_Zeus_sanctuaryTaken">
            <English>There is a sanctuary named "%1" already.</English>
        </Key>
        <Key ID="STR_FF_Zeus_sentToDirector">
            <English>Sent to the director.</English>
        </Key>
        <Key ID="STR_FF_Zeus_sentToPlayers">
            <English>Sent to %1 player(s).</English>
        </Key>
        <Key ID="STR_FF_Zeus_sheltered">
            <English>sheltered</English>
        </Key>
        <Key ID="STR_FF_Zeus_shield">
            <English>Grant a shield</English>
        </Key>
        <Key ID="STR_FF_Zeus_shielded">
            <English>%1, shielded</English>
        </Key>
        <Key ID="STR_FF_Zeus_size">
            <English>Size</English>
        </Key>
        <Key ID="STR_FF_Zeus_sizeTip">
            <English>For one player. The horde grows with each further living player nearby.</English>
        </Key>
        <Key ID="STR_FF_Zeus_skip">
            <English>Skip ahead</English>
        </Key>
        <Key ID="STR_FF_Zeus_soul">
            <English>Soul</English>
        </Key>
        <Key ID="STR_FF_Zeus_soulEntry">
            <English>%1: %2, waiting %3</English>
        </Key>
        <Key ID="STR_FF_Zeus_souls">
            <English>Soul tools</English>
        </Key>
        <Key ID="STR_FF_Zeus_spread">
            <English>Spread</English>
        </Key>
        <Key ID="STR_FF_Zeus_spreadTip">
            <English>The rounds land within this many metres.</English>
        </Key>
        <Key ID="STR_FF_Zeus_status">
            <English>Player status</English>
        </Key>
        <Key ID="STR_FF_Zeus_statusTip">
            <English>Shows or hides the table of all players while Zeus is open.</English>
        </Key>
        <Key ID="STR_FF_Zeus_strength">
            <English>Strength</English>
        </Key>
        <Key ID="STR_FF_Zeus_supply">
            <English>Decontaminate and refill</English>
        </Key>
        <Key ID="STR_FF_Zeus_supplyColumn">
            <English>Supply</English>
        </Key>
        <Key ID="STR_FF_Zeus_takeLife">
            <English>Take a life</English>
        </Key>
        <Key ID="STR_FF_Zeus_tension">
            <English>Tension</English>
        </Key>
        <Key ID="STR_FF_Zeus_timeTip">
            <English>Seconds, or minutes and seconds such as 1:30.</English>
        </Key>
        <Key ID="STR_FF_Zeus_track">
            <English>Track</English>
        </Key>
        <Key ID="STR_FF_Zeus_trackEntry">
            <English>%1 (%2)</English>
        </Key>
        <Key ID="STR_FF_Zeus_unchanged">
            <English>Nothing was changed.</English>
        </Key>
        <Key ID="STR_FF_Zeus_unknownTool">
            <English>The server has no such Zeus tool.</English>
        </Key>
        <Key ID="STR_FF_Zeus_unshielded">
            <English>%1, no shield</English>
        </Key>
        <Key ID="STR_FF_Zeus_withLives">
            <English>%1, lives %2</English>
        </Key>
        <Key ID="STR_FF_Zeus_withSuit">
            <English>%1, suit</English>
        </Key>
        <Key ID="STR_FF_Zeus_wrongArguments">
            <English>The server refused "%1": wrong arguments.</English>
        </Key>
        <Key ID="STR_FF_Zeus_wrongField">
            <English>The server refused the value of "%1".</English>
        </Key>
        <Key ID="STR_FF_Zeus_zone">
            <English>Zone</English>
        </Key>
        <Key ID="STR_FF_Zeus_zoneDeleted">
            <English>Zone "%1" is deleted.</English>
        </Key>
        <Key ID="STR_FF_Zeus_zoneEntry">
            <English>%1: radius %2 m, %3 m away</English>
        </Key>
        <Key ID="STR_FF_Zeus_zoneGone">
            <English>Zone "%1" no longer exists.</English>
        </Key>
        <Key ID="STR_FF_Zeus_zoneLabel">
            <English>%1 (%2 m, strength %3)</English>
        </Key>
        <Key ID="STR_FF_Zeus_zoneRefused">
            <English>Zone "%1" was refused. The server's RPT says why.</English>
        </Key>
        <Key ID="STR_FF_Zeus_zoneSet">
            <English>Zone "%1" is set.</English>
        </Key>
        <Key ID="STR_FF_Zeus_zoneTitle">
            <English>Gas zone: %1</English>
        </Key>
    </Package>
</Project>
