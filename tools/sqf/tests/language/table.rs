//! Runs tables with one case a line: `code ==> its result as str gives it`, or
//! `code =!> part of its error`.

use ff_sqf::{Error, Files, Standalone};

pub fn check(table: &str) {
    check_with(Standalone::new, table);
}

/// Each case gets a fresh host.
pub fn check_with(host: impl Fn() -> Standalone, table: &str) {
    check_rows(table, |code| {
        let mut host = host();
        let value = host.eval(code)?;
        host.errors.pop().map_or(Ok(value.to_string()), Err)
    });
}

pub fn check_rows(table: &str, run: impl Fn(&str) -> Result<String, Error>) {
    let mut failures = Vec::new();
    for row in table.lines().map(str::trim).filter(|row| !row.is_empty()) {
        let wants_error = row.contains(" =!> ");
        let arrow = if wants_error { " =!> " } else { " ==> " };
        let (input, expected) = row.split_once(arrow).expect(row);
        match run(input) {
            Ok(found) if !wants_error && found == expected => {}
            Err(error) if wants_error && error.to_string().contains(expected) => {}
            Ok(found) => failures.push(format!("{row}\n    gave {found}")),
            Err(error) => failures.push(format!("{row}\n    failed: {error}")),
        }
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

pub fn host_with(contents: &[(&str, &str)]) -> Standalone {
    let mut files = Files::new();
    for (path, text) in contents {
        files.add(path, &path.replace('\\', "/"), *text);
    }
    Standalone {
        files,
        ..Standalone::new()
    }
}

#[track_caller]
pub fn assert_fails<T>(result: Result<T, Error>, part: &str) {
    let message = result.err().expect(part).to_string();
    assert!(message.contains(part), "`{message}` lacks `{part}`");
}
