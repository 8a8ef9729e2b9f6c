// The optional mods are here unless the run is told to go without them.
#define PATCH(NAME) class NAME { units[] = {}; weapons[] = {}; requiredAddons[] = {}; }

class CfgPatches {
    PATCH(A3_Data_F);
    PATCH(A3_Data_F_Decade_Loadorder);
    PATCH(A3_Data_F_Enoch_Loadorder);
    PATCH(A3_Data_F_Mod_Loadorder);
    PATCH(A3_Characters_F);
    PATCH(A3_Functions_F);
    PATCH(A3_Modules_F);
    PATCH(A3_Modules_F_Curator);
    PATCH(A3_UI_F);
    PATCH(A3_Weapons_F);
    PATCH(3DEN);

    PATCH(cba_main);
    PATCH(cba_common);
    PATCH(cba_events);
    PATCH(cba_keybinding);
    PATCH(cba_loadout);
    PATCH(cba_settings);
    PATCH(cba_xeh);

#ifndef WITHOUT_ACE
    PATCH(ace_main);
    PATCH(ace_common);
    PATCH(ace_advanced_fatigue);
    PATCH(ace_advanced_throwing);
    PATCH(ace_hearing);
    PATCH(ace_interact_menu);
    PATCH(ace_interaction);
    PATCH(ace_medical);
    PATCH(ace_movement);
#endif

#ifndef WITHOUT_ZEN
    PATCH(zen_main);
    PATCH(zen_common);
    PATCH(zen_context_menu);
    PATCH(zen_custom_modules);
    PATCH(zen_dialog);
#endif

#ifndef WITHOUT_WBK
    PATCH(WBK_ZombieCreatures);
#endif
#ifndef WITHOUT_ACRE
    PATCH(acre_main);
    PATCH(acre_api);
    PATCH(acre_sys_core);
#endif
#ifndef WITHOUT_OLD_TFAR
    PATCH(task_force_radio);
#endif
#ifndef WITHOUT_TFAR
    PATCH(task_force_radio);
    PATCH(tfar_core);
#endif
};
