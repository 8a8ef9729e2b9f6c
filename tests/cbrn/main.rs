#[path = "../common/mod.rs"]
mod common;

mod costs;
mod first_launch;
mod munitions;
mod rest;
mod rules;
mod scenes;
mod weapons;
