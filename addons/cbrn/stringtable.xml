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
        <Key ID="STR_FF_Cbrn_action_toggleBeeps">
            <English>Detector sound on/off</English>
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
        <Key ID="STR_FF_Cbrn_done_refill">
            <English>Supplies refilled.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_done_replaceFilter">
            <English>Filter replaced.</English>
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
        <Key ID="STR_FF_Cbrn_low_air">
            <English>Air low: %1 left.</English>
        </Key>
        <Key ID="STR_FF_Cbrn_low_filter">
            <English>Filter low: %1 left.</English>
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
    </Package>
</Project>
