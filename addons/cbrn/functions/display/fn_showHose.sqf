#include "..\..\script_component.hpp"
/*
 * Shows the hose on the player's pack, and takes it off wherever it was.
 *
 * Arguments:
 * 0: Texture <STRING>
 * 1: Selections; none for no hose <ARRAY>
 *
 * Public: No
 */

params ["_texture", "_selections"];

private _hose = [[backpackContainer FF_cbrn_unit, objNull] select (_selections isEqualTo []), _texture, _selections];
if (_hose isEqualTo FF_cbrn_hose) exitWith {};
{(FF_cbrn_hose select 0) setObjectTextureGlobal [_x, ""]} forEach (FF_cbrn_hose select 2);
{(_hose select 0) setObjectTextureGlobal [_x, _texture]} forEach _selections;
FF_cbrn_hose = _hose;
