//! The cases of the core that `cargo xtask samples` writes to `samples/`.

use gcj_testkit::testdata::{EdgeSample, Take};

pub(super) const ALL: &[EdgeSample] = &[
    EdgeSample {
        name: "small-bounds",
        set: 2,
        parts: &[("tiny", Take::All), ("small-numbers", Take::All), ("widest-inside", Take::All)],
    },
    EdgeSample {
        name: "short-roots",
        set: 2,
        parts: &[
            ("other-roots", Take::All),
            ("root-shapes", Take::All),
            ("each-length", Take::All),
            ("powers", Take::All),
            ("shape-ends", Take::All),
            ("small-ends", Take::Every(3)),
            ("mixed", Take::Every(5)),
        ],
    },
    EdgeSample {
        name: "long-roots",
        set: 3,
        parts: &[
            ("other-roots", Take::Every(3)),
            ("root-shapes", Take::Every(3)),
            ("each-length", Take::Every(3)),
            ("powers", Take::Every(5)),
            ("shape-ends", Take::Every(7)),
            ("mixed", Take::Every(9)),
        ],
    },
];
