// Names, parents, fuses and lifetimes follow the game.

class CfgAmmo {
    class Default { simulation = ""; explosionTime = 0; timeToLive = 10; };
    class Grenade: Default { simulation = "shotGrenade"; explosionTime = 5; timeToLive = 6; };
    class GrenadeHand: Grenade {};
    class SmokeShell: GrenadeHand { simulation = "shotSmokeX"; explosionTime = 2; timeToLive = 60; };
    class SmokeShellRed: SmokeShell {};
    class SmokeShellGreen: SmokeShell {};
    class SmokeShellYellow: SmokeShell {};
    class SmokeShellPurple: SmokeShell {};
    class SmokeShellBlue: SmokeShell {};
    class SmokeShellOrange: SmokeShell {};
    class SmokeShellArty: SmokeShell { simulation = "shotSmoke"; };
    class G_40mm_Smoke: SmokeShell {};
    class Chemlight_base: SmokeShell { timeToLive = 900; };
    class Chemlight_green: Chemlight_base {};

    class ShellCore: Default { simulation = "shotShell"; timeToLive = 20; };
    class ShellBase: ShellCore { timeToLive = 360; };
    class Sh_155mm_AMOS: ShellBase { timeToLive = 180; };
    class Sh_82mm_AMOS: Sh_155mm_AMOS {};
    class ShotDeployCore: Default { simulation = "shotDeploy"; timeToLive = 180; };
    class ShotDeployBase: ShotDeployCore {};
    class Smoke_82mm_AMOS_White: ShotDeployBase { submunitionAmmo = "SmokeShellArty"; };
    class SubmunitionCore: Default { simulation = "shotSubmunitions"; timeToLive = 180; };
    class SubmunitionBase: SubmunitionCore {};
    class Smoke_120mm_AMOS_White: SubmunitionBase {
        submunitionAmmo = "SmokeShellArty";
        submunitionConeType[] = {"poissondisc", 5};
        triggerDistance = 100;
    };
};
