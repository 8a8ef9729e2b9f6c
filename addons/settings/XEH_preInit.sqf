FF_settings_tables = [];

#include "soul.inc.sqf"
#include "cbrn.inc.sqf"
#include "director.inc.sqf"
