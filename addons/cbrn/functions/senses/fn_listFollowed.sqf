#include "..\..\script_component.hpp"
/*
 * Lists the areas that follow something, added or in the config.
 *
 * Return Value:
 * The objects; the markers; for both, in that order, [target, how the extension knows the area]; and the
 * largest reach <ARRAY>
 *
 * Public: No
 */

private _areas = [];
{
    _x params ["_kind", "_key"];
    _areas pushBack [_y, [["kind", _kind], ["name", _key]], (_kind call FF_main_fnc_getShared) get _key get "reach"];
} forEach (STATE get "following");
{
    private _kind = _x;
    {
        private _name = _x get "name";
        _areas append (_x get "followed" apply {
            _x params ["_target", "_slot", "_reach"];
            [_target, [["kind", _kind], ["name", _name], ["slot", _slot]], _reach]
        });
    } forEach _y;
} forEach (STATE get "pages");

private _onObjects = _areas select {_x isEqualTypeParams [objNull]};
private _onMarkers = _areas select {_x isEqualTypeParams [""]};
private _largest = selectMax ([0] + (_areas apply {_x param [2]}));
[_onObjects apply {_x param [0]}, _onMarkers apply {_x param [0]}, _onObjects + _onMarkers, _largest + 1]
