//! The cases of the core that `cargo xtask samples` writes to `samples/`.

use gcj_testkit::testdata::{EdgeSample, Take};

pub(super) const ALL: &[EdgeSample] = &[
    EdgeSample { name: "rules", set: 2, parts: &[("tiny", Take::All)] },
    EdgeSample {
        name: "leftovers",
        set: 2,
        parts: &[("smallest", Take::All), ("leftovers", Take::All)],
    },
    EdgeSample { name: "key-types", set: 2, parts: &[("key-types", Take::All)] },
    EdgeSample { name: "shortcuts", set: 2, parts: &[("small-mix", Take::All)] },
    EdgeSample {
        name: "many-keys",
        set: 2,
        parts: &[("many-keys", Take::Every(2)), ("many-locks", Take::All)],
    },
    EdgeSample { name: "chains", set: 2, parts: &[("chains", Take::All)] },
    EdgeSample {
        name: "waiting",
        set: 2,
        parts: &[("waiting", Take::All), ("time-traps", Take::Every(3))],
    },
    EdgeSample {
        name: "walks",
        set: 2,
        parts: &[
            ("walks", Take::Every(3)),
            ("shortages", Take::Every(7)),
            ("largest", Take::Every(5)),
        ],
    },
];
