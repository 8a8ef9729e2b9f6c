#include "\x\FF\addons\main\script_version.hpp"
#include "\x\FF\addons\main\script_constants.hpp"

#define QUOTE(text) #text
#define RUN_FILE(addon,name) QUOTE(call compileScript ['\x\FF\addons\addon\name.sqf'])
#define ADDON_PROPERTIES \
    author = "FF Horror"; \
    requiredVersion = 2.2; \
    version = VERSION_TEXT

#define LIBRARY "ff_horror"
#define SERVER_ID 2
#define NOBODY -1
// The delay before another try. The power is capped so that it cannot overflow.
#define DOUBLING_DELAY(first,tries,longest) ((first * 2 ^ (tries min 10)) min longest)
// For FF_main_fnc_serve: tells a curator whose command is over a limit.
#define TELL_SENDER(name) {[name, param [1]] call FF_main_fnc_refuse}

// An addon's private state. See FF_main_fnc_createState.
#define STATE_OF(addon) (localNamespace getVariable QUOTE(addon))
#define HAS_LIBRARY (STATE_OF(FF_main) get "hasLibrary")
// Whether a section of the settings must be merged again, which FF_main_fnc_getSection does.
#define IS_EDITED(section) \
    (missionNamespace getVariable [section get "variable", []] isNotEqualTo (section get "seen"))
