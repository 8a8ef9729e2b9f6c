<?xml version="1.0" encoding="utf-8"?>
<Project name="FF">
    <Package name="Night">
        <Key ID="STR_FF_Night_description">
            <English>Starts soul respawn, CBRN and the director with the night preset. Players get soul shields, and a crate with gas gear unless you place a kit station. Also tick the FF Horror ruleset under Attributes, Multiplayer, Respawn.</English>
        </Key>
        <Key ID="STR_FF_Night_lives">
            <English>Lives</English>
        </Key>
        <Key ID="STR_FF_Night_livesScope">
            <English>Lives belong to</English>
        </Key>
        <Key ID="STR_FF_Night_livesScopeDefault">
            <English>As in the CBA settings</English>
        </Key>
        <Key ID="STR_FF_Night_livesScopeGroup">
            <English>Each group</English>
        </Key>
        <Key ID="STR_FF_Night_livesScopePlayer">
            <English>Each player</English>
        </Key>
        <Key ID="STR_FF_Night_livesScopeSide">
            <English>Each side</English>
        </Key>
        <Key ID="STR_FF_Night_livesScopeTip">
            <English>Whether each player has that many lives, or a group or a side shares them.</English>
        </Key>
        <Key ID="STR_FF_Night_livesTip">
            <English>How many times a player may come back. Empty or -1 is no limit.</English>
        </Key>
        <Key ID="STR_FF_Night_module">
            <English>Horror night</English>
        </Key>
        <Key ID="STR_FF_Night_otherSide">
            <English>players of the side %1 get no music and no hordes; add it to Player sides in a Director settings module</English>
        </Key>
        <Key ID="STR_FF_Night_pacing">
            <English>Pacing</English>
        </Key>
        <Key ID="STR_FF_Night_pacingAuto">
            <English>Send hordes automatically</English>
        </Key>
        <Key ID="STR_FF_Night_pacingDefault">
            <English>Advise Zeus</English>
        </Key>
        <Key ID="STR_FF_Night_pacingOff">
            <English>Off</English>
        </Key>
        <Key ID="STR_FF_Night_pacingTip">
            <English>Whether the director tells Zeus which squad is due a horde, or sends the hordes itself.</English>
        </Key>
        <Key ID="STR_FF_Night_second">
            <English>it is left out, since a mission needs only one, and the first one holds</English>
        </Key>
    </Package>
</Project>
