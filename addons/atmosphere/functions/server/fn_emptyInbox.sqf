#include "..\..\script_component.hpp"
/*
 * Starts to gather reports for the next step.
 *
 * Public: No
 */

FFATM_inbox = createHashMapFromArray [["reports", []], ["unreadable", 0], ["overflowed", 0]];
FFATM_reportCounts = createHashMap;
