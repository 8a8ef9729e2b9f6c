// Cargo does not notice a file that is added to an embedded folder. Debug builds read from disk.
fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=../../addons");
        println!("cargo::rerun-if-changed=../../sqf");
    }
}
