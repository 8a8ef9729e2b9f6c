<?xml version="1.0" encoding="utf-8"?>
<Project name="FF">
    <Package name="Cbrn">
        <Key ID="STR_FF_Cbrn_action_connect">
            <English>Connect air supply</English>
        </Key>
        <Key ID="STR_FF_Cbrn_action_decontaminate">
            <English>Decontaminate</English>
        </Key>
        <Key ID="STR_FF_Cbrn_action_disconnect">
            <English>Disconnect air supply</English>
        </Key>
        <Key ID="STR_FF_Cbrn_action_inspect">
            <English>Check supply</English>
        </Key>
        <Key ID="STR_FF_Cbrn_action_refill">
            <English>Refill air and filter</English>
        </Key>
        <Key ID="STR_FF_Cbrn_action_replaceFilter">
            <English>Replace filter</English>
        </Key>
        <Key ID="STR_FF_Cbrn_action_takeKit">
            <English>Take gas kit</English>
        </Key>
        <Key ID="STR_FF_Cbrn_action_toggleBeeps">
            <English>Detector sound on/off</English>
        </Key>
        <Key ID="STR_FF_Cbrn_agent_asphyxiant">
            <English>Asphyxiant</English>
        </Key>
        <Key ID="STR_FF_Cbrn_agent_nerve">
            <English>Nerve agent</English>
        </Key>
        <Key ID="STR_FF_Cbrn_agent_tear">
            <English>Tear gas</English>
        </Key>
        <Key ID="STR_FF_Cbrn_agent_toxic">
            <English>Toxic gas</English>
        </Key>
        <Key ID="STR_FF_Cbrn_beepsOff">
            <English>Detector sound off.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_beepsOn">
            <English>Detector sound on.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_done_connect">
            <English>Air supply connected.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_done_decontaminate">
            <English>Decontaminated.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_done_disconnect">
            <English>Air supply disconnected.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_done_maskPatient">
            <English>%1 now wears a mask.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_done_refill">
            <English>Supplies refilled.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_done_replaceFilter">
            <English>Filter replaced.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_done_takeKit">
            <English>You have a mask, a suit, a detector and filters.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_empty_air">
            <English>The air supply is empty.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_empty_filter">
            <English>The filter is spent.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_filter">
            <English>Mask Filter</English>
        </Key>
        <Key ID="STR_FF_Cbrn_filterDescription">
            <English>Replaces the filter of a gas mask.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_gasGrenade">
            <English>Gas Grenade (Toxic)</English>
        </Key>
        <Key ID="STR_FF_Cbrn_gasGrenadeDescription">
            <English>Releases toxic gas for a minute.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_gasShell">
            <English>82 mm Gas Shells</English>
        </Key>
        <Key ID="STR_FF_Cbrn_gasShort">
            <English>Toxic gas</English>
        </Key>
        <Key ID="STR_FF_Cbrn_helpHindrance_alreadyMasked">
            <English>They already wear a mask.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_helpHindrance_busy">
            <English>Someone is already seeing to that.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_helpHindrance_filterFull">
            <English>Their filter is new.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_helpHindrance_noFilterItem">
            <English>Neither of you has a replacement filter.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_helpHindrance_noFilterMask">
            <English>They wear no mask that takes a filter.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_helpHindrance_noMaskItem">
            <English>Neither of you has a spare mask that would work.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_help_inspect">
            <English>Check their supply</English>
        </Key>
        <Key ID="STR_FF_Cbrn_help_maskPatient">
            <English>Put a mask on them</English>
        </Key>
        <Key ID="STR_FF_Cbrn_help_replaceFilter">
            <English>Replace their filter</English>
        </Key>
        <Key ID="STR_FF_Cbrn_helped_maskPatient">
            <English>%1 has put a mask on you.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_helped_replaceFilter">
            <English>%1 has replaced your filter.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_hindrance_failed">
            <English>That did not work. Try again.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_hindrance_filterFull">
            <English>The filter is still new.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_hindrance_noFilterItem">
            <English>You have no replacement filter.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_hindrance_noFilterMask">
            <English>You wear no mask that takes a filter.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_hindrance_noMask">
            <English>You need a gas mask.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_hindrance_noPack">
            <English>You carry no air supply.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_hindrance_noSupply">
            <English>You have nothing to refill.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_hindrance_notUsable">
            <English>That cannot be used.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_hud">
            <English>FF Horror: gas and supply</English>
        </Key>
        <Key ID="STR_FF_Cbrn_low_air">
            <English>Air low: %1 left.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_low_filter">
            <English>Filter low: %1 left.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleFogLayer">
            <English>Fog layer</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleFogLayer_description">
            <English>Makes the world&apos;s fog poisonous on the whole map. Set the fog itself under Attributes, Environment.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleFogLayer_fogDangerFull">
            <English>Danger is full at</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleFogLayer_fogDangerFullTip">
            <English>The fog density, from 0 to 1, at which danger is full. Empty keeps the CBA setting.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleFogLayer_fogDangerStart">
            <English>Danger starts at</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleFogLayer_fogDangerStartTip">
            <English>The fog density, from 0 to 1, at which danger begins. Empty keeps the CBA setting.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleFogLayer_fogTopASL">
            <English>Ceiling</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleFogLayer_fogTopASLTip">
            <English>The height in metres above the sea over which fog is harmless. Empty is no ceiling.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleFogLayer_fogTransition">
            <English>Fade below the ceiling</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleFogLayer_fogTransitionTip">
            <English>Danger fades out over this many metres below the ceiling. Empty keeps the CBA setting.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleGasZone">
            <English>Gas zone</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleGasZone_agent">
            <English>Agent</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleGasZone_agentTip">
            <English>toxic, tear, nerve, asphyxiant, or one of the mission&apos;s own. Empty is toxic.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleGasZone_description">
            <English>A circle of gas with the radius of the module&apos;s area. It follows each synchronised object, and is there only while the synchronised triggers are on.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleGasZone_drift">
            <English>Drift</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleGasZone_driftTip">
            <English>wind, or east and north in m/s, such as 2, -1. Empty stays in place. A zone that follows an object cannot drift.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleGasZone_duration">
            <English>Duration</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleGasZone_durationTip">
            <English>Seconds until the zone ends, from when the module is activated. Empty is no end.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleGasZone_innerRadius">
            <English>Inner radius</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleGasZone_innerRadiusTip">
            <English>Full strength reaches this many metres, and fades from there to the edge. Empty is 0.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleGasZone_strength">
            <English>Strength</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleGasZone_strengthTip">
            <English>The danger in the middle, on a scale that ends at 10 unless the settings change it. Empty is full danger.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleSafeArea">
            <English>Safe area</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleSafeArea_description">
            <English>No gas or fog harms anyone in the module&apos;s area. It follows each synchronised object, and is there only while the synchronised triggers are on.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleStation">
            <English>Refill and decontamination station</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleStation_description">
            <English>Players refill, decontaminate or take gear at each synchronised object, while the synchronised triggers are on.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleStation_services">
            <English>Services</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleStation_servicesBoth">
            <English>Refill and decontamination</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleStation_servicesDecontamination">
            <English>Decontamination</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleStation_servicesKit">
            <English>Gas kit</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleStation_servicesRefill">
            <English>Refill</English>
        </Key>
        <Key ID="STR_FF_Cbrn_moduleStation_servicesTip">
            <English>Refilling fills the air pack and the filter. Decontamination clears exposure. The kit is a mask, a suit, a detector and filters, also for players without the Contact DLC.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_need_air">
            <English>You cannot breathe: you need an air supply.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_need_filter">
            <English>Your mask lets it in: you need a new filter.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_need_mask">
            <English>It burns your lungs: you need a mask.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_need_suit">
            <English>Your skin burns: you need a suit.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_spentFilter">
            <English>Mask Filter (Spent)</English>
        </Key>
        <Key ID="STR_FF_Cbrn_spentFilterDescription">
            <English>It is of no more use.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_supply_air">
            <English>Air: %1 min</English>
        </Key>
        <Key ID="STR_FF_Cbrn_supply_filter">
            <English>Filter: %1 min</English>
        </Key>
        <Key ID="STR_FF_Cbrn_supply_none">
            <English>No filter or air</English>
        </Key>
        <Key ID="STR_FF_Cbrn_tearGrenade">
            <English>Gas Grenade (Tear)</English>
        </Key>
        <Key ID="STR_FF_Cbrn_tearGrenadeDescription">
            <English>Releases tear gas for a minute.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_tearShort">
            <English>Tear gas</English>
        </Key>
    </Package>
</Project>
