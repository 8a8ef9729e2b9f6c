// Written by `cargo xtask generate`. Do not edit.
#define MAJOR 0
#define MINOR 1
#define PATCH 0
#define VERSION_TEXT "0.1.0"
