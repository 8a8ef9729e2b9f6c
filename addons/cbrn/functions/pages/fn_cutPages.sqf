#include "..\..\script_component.hpp"
/*
 * Cuts a list of areas into pages. Those that an edit has not touched are kept, since encoding is slow.
 *
 * Arguments:
 * 0: Areas, as the mission wrote them <ARRAY>
 * 1: The pages before the edit <ARRAY>
 *
 * Return Value:
 * Pages <ARRAY>
 *
 * Public: No
 */

params ["_areas", "_oldPages"];

private _oldByFirstArea = createHashMapFromArray (_oldPages apply {[str (_x get "areas" select [0, 1]), _x]});
private _pages = [];
private _start = 0;
while {_start < count _areas} do {
    private _page = _oldByFirstArea getOrDefault [str (_areas select [_start, 1]), createHashMap];

    // A page that ended only because the list did must take in what has been added since.
    private _old = _page getOrDefault ["areas", []];
    private _length = [count _areas, count _old] select (_page getOrDefault ["isClosed", true]);
    if (_old isEqualTo [] || {_areas select [_start, _length] isNotEqualTo _old}) then {
        _page = [_areas select [_start, CBRN_LARGEST_PAGE]] call FF_cbrn_fnc_writePage;
    };
    _pages pushBack _page;
    _start = _start + count (_page get "areas");
};
_pages
