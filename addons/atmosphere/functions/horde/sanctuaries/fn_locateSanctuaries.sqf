#include "..\..\..\script_hordes.hpp"
/*
 * Describes the sanctuaries for the extension. Server only.
 *
 * Return Value:
 * [centre ASL, area] for each <ARRAY>
 *
 * Public: No
 */

call FFATM_fnc_refreshHordeSettings;
[] call FFATM_fnc_getSanctuaries apply {[_x get "position", _x get "area"]}
