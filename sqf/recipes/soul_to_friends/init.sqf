// Souls fly to a living member of their side, and return 3 m south of them with a first aid kit.
FF_horror_config = createHashMapFromArray [
    ["findDestinations", {
        params ["_state"];
        allPlayers select {alive _x && {!isObjectHidden _x} && {side group _x == _state get "side"}}
    }],
    ["resolveSpawn", {
        params ["", "_position"];
        _position vectorAdd [0, -3, 0]
    }],
    ["onRespawn", {
        params ["_unit"];
        _unit addItem "FirstAidKit";
    }]
];
