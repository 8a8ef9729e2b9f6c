// Class names of three zombie packs. None attacks, and only WebKnight's have a behaviour of their own.

// WebKnight's Zombies and Creatures
#define WBK_KIND(PREFIX,PARENT) \
    PUBLIC(PREFIX##_Civ,PARENT); PUBLIC(PREFIX##_CSAT,PARENT); PUBLIC(PREFIX##_NATO,PARENT); \
    PUBLIC(PREFIX##_NATO_P,PARENT); PUBLIC(PREFIX##_AAF,PARENT); PUBLIC(PREFIX##_FIA,PARENT); \
    PUBLIC(PREFIX##_LDF,PARENT); PUBLIC(PREFIX##_LIB_CIV,PARENT)
#define WBK_COMMON(PREFIX,PARENT) \
    WBK_KIND(PREFIX##_Walker,PARENT); WBK_KIND(PREFIX##_Shambler,PARENT); \
    WBK_KIND(PREFIX##_Crawler,PARENT); WBK_KIND(PREFIX##_Shooter,PARENT); \
    WBK_KIND(PREFIX##_RA,PARENT); WBK_KIND(PREFIX##_RC,PARENT)
#define WBK_SPECIAL(PREFIX,PARENT) \
    PUBLIC(PREFIX##_Boomer,PARENT); PUBLIC(PREFIX##_Screamer,PARENT); \
    PUBLIC(PREFIX##_Leaper_1,PARENT); PUBLIC(PREFIX##_Leaper_2,PARENT)
#define WBK_NUMBERED(PREFIX) \
    PUBLIC(PREFIX##_1,SoldierGB); PUBLIC(PREFIX##_2,SoldierWB); PUBLIC(PREFIX##_3,SoldierEB)

WBK_COMMON(Zombie_O,SoldierEB);
WBK_COMMON(Zombie_G,SoldierGB);
WBK_COMMON(Zombie_B,SoldierWB);
PUBLIC(Zombie_O_RunnerAngry_CSAT,SoldierEB);
PUBLIC(Zombie_O_RunnerCalm_CSAT,SoldierEB);
WBK_SPECIAL(Zombie_Special_OPFOR,SoldierEB);
WBK_SPECIAL(Zombie_Special_GREENFOR,SoldierGB);
WBK_SPECIAL(Zombie_Special_BLUFOR,SoldierWB);
WBK_NUMBERED(WBK_SpecialZombie_Smasher);
WBK_NUMBERED(WBK_SpecialZombie_Smasher_Acid);
WBK_NUMBERED(WBK_SpecialZombie_Smasher_Hellbeast);
WBK_NUMBERED(WBK_SpecialZombie_Corrupted);
PUBLIC(WBK_Goliaph_1,SoldierWB);
PUBLIC(WBK_Goliaph_2,SoldierGB);
PUBLIC(WBK_Goliaph_3,SoldierEB);
PUBLIC(WBK_C_ExportClass,Civilian_F);

// Ravage
class zombie: CAManBase {};
PUBLIC(zombie_walker,zombie);
PUBLIC(zombie_runner,zombie);
PUBLIC(zombie_bolter,zombie);

// Ryan's Zombies & Demons
#define RYAN(NAME,PARENT) SIDED(NAME,PARENT,GUER); SIDED(NAME##Opfor,PARENT,EAST)
#define RYAN_SPEEDS(NAME,PARENT) \
    RYAN(NAME,PARENT); RYAN(NAME##medium,PARENT); RYAN(NAME##slow,PARENT); RYAN(NAME##walker,PARENT)

class RyanZombieCivilian_F: CAManBase {};
class RyanZombieB_Soldier_base_F: CAManBase {};
RYAN_SPEEDS(RyanZombieC_man_1,RyanZombieCivilian_F);
RYAN_SPEEDS(RyanZombieB_Soldier_02_f,RyanZombieB_Soldier_base_F);
RYAN(RyanZombieCrawler1,RyanZombieCivilian_F);
RYAN(RyanZombieSpider1,RyanZombieCivilian_F);
RYAN(RyanZombieboss1,RyanZombieCivilian_F);
