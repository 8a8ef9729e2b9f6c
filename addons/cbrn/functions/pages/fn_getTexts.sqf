#include "..\..\script_component.hpp"
/*
 * Gives the texts of all the config's pages.
 *
 * Return Value:
 * Texts by name <HASHMAP>
 *
 * Public: No
 */

createHashMapFromArray (flatten values (STATE get "pages") apply {[_x get "name", _x get "text"]})
