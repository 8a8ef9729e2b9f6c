if (!hasInterface) exitWith {};
waitUntil {!isNull player && {!isNil "demo_leaks"}};

// A rifleman's pockets are nearly full.
player removeItem "FirstAidKit";
player addItem "FF_Horror_SoulShield";

// The briefing shows the last record first.
{player createDiaryRecord ["Diary", _x]} forEach [
    ["Death", "Death is not the end. A friend must apply a soul shield to your body; everyone carries one. Then hammer Space to wake, and fly to the <marker name='demo_altar'>altar</marker>.<br/><br/>This needs a multiplayer game, even if you host it alone."],
    ["Gas", "Use Take gas kit at the crate: it gives you a respirator, a suit, a detector and filters. The table refills filters and decontaminates.<br/><br/>Outside the camp the fog is poison up to the waist. Do not lie down in it.<br/><br/>At the altar you can call a gas attack on yourselves. Under ACE, whoever breathes it too long collapses, and a friend can put a mask on them."],
    ["Mission", "Two barrels are leaking, to the <marker name='demo_leakNorth_icon'>north</marker> and <marker name='demo_leakEast_icon'>east</marker> of the <marker name='respawn_west'>camp</marker>. Seal both, and kill whatever hears you do it."]
];

private _icon = "\a3\ui_f\data\IGUI\Cfg\holdactions\holdAction_connect_ca.paa";
private _canSeal = "_this distance _target < 4 && {!(_target getVariable ['demo_isSealed', false])}";
{
    [_x, "Seal the leak", _icon, _icon, _canSeal, "_caller distance _target < 4", {}, {}, {
        params ["_barrel"];
        _barrel setVariable ["demo_isSealed", true, true];
    }, {}, [], 4] call BIS_fnc_holdActionAdd;
} forEach demo_leaks;

demo_cross addAction ["Call a gas attack", {
    params ["_cross"];
    _cross setVariable ["demo_isAttackCalled", true, true];
}, nil, 1.5, true, true, "", "!(_target getVariable ['demo_isAttackCalled', false])", 15];
