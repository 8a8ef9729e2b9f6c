//! The language's commands, one subject a file.

mod arrays;
mod comparison;
mod configs;
mod dates;
mod flow;
mod hash_maps;
mod json;
mod loops;
mod math;
mod parameters;
mod parsing;
mod patterns;
mod printing;
mod random;
mod scripts;
mod strings;
mod variables;
mod vectors;

use crate::Commands;

pub(crate) fn register(table: &mut Commands) {
    // Of two overloads the later is tried first, so the busiest subjects come last.
    let subjects = [
        configs::register,
        dates::register,
        scripts::register,
        json::register,
        parsing::register,
        patterns::register,
        printing::register,
        random::register,
        vectors::register,
        strings::register,
        hash_maps::register,
        variables::register,
        parameters::register,
        loops::register,
        arrays::register,
        comparison::register,
        math::register,
        flow::register,
    ];
    for register in subjects {
        register(table);
    }
}
