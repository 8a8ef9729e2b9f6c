//! A whole CBRN tick on the stage, against the plain-SQF baseline.

use anyhow::Result;

use super::{Group, Kind};
use crate::{Budget::AtMost, Row, meter, missions::Setup};

const TICKS_A_SECOND: f64 = 2.0;

pub(super) const TICK: Group = Group {
    name: "tick",
    title: "A tick in gas against plain SQF",
    method: "The player has a local library and is inside one zone: masked with a draining filter, masked and\n\
        walking so that the danger changes in every tick, or unprotected at full breathing stress.\n\n\
        The baseline, `tools/bench/sqf/baseline`, is one SQF function with the same rules. It finds the near\n\
        zones with one `inAreaArrayIndexes`, which counts as one command however many there are, and skips\n\
        whatever has not changed. It leaves out a few of the mod's features, which its header lists. A test\n\
        puts it and the mod through 360 random situations, and compares danger, exposure, stress, supplies,\n\
        load, radio range, pain and wounds.\n\n\
        Both run in one mission, and the cost of a third player who runs neither is subtracted. A figure is\n\
        the mod's commands over the baseline's, in 60 ticks.",
    kind: Kind::Quick,
    rows,
};

/// Player 0 runs the mod's CBRN, player 1 the baseline and player 2 neither.
pub(super) fn mission(zones: usize) -> Setup {
    let setup = Setup::new(include_str!("../../sqf/missions/tick.sqf"));
    setup.players(3).own_libraries().define("ZONES", zones)
}

fn rows() -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for zones in [10, 100, 1000] {
        let run = meter::play(mission(zones).rehearsal())?;
        for conduct in ["Masked", "Walking", "Unprotected"] {
            let clients = &run.window(conduct)?.clients;
            let measure = format!("{conduct}, {zones} zones");
            let [ours, theirs] =
                [0, 1].map(|player| clients[player].added_row(&clients[2], &measure, AtMost(1.0)));
            let [our_tick, their_tick] = [&ours, &theirs].map(|row| row.figure / TICKS_A_SECOND);
            rows.push(Row {
                figure: our_tick / their_tick,
                unit: "×",
                ..ours.detail(format!("{our_tick:.0} against {their_tick:.0} commands"))
            });
        }
    }
    Ok(rows)
}

/// Puts the mod and the baseline through 120 random situations, and fails where they differ.
pub fn compare_with_baseline(seed: u64) -> Result<()> {
    let setup = Setup::new(include_str!("../../sqf/missions/agreement.sqf"));
    let mut rehearsal = setup.players(2).own_libraries().rehearsal();
    rehearsal.options.seed = seed;
    meter::play(rehearsal).map(drop)
}
