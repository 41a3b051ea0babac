//! The cases of the core that `cargo xtask samples` writes to `samples/`.

use gcj_testkit::testdata::{EdgeSample, Take};

pub(super) const ALL: &[EdgeSample] = &[
    EdgeSample {
        name: "clashes",
        set: 1,
        parts: &[
            ("fillable-clashes", Take::All),
            ("clash-distances", Take::All),
            ("full-boards", Take::All),
        ],
    },
    EdgeSample {
        name: "dead-ends",
        set: 1,
        parts: &[("dead-ends", Take::All), ("clashing-pairs", Take::All)],
    },
    EdgeSample {
        name: "counts",
        set: 1,
        parts: &[
            ("empty", Take::All),
            ("one-hole", Take::All),
            ("one-clue", Take::All),
            ("counts", Take::All),
        ],
    },
    EdgeSample { name: "any-clues", set: 1, parts: &[("largest", Take::All)] },
];
