#include "..\..\script_component.hpp"
/*
 * Makes users' text safe to put inside structured text.
 *
 * Arguments:
 * 0: Text <STRING>
 *
 * Return Value:
 * Markup that shows as that text <STRING>
 *
 * Public: No
 */

params ["_text"];

{
    _text = _text regexReplace _x;
} forEach [["&", "&amp;"], ["<", "&lt;"], [">", "&gt;"], ["""", "&quot;"], ["'", "&apos;"]];
_text
