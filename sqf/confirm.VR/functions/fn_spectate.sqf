// Starts the game's spectator as the mod does: a free camera, and nothing else.

["Initialize", [player, [sideEmpty], false, true, false, false, false, false, false, false]] call BIS_fnc_EGSpectator;
