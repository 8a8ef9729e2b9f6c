// Waits until a condition holds, or for that many seconds. Returns whether it holds.

params ["_condition", "_seconds"];

private _end = time + _seconds;
waitUntil {time > _end || _condition};
call _condition
