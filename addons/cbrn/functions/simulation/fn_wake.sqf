#include "..\..\script_component.hpp"
/*
 * Ends any rest, also one that a reply on its way would begin. The next tick looks at everything afresh.
 *
 * Public: No
 */

STATE insert [["rest", NO_REST], ["facts", []]];
