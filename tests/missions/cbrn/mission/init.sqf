FF_cbrn_config = createHashMap;
test_events = [];
{
    [_x, {test_events pushBack [_thisType, _this]}] call CBA_fnc_addEventHandlerArgs;
} forEach ["FF_cbrn_dangerChanged", "FF_cbrn_protectionChanged", "FF_cbrn_supplyLow", "FF_cbrn_wounded"];
