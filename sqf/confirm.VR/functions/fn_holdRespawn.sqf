// The respawn template's hook. It holds the respawn until a probe lets go, or for a minute.

params ["_body", "", "_type", "_delay"];

CONFIRM_hook = [canSuspend, _body isEqualTo player, _type, _delay];
setPlayerRespawnTime 60;
