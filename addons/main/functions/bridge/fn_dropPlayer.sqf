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

(STATE get "lastRelayed") deleteAt _id;
(STATE get "allowances") deleteAt _id;
if (HAS_LIBRARY) then {
    LIBRARY callExtension ["drop", [format ["{""body"":%1}", _id toFixed 0]]];
};
