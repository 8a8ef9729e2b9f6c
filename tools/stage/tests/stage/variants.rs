//! Each variant changes what it says it does.

use ff_stage::Variant;

use crate::Play;

const DESCRIPTION: &str = r#"respawn = 3; respawnDelay = 1;
    class Extended_Init_EventHandlers { class CAManBase { test = "_this select 0 addEventHandler ['Hit', {}]"; }; };
    class Extended_PostInit_EventHandlers { test = "wasServerFirst = !isNil 'hasInitServerRun'"; };"#;

/// A script that ends in a value, that value by default, and under the variant.
fn probe(variant: Variant) -> [&'static str; 3] {
    match variant {
        Variant::ExtensionText => ["'absent' callExtension ['a', []]", "['', 0, 0]", "''"],
        Variant::ExtensionNil => ["isNil {'absent' callExtension ['a', []]}", "false", "true"],
        Variant::JsonDecimalPoint => ["toJSON [5, 0.5]", "'[5,0.5]'", "'[5.0,0.5]'"],
        Variant::JsonAllDigits => ["toJSON [5, 0.1]", "'[5,0.1]'", "'[5,0.10000000149011612]'"],
        Variant::LateInitScripts => ["wasServerFirst", "true", "false"],
        Variant::EarlyHandlersLost => ["player setDamage 1; sleep 2; player getEventHandlerInfo ['Hit', 0] select 2", "2", "1"],
        Variant::OwnCallsNotRemote => ["note = {seen = remoteExecutedOwner}; remoteExecCall ['note', 2]; sleep 0.1; seen", "2", "0"],
        Variant::HeadlessMissesState => ["state = 1; publicVariable 'state'; [[] call rehearsal_fnc_joinHeadless, {isNil 'state'}] call on", "false", "true"],
        Variant::MusicTimeFromZero => ["playMusic ['LeadTrack03_F', 30]; sleep 2; round getMusicPlayedTime", "32", "2"],
        Variant::BriefingStopsMusic => ["playMusic 'LeadTrack03_F'; sleep 2; [0] call rehearsal_fnc_hears select 0", "'LeadTrack03_F'", "''"],
        Variant::SaveDropsEffects => ["ppEffectCreate ['DynamicBlur', 500]; [] call rehearsal_fnc_saveLoad; count ('ppEffects' call see)", "1", "0"],
        Variant::ModelsForget => [
            "'a' cutRsc ['RscWeaponChemicalDetector', 'PLAIN'];
            private _model = (uiNamespace getVariable 'RscWeaponChemicalDetector') displayCtrl 101;
            _model ctrlAnimateModel ['Level', 1, true]; sleep 3; _model ctrlAnimationPhaseModel 'Level'", "1", "0"],
        Variant::NilTraits => ["isNil {player getUnitTrait 'audibleCoef'}", "false", "true"],
        Variant::NoKeysWhenDead => ["findDisplay 46 displayAddEventHandler ['KeyDown', {true}]; player setDamage 1; [0, 57] call rehearsal_fnc_press", "true", "false"],
        Variant::SmokeExplodes => ["'SmokeShell' createVehicle [0, 0, 0] addEventHandler ['Explode', {seen = 1}]; sleep 3; isNil 'seen'", "true", "false"],
        Variant::ProjectilesStayLocal => [
            "addMissionEventHandler ['ProjectileCreated', {seen = 1}];
            [[] call rehearsal_fnc_join, {'SmokeShell' createVehicle [0, 0, 0]}] call on; sleep 1; isNil 'seen'", "false", "true"],
        Variant::KeysPassThrough => [
            "findDisplay 46 displayAddEventHandler ['KeyDown', {true}];
            ['Initialize', [player]] call BIS_fnc_EGSpectator; sleep 0.2; [0, 17] call rehearsal_fnc_press", "false", "true"],
    }
}

#[test]
fn each_variant_differs_from_the_default_as_it_says() {
    for &variant in Variant::ALL {
        let [script, by_default, changed] = probe(variant);
        for (variants, expected) in [(vec![], by_default), (vec![variant], changed)] {
            Play::new()
                .with(|options| (options.variants, options.players) = (variants, Some(1)))
                .file("description.ext", DESCRIPTION)
                .file("initServer.sqf", "hasInitServerRun = true")
                .passes_as_host(&format!(
                    "private _seen = call {{{script}}};
                    [_seen isEqualTo {expected}, '{variant:?} gave ' + str _seen] call rehearsal_fnc_expect;"
                ));
        }
    }
}
