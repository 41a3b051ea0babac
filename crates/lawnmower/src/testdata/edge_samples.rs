//! The cases of the core that `cargo xtask samples` writes to `samples/`.

use gcj_testkit::testdata::{EdgeSample, Take};

pub(super) const ALL: &[EdgeSample] = &[
    EdgeSample { name: "small", set: 2, parts: &[("small", Take::All)] },
    EdgeSample { name: "shapes", set: 1, parts: &[("each-shape", Take::All)] },
    EdgeSample { name: "cells", set: 1, parts: &[("each-cell", Take::All)] },
    EdgeSample { name: "low-heights", set: 2, parts: &[("low-heights", Take::All)] },
    EdgeSample { name: "high-heights", set: 2, parts: &[("high-heights", Take::All)] },
    EdgeSample {
        name: "thin",
        set: 2,
        parts: &[
            ("each-row", Take::Every(3)),
            ("each-column", Take::Every(3)),
            ("each-pass", Take::Every(5)),
        ],
    },
    EdgeSample {
        name: "far-corners",
        set: 2,
        parts: &[("far-corners", Take::UpToBytes(1000)), ("far-corners", Take::Last(2))],
    },
];
