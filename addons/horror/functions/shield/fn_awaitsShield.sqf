#include "..\..\script_component.hpp"
/*
 * Says whether a body needs a shield, on any machine.
 *
 * Arguments:
 * The body's network id <STRING>
 *
 * Return Value:
 * It does <BOOL>
 *
 * Public: No
 */

private _soul = ("souls" call FF_main_fnc_getShared) get _this;
!isNil "_soul" && {_soul get "phase" == "wake"} && {!(_soul get "shielded")}
