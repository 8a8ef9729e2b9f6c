<?xml version="1.0" encoding="utf-8"?>
<Project name="FF">
    <Package name="Horror">
        <Key ID="STR_FF_Horror_action">
            <English>Apply soul shield</English>
        </Key>
        <Key ID="STR_FF_Horror_conflictingTemplate">
            <English>Soul respawn is off: the respawn template "%1" cannot be used with FF_Horror_Soul. Take one of them off the list.</English>
        </Key>
        <Key ID="STR_FF_Horror_east">
            <English>east</English>
        </Key>
        <Key ID="STR_FF_Horror_fallen">
            <English>%1 has fallen, %2 m to the %3.</English>
        </Key>
        <Key ID="STR_FF_Horror_gone">
            <English>You have no life left, and wait to be given one.</English>
        </Key>
        <Key ID="STR_FF_Horror_lives">
            <English>Lives left: %1</English>
        </Key>
        <Key ID="STR_FF_Horror_manyFallen">
            <English>%1 has fallen, %2 m to the %3, and so have %4 others of your group.</English>
        </Key>
        <Key ID="STR_FF_Horror_mark">
            <English>%1 awaits a shield</English>
        </Key>
        <Key ID="STR_FF_Horror_moduleSoulAltar">
            <English>Soul altar</English>
        </Key>
        <Key ID="STR_FF_Horror_moduleSoulAltar_description">
            <English>Souls fly to each synchronised object, or else to the module, while the synchronised triggers are on. The mission needs the respawn template FF_Horror_Soul.</English>
        </Key>
        <Key ID="STR_FF_Horror_moduleSoulAltar_exactPosition">
            <English>Exact position</English>
        </Key>
        <Key ID="STR_FF_Horror_moduleSoulAltar_exactPositionTip">
            <English>Players come back exactly where the module is, as on a roof or a pier. The ground is not checked, and synchronised objects do not count.</English>
        </Key>
        <Key ID="STR_FF_Horror_nearestFriend">
            <English>The nearest friend is %1 m away.</English>
        </Key>
        <Key ID="STR_FF_Horror_noFriend">
            <English>No friend is left who could help.</English>
        </Key>
        <Key ID="STR_FF_Horror_noTemplate">
            <English>no soul will come, since respawnTemplates in description.ext lacks %1. Add it there, or tick "FF Horror: soul respawn" under Attributes, Multiplayer, Respawn, Rulesets</English>
        </Key>
        <Key ID="STR_FF_Horror_noTimeLimit">
            <English>This wait has no time limit.</English>
        </Key>
        <Key ID="STR_FF_Horror_north">
            <English>north</English>
        </Key>
        <Key ID="STR_FF_Horror_northEast">
            <English>north-east</English>
        </Key>
        <Key ID="STR_FF_Horror_northWest">
            <English>north-west</English>
        </Key>
        <Key ID="STR_FF_Horror_outcome_alreadyShielded">
            <English>That body is shielded already.</English>
        </Key>
        <Key ID="STR_FF_Horror_outcome_busy">
            <English>Someone else is applying a shield.</English>
        </Key>
        <Key ID="STR_FF_Horror_outcome_failed">
            <English>The shield could not be applied. Try again.</English>
        </Key>
        <Key ID="STR_FF_Horror_outcome_helperDead">
            <English>The dead and the unconscious cannot apply a shield.</English>
        </Key>
        <Key ID="STR_FF_Horror_outcome_noShield">
            <English>Neither the body nor the helper carries a soul shield.</English>
        </Key>
        <Key ID="STR_FF_Horror_outcome_noSoul">
            <English>No soul waits in that body.</English>
        </Key>
        <Key ID="STR_FF_Horror_outcome_refunded">
            <English>The soul shield was not needed, and is whole again.</English>
        </Key>
        <Key ID="STR_FF_Horror_outcome_shielded">
            <English>The soul shield is applied.</English>
        </Key>
        <Key ID="STR_FF_Horror_outcome_tooFar">
            <English>The body is too far away.</English>
        </Key>
        <Key ID="STR_FF_Horror_outcome_wrongSender">
            <English>Only the helper can ask to apply their shield.</English>
        </Key>
        <Key ID="STR_FF_Horror_seek">
            <English>Fly to a place of return.</English>
        </Key>
        <Key ID="STR_FF_Horror_seekKeys">
            <English>Move with W, A, S and D, rise with Q, sink with Z. Look with the right mouse button.</English>
        </Key>
        <Key ID="STR_FF_Horror_seekNearest">
            <English>The nearest is %1 m away.</English>
        </Key>
        <Key ID="STR_FF_Horror_seekNone">
            <English>None is in reach yet.</English>
        </Key>
        <Key ID="STR_FF_Horror_shield">
            <English>Soul shield</English>
        </Key>
        <Key ID="STR_FF_Horror_shieldDescription">
            <English>Lets a dead comrade's soul leave the body.</English>
        </Key>
        <Key ID="STR_FF_Horror_shieldEmpty">
            <English>Soul shield (empty)</English>
        </Key>
        <Key ID="STR_FF_Horror_shieldEmptyDescription">
            <English>It has shielded a soul, and is spent.</English>
        </Key>
        <Key ID="STR_FF_Horror_singlePlayer">
            <English>Soul respawn is off: it works only in multiplayer.</English>
        </Key>
        <Key ID="STR_FF_Horror_south">
            <English>south</English>
        </Key>
        <Key ID="STR_FF_Horror_southEast">
            <English>south-east</English>
        </Key>
        <Key ID="STR_FF_Horror_southWest">
            <English>south-west</English>
        </Key>
        <Key ID="STR_FF_Horror_template">
            <English>FF Horror: soul respawn</English>
        </Key>
        <Key ID="STR_FF_Horror_tickets">
            <English>The respawn template "%1" sets the respawn time itself, and can release a soul early. Take it off the list, and use the setting "lives".</English>
        </Key>
        <Key ID="STR_FF_Horror_timeLeft">
            <English>Without a shield, you can wake in %1.</English>
        </Key>
        <Key ID="STR_FF_Horror_timeLeftAlone">
            <English>Nobody can come to help, so you can wake in %1.</English>
        </Key>
        <Key ID="STR_FF_Horror_wakeAutomatic">
            <English>Your soul is waking.</English>
        </Key>
        <Key ID="STR_FF_Horror_wakeHold">
            <English>Hold %1 to wake.</English>
        </Key>
        <Key ID="STR_FF_Horror_wakeKey">
            <English>Wake the soul</English>
        </Key>
        <Key ID="STR_FF_Horror_wakeKeyTip">
            <English>Fills the wake bar while you are dead, in place of the wake key setting.</English>
        </Key>
        <Key ID="STR_FF_Horror_wakeMash">
            <English>Press %1 again and again to wake.</English>
        </Key>
        <Key ID="STR_FF_Horror_wakeShielded">
            <English>You are shielded.</English>
        </Key>
        <Key ID="STR_FF_Horror_wakeUnshielded">
            <English>You cannot wake until someone applies a soul shield.</English>
        </Key>
        <Key ID="STR_FF_Horror_watchKeys">
            <English>Left and Right arrow: watch another friend, or your body.</English>
        </Key>
        <Key ID="STR_FF_Horror_watching">
            <English>You are watching %1.</English>
        </Key>
        <Key ID="STR_FF_Horror_west">
            <English>west</English>
        </Key>
        <Key ID="STR_FF_Horror_wrongType">
            <English>Soul respawn is off: it needs respawn type 2 (INSTANT) or 3 (BASE), and this mission has %1.</English>
        </Key>
    </Package>
</Project>
