#include "..\..\script_component.hpp"
/*
 * Takes the spectator's own keys away, once its display is there: they give a map that finds any unit and
 * moves the camera, night vision and lights. The camera is flown by the engine, and needs none of them.
 *
 * Public: No
 */

#define ESCAPE 1
private _display = findDisplay IDD_SPECTATOR;
if (isNull _display || {"isGuarded" in VIEW}) exitWith {};
VIEW set ["isGuarded", true];

// A second handler would not stop the first.
_display displayRemoveAllEventHandlers "KeyDown";
_display displayAddEventHandler ["KeyDown", {
    params ["_display", "_key"];
    // Escape would close the display.
    if (_key == ESCAPE) then {_display createDisplay "RscDisplayMPInterrupt"};
    _key == ESCAPE
}];
call FF_horror_fnc_showText;
