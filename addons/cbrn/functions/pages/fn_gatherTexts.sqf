#include "..\..\script_component.hpp"
/*
 * Chooses the pages for the next upload. After a failure they are fewer.
 *
 * Return Value:
 * Texts by name <HASHMAP>
 *
 * Public: No
 */

// The first is some 100 kB, which the relay lets through twice a second.
#define RELAYED_PAGES 16
#define LOCAL_PAGES 64

"cbrn" call FF_main_fnc_getSection;
private _texts = call FF_cbrn_fnc_getTexts;
private _missing = STATE get "missingPages";

// A page that was edited again while it was asked for has a new name.
if (_missing - keys _texts isNotEqualTo []) then {_missing = _missing + (STATE get "newestPages")};
private _most = ceil (([RELAYED_PAGES, LOCAL_PAGES] select HAS_LIBRARY) / 2 ^ (STATE get "uploadFailures"));
createHashMapFromArray ((_missing arrayIntersect keys _texts) select [0, _most] apply {[_x, _texts get _x]})
