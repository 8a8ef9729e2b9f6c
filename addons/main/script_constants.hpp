// Written by `cargo xtask generate`. Do not edit.
#define WARN_BAD_VALUE "badValue"
#define WARN_UNKNOWN_KEY "unknownKey"
#define WARN_OVER_LIMIT "overLimit"
#define WARN_MISSING "missing"
#define WARN_CONFLICT "conflict"
#define WARN_REFUSED "refused"
#define WARN_CALLBACK "callback"
#define WARN_SETUP "setup"
#define WARN_LIBRARY "library"
#define MOST_CONTACTS 1000
#define LONGEST_CUE 86400.0
#define MOST_POOLS 100
#define SOUL_CANDIDATES 16
#define SOUL_PATH_POINTS 64
