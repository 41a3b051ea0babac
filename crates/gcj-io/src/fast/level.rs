//! Chooses the vector instructions that the fast readers use.

use std::cell::Cell;

use fearless_simd::Level;

thread_local! {
    static FORCED_LEVEL: Cell<Option<Level>> = const { Cell::new(None) };
}

/// The level to `dispatch!` on: the machine's best, unless a test has chosen another.
#[inline]
pub fn level() -> Level {
    FORCED_LEVEL.get().unwrap_or_else(Level::new)
}

/// Runs `test` once for each level that the machine has. The choice holds on this thread only.
pub fn for_each_level(mut test: impl FnMut(Level)) {
    for level in available_levels() {
        FORCED_LEVEL.set(Some(level));
        test(level);
    }
    FORCED_LEVEL.set(None);
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
fn available_levels() -> Vec<Level> {
    let best = Level::new();
    let levels = [
        best.is_fallback().then_some(best),
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
        best.as_avx512().map(Level::Avx512),
    ];
    levels.into_iter().flatten().collect()
}

#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
fn available_levels() -> Vec<Level> {
    vec![Level::new()]
}
