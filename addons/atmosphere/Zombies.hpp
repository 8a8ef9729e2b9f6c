// A mod's config or a mission's description.ext can add to both tables, and replace their rows.

class FFATM_ZombieKinds {
    class crawler {
        weight = 0.5;
        closeUrgency = 10;
    };
    class walker {
        weight = 1;
        closeUrgency = 10;
    };
    class shambler {
        weight = 1;
        closeUrgency = 10;
    };
    class unknown {
        weight = 1;
        closeUrgency = 10;
    };
    class runner {
        weight = 2;
        closeUrgency = 20;
    };
    class shooter {
        weight = 2;
        closeUrgency = 20;
    };
    class leaper {
        weight = 4;
        closeUrgency = 30;
    };
    class screamer {
        weight = 4;
        closeUrgency = 30;
    };
    class boomer {
        weight = 4;
        closeUrgency = 30;
    };
    class corrupted {
        weight = 4;
        closeUrgency = 30;
    };
    class smasher {
        weight = 10;
        closeUrgency = 50;
    };
    class goliath {
        weight = 15;
        closeUrgency = 50;
    };
};

// The first row that fits counts, from the lowest order up. The pattern is a regular expression for
// the whole lower-case class name, or for the WBK move set of a converted unit. With a base, the
// class must also inherit from that.
class FFATM_ZombiePatterns {
    class WbkCrawler {
        order = 100;
        pattern = "zombie_[ogb]_crawler_.*|wbk_crawler_.*";
        kind = "crawler";
    };
    class WbkWalker {
        order = 110;
        pattern = "zombie_[ogb]_walker_.*";
        kind = "walker";
    };
    class WbkShambler {
        order = 120;
        pattern = "zombie_[ogb]_shambler_.*";
        kind = "shambler";
    };
    class WbkRunner {
        order = 130;
        pattern = "zombie_[ogb]_(ra|rc|runnerangry|runnercalm)_.*|wbk_runner_.*";
        kind = "runner";
    };
    class WbkShooter {
        order = 140;
        pattern = "zombie_[ogb]_shooter_.*|wbk_shooterzombie_.*";
        kind = "shooter";
    };
    class WbkLeaper {
        order = 150;
        pattern = "zombie_special_.*_leaper.*";
        kind = "leaper";
    };
    class WbkScreamer {
        order = 160;
        pattern = "zombie_special_.*_screamer";
        kind = "screamer";
    };
    class WbkBoomer {
        order = 170;
        pattern = "zombie_special_.*_boomer";
        kind = "boomer";
    };
    class WbkCorrupted {
        order = 180;
        pattern = "wbk_specialzombie_corrupted_.*";
        kind = "corrupted";
    };
    class WbkSmasher {
        order = 190;
        pattern = "wbk_(specialzombie_)?smasher_.*";
        kind = "smasher";
    };
    class WbkGoliath {
        order = 200;
        pattern = "wbk_goliaph_.*";
        kind = "goliath";
    };
    class RavageRunner {
        order = 210;
        pattern = ".*(runner|bolter).*";
        base = "zombie";
        kind = "runner";
    };
    class RavageWalker {
        order = 220;
        pattern = ".*";
        base = "zombie";
        kind = "walker";
    };
    class RyanCrawler {
        order = 230;
        pattern = "ryanzombiecrawler.*";
        kind = "crawler";
    };
    class RyanSpider {
        order = 240;
        pattern = "ryanzombiespider.*";
        kind = "leaper";
    };
    class RyanDemon {
        order = 250;
        pattern = "ryanzombieboss.*";
        kind = "smasher";
    };
    class RyanWalker {
        order = 260;
        pattern = "ryanzombie.*(slow|walker)(opfor)?";
        kind = "walker";
    };
    class RyanRunner {
        order = 270;
        pattern = "ryanzombie.*";
        kind = "runner";
    };
};
