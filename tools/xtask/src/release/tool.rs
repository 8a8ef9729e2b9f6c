//! The outside programs that a release needs.

use std::process::{Command, Stdio};

use anyhow::{Context, ensure};

pub struct Tool {
    program: &'static str,
    source: &'static str,
}

pub const HEMTT: Tool = Tool {
    program: "hemtt",
    source: "get it from https://hemtt.dev",
};

pub const MINGW: Tool = Tool {
    program: "x86_64-w64-mingw32-gcc",
    source: "on Debian and Ubuntu, install the package gcc-mingw-w64-x86-64-win32",
};

pub const ZIGBUILD: Tool = Tool {
    program: "cargo-zigbuild",
    source: "run `pip install cargo-zigbuild ziglang`",
};

impl Tool {
    pub fn command(&self) -> Command {
        Command::new(self.program)
    }

    pub fn require(&self) -> anyhow::Result<()> {
        let Self { program, source } = self;
        // Only that it starts counts: HEMTT ends this with an error code.
        let answer = self.command().arg("--version").output();
        answer
            .map(drop)
            .with_context(|| format!("{program} is missing from PATH: {source}"))
    }
}

pub fn run(command: &mut Command) -> anyhow::Result<()> {
    read(command.stdout(Stdio::inherit())).map(drop)
}

/// What the command prints.
pub fn read(command: &mut Command) -> anyhow::Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(
        output.status.success(),
        "{command:?} ended with {}",
        output.status
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

#[test]
fn a_missing_tool_is_named_with_its_source() {
    let tool = Tool {
        program: "no-such-program",
        ..HEMTT
    };
    let error = tool.require().unwrap_err().to_string();
    assert!(error.contains("no-such-program") && error.contains("https://hemtt.dev"));
}
