#include "..\..\script_component.hpp"
/*
 * Writes a line to the log if an audience's mood, or what decides it, has changed.
 *
 * Arguments:
 * 0: The extension's view of the audience <HASHMAP>
 * 1: Its music before <HASHMAP>
 *
 * Public: No
 */

params ["_view", "_old"];

private _music = _view get "music";
if (["mode", "source"] findIf {_music get _x != _old get _x} < 0) exitWith {};

private _details = [_music get "source"];
if (_music get "source" == "auto" && _old get "source" == "auto") then {
    _details pushBack (_view get "readings" get "cause");
};
private _whose = ["", format [", audience %1", _view get "id"]] select ("listeners" in _view);
[format ["Director%1: %2 (%3)", _whose, _music get "mode", _details joinString ", "]] call FF_main_fnc_log;
