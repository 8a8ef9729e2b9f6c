#include "..\..\script_component.hpp"
/*
 * Has every section read its CBA settings again when it is next used.
 *
 * Public: No
 */

{
    _y set ["seen", STALE];
    _y deleteAt "cba";
} forEach (STATE get "sections");
