//! The atmosphere director, through the shipped SQF and on its own.

#[path = "../common/mod.rs"]
mod common;

mod audiences;
mod budgets;
mod driver;
mod pace;
mod rules;
mod scenes;
