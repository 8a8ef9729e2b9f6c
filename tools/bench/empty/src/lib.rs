//! The least that a call through arma-rs can cost.

use arma_rs::{Extension, arma};

#[arma]
fn init() -> Extension {
    Extension::build().command("empty", || {}).finish()
}
