name = "FF Horror";
author = "FF Horror";
tooltip = "FF Horror";
overview = "Soul respawn, CBRN and an atmosphere director for horror missions.";
