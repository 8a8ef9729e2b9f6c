// What each releases is in the setting gasAmmo.
class CfgAmmo {
    class SmokeShell;
    class SmokeShellYellow;
    class Smoke_82mm_AMOS_White;

    // AI throw these at infantry, where they would throw smoke to cover themselves.
    class FF_Horror_GasGrenade: SmokeShellYellow {
        aiAmmoUsageFlags = 64;
    };
    class FF_Horror_TearGrenade: SmokeShell {
        aiAmmoUsageFlags = 64;
    };
    class FF_Horror_GasShell_82mm: Smoke_82mm_AMOS_White {};
};
