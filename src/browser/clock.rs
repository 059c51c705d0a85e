//! Time and chance.

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn random() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

/// Short enough to read out to a class.
pub fn random_seed() -> u32 {
    random() % 10_000
}
