#include "..\..\script_component.hpp"
/*
 * Drops what is kept for drawing, so that the next refresh reads the zones anew.
 *
 * Public: No
 */

FF_zeus_areZonesStale = true;
FF_zeus_zoneSettings = createHashMap;
FF_zeus_zones = [];
FF_zeus_nextDrift = 0;
FF_zeus_viewpoint = [0, 0, 0];
FF_zeus_mapZones = [];
FF_zeus_worldZones = [];
