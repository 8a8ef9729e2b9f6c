#include "..\..\script_component.hpp"
/*
 * Says whether a body needs a shield, on any machine.
 *
 * Arguments:
 * 0: Body <OBJECT>
 *
 * Return Value:
 * It does <BOOL>
 *
 * Public: No
 */

params ["_body"];

private _soul = [_body] call FF_horror_fnc_getSoul;
count _soul > 0 && {_soul get "body" == _body} && {_soul get "phase" == "wake"} && {!(_soul get "shielded")}
