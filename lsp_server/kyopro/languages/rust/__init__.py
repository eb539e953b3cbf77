"""Rust: rustc and Cargo, panics, and the template."""
