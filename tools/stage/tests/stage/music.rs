use ff_stage::EventKind;

use crate::Play;

#[test]
fn a_track_plays_from_its_offset_fades_and_ends() {
    let outcome = Play::new().with(|options| options.without.ace = true).passes(
        "[0, {
            addMusicEventHandler ['MusicStop', {stopped = _this select 0}];
            playMusic ['LeadTrack03_F', 80]; 0 fadeMusic 1; 10 fadeMusic 0;
        }] call on;
        sleep 5;
        ([0] call rehearsal_fnc_hears) params ['_class', '_offset', '_volume'];
        {_class == 'LeadTrack03_F' && abs (_offset - 85) < 0.2 && abs (_volume - 0.5) < 0.02} call expect;
        {([1] call rehearsal_fnc_hears) select 0 == ''} call expect;
        sleep 12;
        {([0] call rehearsal_fnc_hears) select 0 == '' && [0, {stopped}] call on == 'LeadTrack03_F'} call expect;",
    );
    let started = EventKind::MusicStarted {
        class: "LeadTrack03_F".into(),
        offset: 80.0,
    };
    assert!(outcome.events.iter().any(|event| event.kind == started));
}

#[test]
fn ace_hearing_cancels_a_fade_unless_told_not_to() {
    Play::new().passes(
        "[1, {ace_common_allowFadeMusic = false}] call on;
        {[_x, {playMusic 'LeadTrack03_F'; 4 fadeMusic 0}] call on} forEach [0, 1];
        sleep 5;
        {[0, 1] apply {([_x] call rehearsal_fnc_hears) select 2} isEqualTo [1, 0]} call expect;",
    );
}
