#[path = "../common/mod.rs"]
mod common;

mod costs;
mod rules;
mod scenes;
