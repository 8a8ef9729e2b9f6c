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
        <Key ID="STR_FF_Settings_director_category">
            <English>Atmosphere director</English>
        </Key>
        <Key ID="STR_FF_Settings_director_enabled">
            <English>Enabled</English>
        </Key>
        <Key ID="STR_FF_Settings_director_enabled_tip">
            <English>Runs the director in missions that do not ask for it.</English>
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
