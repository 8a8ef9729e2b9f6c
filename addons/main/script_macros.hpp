#include "\x\FF\addons\main\script_version.hpp"

#define QUOTE(text) #text
#define RUN_FILE(addon,name) QUOTE(call compileScript ['\x\FF\addons\addon\name.sqf'])
#define ADDON_PROPERTIES \
    author = "FF Horror"; \
    requiredVersion = 2.2; \
    version = VERSION_TEXT

#define LIBRARY "ff_horror"
#define SERVER_ID 2
#define NOBODY -1
