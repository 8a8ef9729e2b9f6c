#include "..\..\script_component.hpp"
/*
 * Gives what a lost session needs to go on, as of the last step.
 *
 * Return Value:
 * The extension's last reply, and each audience's last view with its age <HASHMAP>
 *
 * Public: No
 */

private _state = STATE;
private _mirror = +(_state get "lastReply");
_mirror set ["audiences", (values (_state get "audiences")) apply {[_x, (_state get "lastStep") - (_x get "seenAt")]}];
_mirror
