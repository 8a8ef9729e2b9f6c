#[path = "../common/mod.rs"]
mod common;

mod costs;
mod munitions;
mod rest;
mod rules;
mod scenes;
