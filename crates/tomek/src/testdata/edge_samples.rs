//! The cases of the core that `cargo xtask samples` writes to `samples/`.

use gcj_testkit::testdata::{EdgeSample, Take};

pub(super) const ALL: &[EdgeSample] = &[
    EdgeSample {
        name: "wins",
        set: 2,
        parts: &[("early-wins", Take::All), ("late-wins", Take::All), ("double-wins", Take::All)],
    },
    EdgeSample {
        name: "no-wins",
        set: 2,
        parts: &[
            ("smallest", Take::All),
            ("one-empty", Take::All),
            ("draws", Take::All),
            ("false-lines", Take::All),
        ],
    },
    EdgeSample { name: "sequels", set: 2, parts: &[("sequels", Take::All)] },
    EdgeSample { name: "rows", set: 2, parts: &[("row-fillings", Take::All)] },
    EdgeSample { name: "columns", set: 2, parts: &[("column-fillings", Take::All)] },
];
