#[path = "../common/mod.rs"]
mod common;

mod costs;
mod rest;
mod rules;
mod scenes;
