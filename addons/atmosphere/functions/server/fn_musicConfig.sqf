#include "..\..\script_component.hpp"
/*
 * Finds a track's config, where playMusic would.
 *
 * Arguments:
 * Class name <STRING>
 *
 * Return Value:
 * The config, which is no class if this machine lacks the track <CONFIG>
 *
 * Public: No
 */

private _own = missionConfigFile >> "CfgMusic" >> _this;
[configFile >> "CfgMusic" >> _this, _own] select isClass _own
