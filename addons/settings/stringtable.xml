<?xml version="1.0" encoding="utf-8"?>
<Project name="FF">
    <Package name="Settings">
        <Key ID="STR_FF_Settings_cbrn_affectAI">
            <English>Gas harms AI</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_affectAI_tip">
            <English>Harms AI by the same rules, with supplies that never run out. The server's value counts.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_airMinutes">
            <English>Air supply (min)</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_airMinutes_tip">
            <English>How long a connected pack lasts.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_category">
            <English>CBRN</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_collapseDose">
            <English>Dose for a collapse</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_collapseDose_tip">
            <English>The exposure in all at which a unit falls unconscious under ACE. 0 is never.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_criticalSupplySeconds">
            <English>Last supply warning (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_criticalSupplySeconds_tip">
            <English>The supply that is left at the last warning.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_damageAmount">
            <English>Damage of a wound</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_damageAmount_tip">
            <English>The damage of one wound.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_damageThreshold">
            <English>Exposure for a wound</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_damageThreshold_tip">
            <English>The exposure that gives one wound. Full danger adds 1 a second.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_damageType">
            <English>Damage type</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_damageType_tip">
            <English>The ACE damage type of a wound.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_detectorClasses">
            <English>Detectors</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_detectorClasses_tip">
            <English>Assigned items that show the danger and beep.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_detectorVolume">
            <English>Detector volume</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_detectorVolume_tip">
            <English>The loudness of the detector's beeps.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_enabled">
            <English>Enabled</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_enabled_tip">
            <English>Runs CBRN in missions that do not ask for it.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_filterClasses">
            <English>Replacement filters</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_filterClasses_tip">
            <English>Items that replace a mask's filter.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_filterMinutes">
            <English>Filter life (min)</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_filterMinutes_tip">
            <English>How long a filter lasts in danger.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_fogDangerFull">
            <English>Fog density at full danger</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_fogDangerFull_tip">
            <English>The fog density at which danger is full.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_fogDangerStart">
            <English>Fog density at first danger</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_fogDangerStart_tip">
            <English>The fog density at which danger begins.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_fogTransition">
            <English>Fog transition (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_fogTransition_tip">
            <English>The depth below the ceiling over which danger fades out.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_followWorldFog">
            <English>Fog is gas</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_followWorldFog_tip">
            <English>Makes the world's fog dangerous.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_gasSounds">
            <English>Coughing</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_gasSounds_tip">
            <English>Whoever breathes gas coughs, and others hear it.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_hoseMaskClasses">
            <English>Hose masks</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_hoseMaskClasses_tip">
            <English>Masks that work only with a pack.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_journal">
            <English>Journal</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_journal_tip">
            <English>Has the server write a journal of all three systems, for ff-rehearse debrief. Any one config may ask for it.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_lethalDose">
            <English>Lethal dose</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_lethalDose_tip">
            <English>The exposure in all at which a unit dies. 0 is never.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_lowSupplySeconds">
            <English>First supply warning (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_lowSupplySeconds_tip">
            <English>The supply that is left at the first warning.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_maskClasses">
            <English>Filter masks</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_maskClasses_tip">
            <English>Masks that take a filter and have one model.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_maxDanger">
            <English>Full danger</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_maxDanger_tip">
            <English>The top of the danger scale.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_missingSuitPainEnabled">
            <English>Pain without a suit</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_missingSuitPainEnabled_tip">
            <English>Gives pain also to players who have a filter or air, and no suit.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_packClasses">
            <English>Air packs</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_packClasses_tip">
            <English>Backpacks that supply air.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_painRate">
            <English>Pain (1/s)</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_painRate_tip">
            <English>The ACE pain that full danger adds.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_radioRangeFactor">
            <English>Radio range at full danger</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_radioRangeFactor_tip">
            <English>Multiplies TFAR's sending range at full danger.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_recoveryRate">
            <English>Recovery (1/s)</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_recoveryRate_tip">
            <English>How fast exposure falls while no danger is felt.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_respawnGrace">
            <English>Grace after a respawn (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_respawnGrace_tip">
            <English>How long gas spares a player who has come back from a death.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_showSupplyBar">
            <English>Supply bar</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_showSupplyBar_tip">
            <English>Shows the supply bar while a mask is worn.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_spentFilterClass">
            <English>Spent filter</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_spentFilterClass_tip">
            <English>The item that a filter change leaves behind. Empty for none.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_stressBlur">
            <English>Blur at full stress</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_stressBlur_tip">
            <English>The blur at full stress.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_stressFallTime">
            <English>Stress fall time (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_stressFallTime_tip">
            <English>The time that full breathing stress takes to pass.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_stressLoadFactor">
            <English>Load at full stress</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_stressLoadFactor_tip">
            <English>Multiplies the load, and ACE's duty factor, at full stress.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_stressRiseTime">
            <English>Stress rise time (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_stressRiseTime_tip">
            <English>The time unfiltered in danger until breathing stress is full.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_stressStaminaCap">
            <English>Stamina at full stress</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_stressStaminaCap_tip">
            <English>The share of stamina that is left at full stress.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_suitClasses">
            <English>Suits</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_suitClasses_tip">
            <English>Uniforms that protect the skin.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_suitFactor">
            <English>Danger felt with a suit alone</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_suitFactor_tip">
            <English>The share of the danger that is felt with a suit alone.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_suitLeak">
            <English>Danger felt without a suit</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_suitLeak_tip">
            <English>The share of the danger that is felt with a filter or air, and no suit.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_tickInterval">
            <English>Tick interval (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_tickInterval_tip">
            <English>The time between two ticks. Results do not depend on it. A relayed player ticks at most twice a second.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_vehicleShelter">
            <English>Vehicle shelter</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_vehicleShelter_tip">
            <English>Which seats shelter. enclosed leaves out open seats, parachutes and static weapons.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_visibleGas">
            <English>Visible gas</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_visibleGas_tip">
            <English>Shows the nearest clouds from outside, and gas around a player who is in danger.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_zeusShelter">
            <English>Zeus shelter</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_zeusShelter_tip">
            <English>When a Zeus player is sheltered. interface is only while in it or remote-controlling.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_audienceDelay">
            <English>Audience: delay (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_audienceDelay_tip">
            <English>How long players must stay that near, or that far, before they join or part.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_audienceJoin">
            <English>Audience: join within (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_audienceJoin_tip">
            <English>By proximity, players join an audience within this distance of any of its members.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_audienceSplit">
            <English>Audience: part beyond (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_audienceSplit_tip">
            <English>By proximity, players part from an audience beyond this distance of all of its members.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_awareThreshold">
            <English>Awareness threshold</English>
        </Key>
        <Key ID="STR_FF_Settings_director_awareThreshold_tip">
            <English>The knowsAbout value from which an enemy is aware of a player.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_category">
            <English>Atmosphere director</English>
        </Key>
        <Key ID="STR_FF_Settings_director_chargeFallRate">
            <English>Charge fall rate (1/s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_chargeFallRate_tip">
            <English>How fast the gunfire charge drains.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_combatEnter">
            <English>Combat starts</English>
        </Key>
        <Key ID="STR_FF_Settings_director_combatEnter_tip">
            <English>Combat starts at this threat.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_combatExit">
            <English>Combat ends</English>
        </Key>
        <Key ID="STR_FF_Settings_director_combatExitDelay">
            <English>Combat exit delay (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_combatExitDelay_tip">
            <English>Combat also ends this long after the last report that held any enemy.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_combatExit_tip">
            <English>Combat ends below this threat.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_crowdFloor">
            <English>Crowd floor</English>
        </Key>
        <Key ID="STR_FF_Settings_director_crowdFloor_tip">
            <English>The share of the pressure that is left in a very large crowd.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_crowdRadius">
            <English>Crowd radius (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_crowdRadius_tip">
            <English>Players this near a reporter share the encounter.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_cueSeconds">
            <English>Cue length (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_cueSeconds_tip">
            <English>How long a forced mood or a horde cue lasts when no time is given.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_dangerPressure">
            <English>Pressure from danger</English>
        </Key>
        <Key ID="STR_FF_Settings_director_dangerPressure_tip">
            <English>The pressure from one unit of weighted danger.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_debugEnabled">
            <English>Debug panel</English>
        </Key>
        <Key ID="STR_FF_Settings_director_debugEnabled_tip">
            <English>Shows every player a live panel of the director's numbers.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_downedIntensity">
            <English>Intensity from being downed</English>
        </Key>
        <Key ID="STR_FF_Settings_director_downedIntensity_tip">
            <English>The intensity that a player gains on being downed.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_enabled">
            <English>Enabled</English>
        </Key>
        <Key ID="STR_FF_Settings_director_enabled_tip">
            <English>Runs the director in missions that do not ask for it. false in a mission's own config switches it off.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_fadeInDown">
            <English>Fade in, mood falling (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_fadeInDown_tip">
            <English>How long the new track fades in when the mood falls.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_fadeInUp">
            <English>Fade in, mood rising (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_fadeInUp_tip">
            <English>How long the new track fades in on any other change.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_fadeOutDown">
            <English>Fade out, mood falling (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_fadeOutDown_tip">
            <English>How long the old track fades when the mood falls.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_fadeOutUp">
            <English>Fade out, mood rising (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_fadeOutUp_tip">
            <English>How long the old track fades on any other change.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeApproach">
            <English>Horde: approach</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeApproach_tip">
            <English>behind prefers the side away from the players' travel, and lets their backs, darkness and fog hide a horde.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeBehindDistance">
            <English>Horde: distance behind (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeBehindDistance_tip">
            <English>With behind, ground behind a player's back counts as out of their sight beyond this distance.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeContactDistance">
            <English>Horde: contact distance (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeContactDistance_tip">
            <English>A horde has made contact this near to a player.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeCorpseSeconds">
            <English>Horde: oldest corpse (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeCorpseSeconds_tip">
            <English>While units retire, and for automatic hordes, a corpse of this age is deleted once no player sees it.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeCue">
            <English>Horde: music starts at</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeCue_tip">
            <English>With contact, a horde adds no threat and starts no music until it is near a player or one of it is hurt.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeDarkSight">
            <English>Horde: sight at night</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeDarkSight_tip">
            <English>With behind, the share of the sight range that is left at night.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeFogSight">
            <English>Horde: sight in fog</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeFogSight_tip">
            <English>With behind, the share of the sight range that is left in the thickest fog.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeGrowth">
            <English>Horde growth</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeGrowth_tip">
            <English>The share by which a horde grows for each further living player nearby.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeInterval">
            <English>Pace: horde interval (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeInterval_tip">
            <English>While an audience builds, a horde is due after this time, give or take half.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeMinDistance">
            <English>Horde: least distance (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeMinDistance_tip">
            <English>No horde unit appears nearer to a living player.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeOwner">
            <English>Horde: owner</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeOwner_tip">
            <English>With headless, the headless client with the fewest horde units creates a horde, or the server if there is none.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordePlayerRadius">
            <English>Horde: nearby players (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordePlayerRadius_tip">
            <English>A horde grows with the players this near its target. It hunts them, and any who come this near to it.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeRamp">
            <English>Pace: horde growth with time</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeRamp_tip">
            <English>The share by which a paced horde grows for each interval since the last peak, up to twice its size.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeRetireDistance">
            <English>Horde: retire distance (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeRetireDistance_tip">
            <English>A horde unit or corpse is far beyond this distance from every player.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeRetireSeconds">
            <English>Horde: retire after (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeRetireSeconds_tip">
            <English>A horde unit or corpse is deleted after this long far from every player. With 0, only when a new horde needs the room.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeRetrySeconds">
            <English>Pace: retry after (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeRetrySeconds_tip">
            <English>Automatic pacing waits this long after a horde that could not be spawned.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeSearchRadius">
            <English>Horde: search radius (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeSearchRadius_tip">
            <English>How far from its target a horde looks for ground.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeSightRange">
            <English>Horde: sight range (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeSightRange_tip">
            <English>Open ground counts as out of sight beyond this distance from every player.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeSize">
            <English>Horde size</English>
        </Key>
        <Key ID="STR_FF_Settings_director_hordeSize_tip">
            <English>A horde's size for one player, when no count is given.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_intensityFallRate">
            <English>Intensity fall rate (1/s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_intensityFallRate_tip">
            <English>How fast intensity falls while no aware enemy is within its urgency radius.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_journal">
            <English>Journal</English>
        </Key>
        <Key ID="STR_FF_Settings_director_journal_tip">
            <English>Has the server write a journal of all three systems, for ff-rehearse debrief. Any one config may ask for it.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_jumpEnemies">
            <English>Jump: aware enemies</English>
        </Key>
        <Key ID="STR_FF_Settings_director_jumpEnemies_tip">
            <English>The aware enemies that a jump straight to combat needs.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_jumpPressure">
            <English>Jump: pressure</English>
        </Key>
        <Key ID="STR_FF_Settings_director_jumpPressure_tip">
            <English>The pressure that the jump needs.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_jumpShots">
            <English>Jump: shots (1/s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_jumpShots_tip">
            <English>The shots a second that the jump needs.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_maxCharge">
            <English>Most gunfire charge</English>
        </Key>
        <Key ID="STR_FF_Settings_director_maxCharge_tip">
            <English>The highest gunfire charge.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_maxHordeCorpses">
            <English>Most horde corpses</English>
        </Key>
        <Key ID="STR_FF_Settings_director_maxHordeCorpses_tip">
            <English>While units retire, and for automatic hordes, only so many corpses are kept: those nearest to a player.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_maxHordeUnits">
            <English>Most horde units</English>
        </Key>
        <Key ID="STR_FF_Settings_director_maxHordeUnits_tip">
            <English>The most spawned horde units that may live at once.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_maxShotPressure">
            <English>Most pressure from shots</English>
        </Key>
        <Key ID="STR_FF_Settings_director_maxShotPressure_tip">
            <English>The most pressure that shots can add.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_minMoodSeconds">
            <English>Shortest mood (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_minMoodSeconds_tip">
            <English>No automatic mood falls sooner than this. A rise is never delayed.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_mute">
            <English>Mute my music</English>
        </Key>
        <Key ID="STR_FF_Settings_director_mute_tip">
            <English>Silences the director's music for you alone.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_overlayCombat">
            <English>Overlay: combat</English>
        </Key>
        <Key ID="STR_FF_Settings_director_overlayCombat_tip">
            <English>FF_Overlay2_fade in combat.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_overlayQuiet">
            <English>Overlay: quiet</English>
        </Key>
        <Key ID="STR_FF_Settings_director_overlayQuiet_tip">
            <English>FF_Overlay2_fade while quiet: 1 hides the vignette and 0 shows it in full.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_overlayTension">
            <English>Overlay: tension</English>
        </Key>
        <Key ID="STR_FF_Settings_director_overlayTension_tip">
            <English>FF_Overlay2_fade in tension.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_pacing">
            <English>Pacing</English>
        </Key>
        <Key ID="STR_FF_Settings_director_pacing_tip">
            <English>advise shows curators which audience is due for a horde and which needs rest. auto also sends the hordes.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_peakIntensity">
            <English>Pace: peak starts</English>
        </Key>
        <Key ID="STR_FF_Settings_director_peakIntensity_tip">
            <English>A peak starts at this intensity.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_peakSeconds">
            <English>Pace: peak length (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_peakSeconds_tip">
            <English>How long a peak lasts.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_playerVolume">
            <English>My music volume</English>
        </Key>
        <Key ID="STR_FF_Settings_director_playerVolume_tip">
            <English>Multiplies the music's volume for you alone.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_quietGap">
            <English>Silence between quiet tracks (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_quietGap_tip">
            <English>The silence before each quiet track, give or take half.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_reportMaxAge">
            <English>Oldest report (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_reportMaxAge_tip">
            <English>The server ignores older reports.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_restIntensity">
            <English>Pace: rest starts</English>
        </Key>
        <Key ID="STR_FF_Settings_director_restIntensity_tip">
            <English>The rest starts once intensity has faded below this.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_restSeconds">
            <English>Pace: rest length (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_restSeconds_tip">
            <English>How long a rest lasts.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_resumeDelay">
            <English>Resume delay (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_resumeDelay_tip">
            <English>The silence after a death or a soul sequence is over.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_scanInterval">
            <English>Scan interval (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_scanInterval_tip">
            <English>The time between two of a player's scans and reports.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_scanRadius">
            <English>Scan radius (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_scanRadius_tip">
            <English>How far a player's sensor reaches. An enemy's weight falls to 0 there.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_scope">
            <English>Who shares the music</English>
        </Key>
        <Key ID="STR_FF_Settings_director_scope_tip">
            <English>Who shares one mood and one track: all players, those in proximity to each other, or each group.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_shotPressure">
            <English>Pressure from shots</English>
        </Key>
        <Key ID="STR_FF_Settings_director_shotPressure_tip">
            <English>The pressure from one shot a second.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_shotWindow">
            <English>Shot window (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_shotWindow_tip">
            <English>Shots a second are averaged over this time.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_sightMemory">
            <English>Sight memory (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_sightMemory_tip">
            <English>How long a line of sight is remembered.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_sightRadius">
            <English>Sight radius (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_sightRadius_tip">
            <English>Within this distance, an enemy with a line of sight to the player is aware too.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_sightRays">
            <English>Rays a scan</English>
        </Key>
        <Key ID="STR_FF_Settings_director_sightRays_tip">
            <English>The most lines of sight that one scan tests.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_sightVisibility">
            <English>Least visibility</English>
        </Key>
        <Key ID="STR_FF_Settings_director_sightVisibility_tip">
            <English>The share of the player that an enemy must see. Smoke leaves a little above 0.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_steepSlope">
            <English>Steep rise: slope (1/s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_steepSlope_tip">
            <English>The gain in threat that counts as steep.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_steepThreat">
            <English>Steep rise: threat</English>
        </Key>
        <Key ID="STR_FF_Settings_director_steepThreat_tip">
            <English>The least threat at which a steep rise starts tension.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_steepWindow">
            <English>Steep rise: window (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_steepWindow_tip">
            <English>The time over which the slope is measured.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_tensionEnter">
            <English>Tension starts</English>
        </Key>
        <Key ID="STR_FF_Settings_director_tensionEnter_tip">
            <English>Tension starts at this threat or gunfire charge.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_tensionExit">
            <English>Tension ends</English>
        </Key>
        <Key ID="STR_FF_Settings_director_tensionExit_tip">
            <English>Tension ends when threat and gunfire charge are both below this.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_threatFallRate">
            <English>Threat fall rate (1/s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_threatFallRate_tip">
            <English>How fast threat falls toward a lower pressure.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_threatRiseTime">
            <English>Threat rise time (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_threatRiseTime_tip">
            <English>The time constant with which threat rises toward the pressure.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_urgencyFactor">
            <English>Urgency factor</English>
        </Key>
        <Key ID="STR_FF_Settings_director_urgencyFactor_tip">
            <English>Multiplies the weight of an enemy within its urgency radius.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_volume">
            <English>Music volume</English>
        </Key>
        <Key ID="STR_FF_Settings_director_volume_tip">
            <English>The music's volume for everyone, as fadeMusic takes it.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_woundIntensity">
            <English>Intensity from wounds</English>
        </Key>
        <Key ID="STR_FF_Settings_director_woundIntensity_tip">
            <English>The intensity that a player gains for each percent of health lost.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_zombiesOnAnySide">
            <English>Zombies on any side</English>
        </Key>
        <Key ID="STR_FF_Settings_director_zombiesOnAnySide_tip">
            <English>A known zombie class counts on any side but the player's. While off, one that is ignored gives a warning.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_arrivalDistance">
            <English>Arrival distance (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_arrivalDistance_tip">
            <English>The orb arrives this near to a position, or to an object's bounding box.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_arrivalSeconds">
            <English>Arrival time (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_arrivalSeconds_tip">
            <English>How long the orb takes to settle on its destination.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_assistedPressRate">
            <English>Assisted pressing (1/s)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_assistedPressRate_tip">
            <English>The rate of presses that holding and automatic waking count as.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_callbackTimeout">
            <English>Callback timeout (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_callbackTimeout_tip">
            <English>A callback that takes longer is ended and skipped.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_category">
            <English>Soul respawn</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_deadVoice">
            <English>Voice of the dead</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_deadVoice_tip">
            <English>With spectator, TFAR and ACRE treat the soul as a spectator from death to return.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_departureDistance">
            <English>Departure distance (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_departureDistance_tip">
            <English>The orb must get this far from its start before it can arrive.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_destinationClasses">
            <English>Destination classes</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_destinationClasses_tip">
            <English>Class or model file names of the objects that a soul can fly to. With none and no altar, the map's churches, chapels and crosses serve.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_dimFlash">
            <English>Dim flash</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_dimFlash_tip">
            <English>Fades are black and not white.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_enabled">
            <English>Enabled</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_enabled_tip">
            <English>While off, a mission with the FF_Horror_Soul template respawns its dead at once.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_farAltars">
            <English>Far altars</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_farAltars_tip">
            <English>With no destination within searchRadius, the nearest altar counts at any distance.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_helpRadius">
            <English>Help radius (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_helpRadius_tip">
            <English>Under the wipe scope nearby, a friend farther than this from the body cannot help.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_journal">
            <English>Journal</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_journal_tip">
            <English>Has the server write a journal of all three systems, for ff-rehearse debrief. Any one config may ask for it.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_keepLoadout">
            <English>Keep the loadout</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_keepLoadout_tip">
            <English>The new unit gets the gear of the dead one, and the old body is deleted.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_leashSlack">
            <English>Leash slack (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_leashSlack_tip">
            <English>The orb cannot get farther from the nearest destination than it began, plus this. 0 is no leash.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_lives">
            <English>Lives</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_livesScope">
            <English>Lives are shared by</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_livesScope_tip">
            <English>Who shares those lives. The server's value counts.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_lives_tip">
            <English>How many times a player may come back. -1 is no limit. The server's value counts.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_markerDistance">
            <English>Marker distance (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_markerDistance_tip">
            <English>Living players see a mark on each body within this distance that awaits a shield. 0 shows none.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_maxPressRate">
            <English>Fastest pressing (1/s)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_maxPressRate_tip">
            <English>Presses beyond this rate do not count.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_noCandidateTimeout">
            <English>Wait for a destination (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_noCandidateTimeout_tip">
            <English>After this long with no destination in reach, the player respawns where they died.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_noKeysTimeout">
            <English>Wait for keys (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_noKeysTimeout_tip">
            <English>Waking turns automatic when a shielded player sends no key event for this long.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_orbitHeight">
            <English>Camera height (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_orbitHeight_tip">
            <English>How high above the body the camera circles.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_orbitRadius">
            <English>Camera radius (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_orbitRadius_tip">
            <English>How far from the body the camera circles.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_orbitSpeed">
            <English>Camera speed (rad/s)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_orbitSpeed_tip">
            <English>How fast the camera circles.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_rememberDead">
            <English>Remember the dead</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_rememberDead_tip">
            <English>A player who quits while dead is dead again on rejoining, at the same place and with the same gear. The server's value counts.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_riseHeight">
            <English>Rise height (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_riseHeight_tip">
            <English>How far the orb rises from the body.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_riseSeconds">
            <English>Rise time (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_riseSeconds_tip">
            <English>How long the orb takes to rise.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_searchInterval">
            <English>Search interval (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_searchInterval_tip">
            <English>The time between searches.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_searchRadius">
            <English>Search radius (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_searchRadius_tip">
            <English>How far from the orb destinations are looked for.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_seekTimeout">
            <English>Seek timeout (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_seekTimeout_tip">
            <English>After this long without arriving, the nearest destination is taken.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_shieldDistance">
            <English>Shield distance (m)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_shieldDistance_tip">
            <English>How near to the body a helper must be.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_showLines">
            <English>Show lines</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_showLines_tip">
            <English>Lines point from the orb to the nearest destinations.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_stillCamera">
            <English>Still camera</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_stillCamera_tip">
            <English>The camera stands by the body and does not circle it.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_unreachableTimeout">
            <English>Unreachable body timeout (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_unreachableTimeout_tip">
            <English>A body that is out of reach (hidden, in a vehicle, deep under the sea or unknown to the server) counts as shielded after this long. 0 is never.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_unshieldedCap">
            <English>Cap without a shield</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_unshieldedCap_tip">
            <English>The share of the bar that can be filled without a shield.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_unshieldedDecay">
            <English>Decay without a shield (1/s)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_unshieldedDecay_tip">
            <English>Without a shield, the bar also loses this much times its filled share.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_unshieldedTimeout">
            <English>Unshielded timeout (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_unshieldedTimeout_tip">
            <English>A body counts as shielded this long after death. 0 is never.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_wakeDecay">
            <English>Decay (1/s)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_wakeDecay_tip">
            <English>The progress that the bar always loses.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_wakeGoal">
            <English>Wake goal</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_wakeGoal_tip">
            <English>The progress at which the soul wakes.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_wakeKey">
            <English>Wake key</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_wakeKey_tip">
            <English>The DIK code of the key that fills the wake bar; 57 is Space. A key bound under Configure Addons replaces it.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_wakeMode">
            <English>Waking</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_wakeMode_tip">
            <English>Whether the wake key is pressed again and again, held down, or not needed.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_wakePerPress">
            <English>Progress for a press</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_wakePerPress_tip">
            <English>The progress that one press gives.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_watchWhileWaiting">
            <English>Watch while waiting</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_watchWhileWaiting_tip">
            <English>An unshielded soul can watch through living friends, and is called back by the shield.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_wipeScope">
            <English>Wipe scope</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_wipeScope_tip">
            <English>Whose absence runs wipeTimeout: the side's players, the group's, or the side's within helpRadius.</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_wipeTimeout">
            <English>Wipe timeout (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_wipeTimeout_tip">
            <English>A body counts as shielded after this long with no player in wipeScope who could help.</English>
        </Key>
    </Package>
</Project>
