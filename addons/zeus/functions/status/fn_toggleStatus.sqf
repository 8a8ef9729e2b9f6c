#include "..\..\script_component.hpp"
/*
 * Shows or hides the status table. The choice holds when Zeus is opened again.
 *
 * Public: No
 */

FF_zeus_isStatusShown = !FF_zeus_isStatusShown;
FF_zeus_nextSurvey = 0;

private _table = ZEUS_DISPLAY getVariable ["FF_zeus_table", controlNull];
if (!isNull _table) then {ctrlDelete _table};
