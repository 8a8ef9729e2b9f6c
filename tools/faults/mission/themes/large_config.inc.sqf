// Every machine has many zones in its config, and the mission keeps editing it.

// The machines that an edit is made on: one player's, or all of them.
test_fnc_edit = {
    params ["_code", "_arguments"];
    private _isEverywhere = _second % 2 == 0;
    {[_x, _code, _arguments] call test_fnc_on} forEach ([[_player], test_present] select _isEverywhere);
    if (_isEverywhere) then {_arguments call _code};
};

test_actions insert [
    // One number, twice a second for some seconds.
    ["editNumber", {
        [{
            [] spawn {
                for "_edit" from 1 to 6 do {
                    FF_cbrn_config set ["recoveryRate", 0.2 + random 0.1];
                    sleep 0.5;
                };
            };
        }, []] call test_fnc_edit;
    }],
    ["editZone", {
        [{
            params ["_amount"];
            private _zones = FF_cbrn_config get "zones";
            private _index = floor (_amount * count _zones);
            switch (round (_amount * 100) % 3) do {
                case 0: {(_zones select _index) set ["radius", 20 + _amount * 100]};
                case 1: {_zones deleteAt _index};
                case 2: {_zones insert [_index, [[["position", [15000, 15000, 0]], ["radius", 10 + _amount]]]]};
            };
        }, [_amount]] call test_fnc_edit;
    }],
    ["replaceConfig", {[{FF_cbrn_config = +FF_cbrn_config}, []] call test_fnc_edit}]
];

// A zone that is moved onto one player in their own config reaches that player, and nobody else.
test_promises pushBack {
    private _breathers = call test_fnc_breathers;
    if (_breathers isEqualTo []) exitWith {};
    private _chosen = _breathers select -1;
    private _zone = [["position", [1000, 1000, 0]], ["radius", 9000], ["innerRadius", 9000], ["strength", 0.25]];
    [_chosen, {FF_cbrn_config get "zones" set [7, createHashMapFromArray _this]}, _zone] call test_fnc_on;
    // Another theme's gas may add to it.
    [15, {(_chosen call test_fnc_danger) > 0.24}, {"an edit of the config takes effect"}] call test_fnc_within;
    private _others = (_breathers - [_chosen]) apply {_x call test_fnc_danger};
    [_others findIf {_x == 0.25} < 0, "a zone in one player's config is theirs alone"] call rehearsal_fnc_expect;
    [_chosen, {FF_cbrn_config get "zones" deleteAt 7}] call test_fnc_on;
};
