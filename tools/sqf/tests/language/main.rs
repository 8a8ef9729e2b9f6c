//! Expected values come from the game's command reference and the descriptions of its formats.

mod arrays;
mod binarized;
mod configs;
mod errors;
mod flow;
mod hash_maps;
mod limits;
mod numbers;
mod pbo;
mod preprocessor;
mod properties;
mod scheduling;
mod scope;
mod strings;
mod syntax;
mod table;
