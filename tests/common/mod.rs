//! What the test suites share.

use proptest::test_runner::{Config, RngSeed};

/// Runs `cases` cases from a fixed seed, so that every run tests the same ones.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
