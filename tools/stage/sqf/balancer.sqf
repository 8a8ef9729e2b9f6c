// A headless balancer, after ACE's and ZHC's. It gives the server's AI groups to the headless client with the
// fewest units. When a client joins, it deals out those of the other clients too.
if (!isServer) exitWith {};

[{
    (_this select 0) params ["_known"];
    private _clients = allPlayers select {_x isKindOf "HeadlessClient_F"} apply {owner _x};
    private _isForced = _clients - _known isNotEqualTo [];
    _known resize 0;
    _known append _clients;
    if (_clients isEqualTo []) exitWith {};

    private _loads = _clients apply {private _id = _x; {owner _x == _id} count allUnits};
    {
        private _isBlacklisted = _x getVariable ["zhc_offload_blacklisted", false]
            || {([_x] + units _x) findIf {_x getVariable ["acex_headless_blacklist", false]} >= 0};
        if (_isBlacklisted || {units _x isEqualTo []} || {units _x findIf {isPlayer _x} >= 0}) then {continue};
        private _holder = _clients find groupOwner _x;
        if (_holder >= 0 && !_isForced) then {continue};

        if (_holder >= 0) then {_loads set [_holder, (_loads select _holder) - count units _x]};
        private _least = _loads find selectMin _loads;
        _loads set [_least, (_loads select _least) + count units _x];
        _x setGroupOwner (_clients select _least);
    } forEach allGroups;
}, 15, [[]]] call CBA_fnc_addPerFrameHandler;
