#include "..\..\script_component.hpp"
/*
 * Begins to test which of this machine's enemies know of a player, and books the next sweep.
 *
 * Public: No
 */

private _settings = SETTINGS;
private _interval = _settings get "scanInterval";
[FFATM_fnc_sweep, [], UNTIL_BEAT(SWEEP_PHASE,_interval)] call CBA_fnc_waitAndExecute;

if (FFATM_ownUnits isEqualTo []) exitWith {};
FFATM_ownUnits = (FFATM_ownUnits arrayIntersect allUnits) - [player];
if (!(STATE get "isRunning") || diag_frameNo - FFATM_sweepFrame in [0, 1]) exitWith {};

private _enemies = FFATM_ownUnits arrayIntersect ((_settings get "enemySides") call FFATM_fnc_unitsOf);
if (_enemies isEqualTo []) exitWith {};
// AI knows of the vehicle rather than of those in it.
private _targets = (call FFATM_fnc_livingPlayers) apply {vehicle _x};
[FFATM_fnc_sweepSome, [_enemies, _targets, _settings get "scanRadius", _settings get "awareThreshold"]] call CBA_fnc_execNextFrame;
