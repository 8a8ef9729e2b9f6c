#include "..\..\script_component.hpp"
/*
 * Gives what this machine knows of a topic. Do not change the result.
 *
 * Arguments:
 * Topic <STRING>
 *
 * Return Value:
 * Values by key <HASHMAP>
 *
 * Public: No
 */

STATE get "topics" get _this get "values"
