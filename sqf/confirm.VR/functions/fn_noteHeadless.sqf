// On the server: what a headless client found when it started, and how its call arrived.

params ["_isLate", "_hasState", "_hash"];

CONFIRM_headlessSeen = createHashMapFromArray [
    ["isLate", _isLate],
    ["hasState", _hasState],
    ["hash", _hash],
    ["sender", [isRemoteExecuted, remoteExecutedOwner]]
];
