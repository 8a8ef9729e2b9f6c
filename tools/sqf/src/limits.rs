//! The limits that keep any input from hanging the process or overflowing its stack.

use std::cell::Cell;

/// Brackets, braces and unary commands inside one another in source text; also config classes.
pub const SOURCE_NESTING: usize = 200;
/// Containers inside one another, when a value is printed, compared or copied.
pub const VALUE_NESTING: usize = 200;
/// Scopes open at once in one script.
pub const CALL_DEPTH: usize = 10_000;
/// Runs that a host starts from inside a command of another run.
pub const HOST_DEPTH: usize = 48;
/// Elements of one array or HashMap, as in the game.
pub const ARRAY_SIZE: usize = 9_999_999;
/// Bytes of one string, and of one preprocessed file.
pub const STRING_SIZE: usize = 10_000_000;
/// Turns of an unscheduled `while`. The loop then ends without an error, as in the game.
pub const UNSCHEDULED_WHILE: u32 = 10_000;
/// The default number of steps for one unscheduled run, with all the runs that it starts.
pub const STEP_BUDGET: u64 = 50_000_000;
/// The steps that a scheduled script gets in a frame.
pub const SCHEDULED_SLICE: u64 = 30_000;
/// The steps that a scheduled script may take from one `sleep` or `waitUntil` to the next.
pub const RESTLESS_STEPS: u64 = 20_000_000;
/// The same once a run has guessed, since the loop may wait for what the host does not model.
pub const DOUBTED_STEPS: u64 = 1_000_000;
/// [`MEMORY`] under a tolerance.
pub const TOLERATED_MEMORY: usize = 200 << 20;
/// The default number of bytes by which the process may grow once scripts run.
pub const MEMORY: usize = 2 << 30;
/// Seconds for all the matches of one regular expression.
pub const REGEX_SECONDS: u64 = 3;
/// Scheduled scripts alive on one machine.
pub const SCRIPTS: usize = 10_000;
/// Files included inside one another.
pub const INCLUDE_DEPTH: usize = 32;
/// Macros expanded inside one another.
pub const MACRO_DEPTH: usize = 100;
/// Macro expansions for one file, with all that it includes.
pub const MACRO_EXPANSIONS: usize = 500_000;
/// Parameters of one macro.
pub const MACRO_PARAMETERS: usize = 100;
/// Steps for reading one config, which `__EVAL`, `+=` and `delete` use up.
pub const CONFIG_STEPS: u64 = 20_000_000;
/// Bytes of a PBO, and of one of its entries when unpacked.
pub const PBO_SIZE: usize = 1 << 30;
/// Entries of a PBO; also its properties.
pub const PBO_ENTRIES: usize = 100_000;

thread_local! {
    static STEPS: Cell<u64> = const { Cell::new(0) };
    /// The step count at the last look at the memory, and the bytes in use at the first.
    static MEMORY_SEEN: Cell<(u64, Option<usize>)> = const { Cell::new((0, None)) };
}

/// Begins a run on this thread. What the process holds already does not count against its scripts.
pub fn restart_memory_count() {
    MEMORY_SEEN.set((0, None));
}

/// Allocating costs steps, so a look now and then is enough.
pub(crate) fn check_memory(limit: usize) -> Result<(), String> {
    const STEPS_BETWEEN_LOOKS: u64 = 1_000_000;
    let (now, (last, first)) = (charge(0), MEMORY_SEEN.get());
    if first.is_some() && now - last < STEPS_BETWEEN_LOOKS {
        return Ok(());
    }
    let used = memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem);
    let first = first.unwrap_or(used);
    MEMORY_SEEN.set((now, Some(first)));
    if used.saturating_sub(first) > limit {
        return Err(format!(
            "the scripts hold more than {} MiB of memory; does something grow without end?",
            limit >> 20
        ));
    }
    Ok(())
}

/// Counts work. Commands that walk a long array or string pay for its length, so that the step
/// budget bounds time and not only instructions. Returns the steps taken on this thread so far.
pub fn charge(steps: usize) -> u64 {
    STEPS.with(|total| {
        total.set(total.get() + steps as u64);
        total.get()
    })
}

pub(crate) fn check_array(size: usize) -> Result<(), String> {
    if size > ARRAY_SIZE {
        return Err(format!("an array holds at most {ARRAY_SIZE} elements"));
    }
    Ok(())
}

pub(crate) fn check_string(size: usize) -> Result<(), String> {
    if size > STRING_SIZE {
        return Err(format!("a string holds at most {STRING_SIZE} bytes"));
    }
    Ok(())
}

pub(crate) fn check_config_depth(depth: usize) -> Result<(), String> {
    if depth > SOURCE_NESTING {
        return Err(format!(
            "the config is nested more than {SOURCE_NESTING} deep"
        ));
    }
    Ok(())
}

/// Bounds work during which the interpreter cannot look at its own budget.
pub(crate) struct Work {
    what: &'static str,
    steps: u64,
    start: u64,
}

impl Work {
    pub fn of_config() -> Self {
        Self {
            what: "reading the config",
            steps: CONFIG_STEPS,
            start: charge(0),
        }
    }

    pub fn of_command() -> Self {
        Self {
            what: "this one command",
            steps: STEP_BUDGET,
            start: charge(0),
        }
    }

    /// Counts `steps`, and fails if they and all others since the start are too many.
    pub fn spend(&self, steps: usize) -> Result<(), String> {
        if charge(steps) - self.start > self.steps {
            return Err(format!(
                "{} takes more than {} steps",
                self.what, self.steps
            ));
        }
        Ok(())
    }
}

/// Bounds a walk over nested containers. Arrays that share their parts can be far larger to walk
/// than they are in memory.
#[derive(Default)]
pub(crate) struct Walk {
    depth: usize,
    elements: usize,
}

impl Walk {
    pub fn inside<T>(
        &mut self,
        elements: usize,
        visit: impl FnOnce(&mut Self) -> Result<T, String>,
    ) -> Result<T, String> {
        if self.depth >= VALUE_NESTING {
            return Err(format!(
                "the value is nested more than {VALUE_NESTING} deep"
            ));
        }
        self.elements += elements;
        if self.elements > ARRAY_SIZE {
            return Err(format!(
                "the value has more than {ARRAY_SIZE} elements in all"
            ));
        }
        charge(elements);
        self.depth += 1;
        let result = visit(self);
        self.depth -= 1;
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_that_was_taken_before_a_run_does_not_count() {
        const LIMIT: usize = 20 << 20;
        let look = || {
            charge(1_000_000);
            check_memory(LIMIT)
        };
        assert!(look().is_ok());
        let _held = std::hint::black_box(vec![1u8; 2 * LIMIT]);
        assert!(look().is_err());
        restart_memory_count();
        assert!(look().is_ok() && look().is_ok());
    }
}
