// Lengths are from a public mission's playlist, and may be a few seconds off the game's.
#define TRACK(NAME,SECONDS) class NAME { name = #NAME; duration = SECONDS; }

class CfgMusic {
    TRACK(AmbientTrack01_F,190);
    TRACK(AmbientTrack01_F_EPB,69);
    TRACK(AmbientTrack01a_F,184);
    TRACK(AmbientTrack03_F,114);
    TRACK(AmbientTrack04_F,204);
    TRACK(AmbientTrack04a_F,194);
    TRACK(BackgroundTrack01_F,98);
    TRACK(BackgroundTrack01_F_EPB,127);
    TRACK(BackgroundTrack01_F_EPC,96);
    TRACK(BackgroundTrack01a_F,96);
    TRACK(BackgroundTrack02_F_EPC,98);
    TRACK(BackgroundTrack03_F,111);
    TRACK(BackgroundTrack03_F_EPC,148);
    TRACK(BackgroundTrack04_F_EPC,80);
    TRACK(EventTrack03_F_EPC,88);
    TRACK(LeadTrack01_F_EPC,94);
    TRACK(LeadTrack02_F_EPB,179);
    TRACK(LeadTrack03_F,96);
    TRACK(LeadTrack03_F_EPC,147);
    TRACK(LeadTrack04_F,151);
    TRACK(LeadTrack04_F_EPC,129);
    TRACK(LeadTrack04a_F,111);
    TRACK(LeadTrack05_F,96);
    TRACK(LeadTrack05_F_EPC,87);
    TRACK(LeadTrack06_F,184);
};
