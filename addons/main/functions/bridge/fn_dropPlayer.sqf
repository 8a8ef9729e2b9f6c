#include "..\..\script_component.hpp"
/*
 * Forgets the sessions of a client who has left.
 *
 * Arguments:
 * 0: Machine id <NUMBER>
 *
 * Public: No
 */

params ["_id"];

FF_main_relayed deleteAt _id;
if (FF_main_hasLibrary) then {
    LIBRARY callExtension ["drop", [format ["{""body"":%1}", _id toFixed 0]]];
};
