//! The language's commands, one subject a file.

mod flow;
mod loops;
mod scripts;

use crate::Commands;

pub(crate) fn register(table: &mut Commands) {
    flow::register(table);
    loops::register(table);
    scripts::register(table);
}
