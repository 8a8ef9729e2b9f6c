#include "..\..\script_component.hpp"
/*
 * Notes what the current task has found.
 *
 * Arguments:
 * [key, value] pairs; none if it found nothing <ARRAY>
 *
 * Public: No
 */

NOTES set ["findings", createHashMapFromArray (_this + [["id", NOTES get "task"]])];
