use proptest::test_runner::{Config, RngSeed};

/// Seeded, so that a failure repeats on every machine.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1826), failure_persistence: None, ..Config::default() }
}
