#include "..\..\script_component.hpp"
/*
 * Says whether CBA's settings are final, so that systems may start.
 *
 * Return Value:
 * Is ready <BOOL>
 *
 * Public: No
 */

STATE get "isReady"
