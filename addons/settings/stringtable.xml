<?xml version="1.0" encoding="utf-8"?>
<Project name="FF">
    <Package name="Settings">
        <Key ID="STR_FF_Settings_cbrn_category">
            <English>CBRN</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_enabled">
            <English>Enabled</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_enabled_tip">
            <English>Runs CBRN in missions that do not ask for it.</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_tickInterval">
            <English>Tick interval (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_cbrn_tickInterval_tip">
            <English>The time between two ticks. Results do not depend on it.</English>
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
        <Key ID="STR_FF_Settings_director_maxShotPressure">
            <English>Most pressure from shots</English>
        </Key>
        <Key ID="STR_FF_Settings_director_maxShotPressure_tip">
            <English>The most pressure that shots can add.</English>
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
        <Key ID="STR_FF_Settings_director_playerVolume">
            <English>My music volume</English>
        </Key>
        <Key ID="STR_FF_Settings_director_playerVolume_tip">
            <English>Multiplies the music's volume for you alone.</English>
        </Key>
        <Key ID="STR_FF_Settings_director_reportMaxAge">
            <English>Oldest report (s)</English>
        </Key>
        <Key ID="STR_FF_Settings_director_reportMaxAge_tip">
            <English>The server ignores older reports.</English>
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
        <Key ID="STR_FF_Settings_soul_category">
            <English>Soul respawn</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_wakeGoal">
            <English>Wake goal</English>
        </Key>
        <Key ID="STR_FF_Settings_soul_wakeGoal_tip">
            <English>The progress at which the soul wakes.</English>
        </Key>
    </Package>
</Project>
