#include "\x\FF\addons\main\script_macros.hpp"

#define STATE STATE_OF(FF_main)
#define JOURNAL (STATE get "journal")

// A channel remembers which revision of the settings its session has, or this.
#define NOT_OPEN -1
#define ANY_EPOCH -1
#define REQUEST_TIMEOUT 5
#define LONGEST_QUEUE 100

// The extension's own codes are not negative.
#define CODE_REFUSED 9
#define CODE_TIMEOUT -1
#define CODE_NO_LIBRARY -2
#define CODE_OVER_LIMIT -3

// Equal to no value that a mission would give as its config.
#define STALE grpNull
