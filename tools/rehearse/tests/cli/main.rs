//! The `ff-rehearse` program, run as users run it.

mod check;
mod debrief;
mod findings;
mod missions;
mod overrides;
mod report;
mod run;
mod unmodelled;

use std::{fs, path::Path, process::Command};

use tempfile::TempDir;

struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Ran {
    #[track_caller]
    fn has(&self, code: i32, texts: &[&str]) {
        let all = format!("{}{}", self.out, self.err);
        for text in texts {
            assert!(all.contains(text), "no {text:?} in:\n{all}");
        }
        assert_eq!(self.code, code, "{all}");
    }
}

/// Checks a mission in the folder `m`.
fn check(files: &[(&str, &str)]) -> Ran {
    let paths: Vec<_> = files.iter().map(|(path, _)| format!("m/{path}")).collect();
    let both = paths.iter().zip(files);
    let files: Vec<_> = both
        .map(|(path, (_, text))| (path.as_str(), text.as_bytes()))
        .collect();
    rehearse(
        folder_with(&files).path(),
        &["check", "m", "--seconds", "4"],
    )
}

fn rehearse(folder: &Path, arguments: &[&str]) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ff-rehearse"));
    let output = command
        .current_dir(folder)
        .args(arguments)
        .output()
        .unwrap();
    Ran {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (path, bytes) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}
