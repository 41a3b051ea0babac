//! Tells Python 2 from Python 3.

use super::languages::{Language, PYTHON_2, PYTHON_3};
use super::scan::is_word_character;
use super::source::Source;

/// Names that Python 3 dropped.
const PYTHON_2_NAMES: &[&str] = &[
    "raw_input",
    "xrange",
    "unichr",
    "basestring",
    "iteritems",
    "itervalues",
    "iterkeys",
    "has_key",
    "izip",
    "imap",
    "ifilter",
    "maxint",
    "cStringIO",
    "cPickle",
];

/// The versions that `source` may be in, the likelier first.
pub(super) fn versions(source: &Source) -> Vec<&'static Language> {
    let first_line = source.bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let first_line = String::from_utf8_lossy(first_line);
    let asks_for = |name| first_line.starts_with("#!") && first_line.contains(name);
    let names: &[&str] = if asks_for("python3") || asks_for("pypy3") {
        &[PYTHON_3]
    } else if asks_for("python2") || looks_like_python_2(source) {
        &[PYTHON_2, PYTHON_3]
    } else {
        &[PYTHON_3, PYTHON_2]
    };
    names.iter().map(|name| Language::named(name)).collect()
}

fn looks_like_python_2(source: &Source) -> bool {
    let tokens = source.scanned.tokens();
    // `xrange = range` and the like make a source run under both versions.
    let is_defined = |name: &str| {
        tokens
            .windows(2)
            .any(|pair| pair == [name, "="] || pair == ["def", name] || pair == ["=", name])
    };
    PYTHON_2_NAMES.iter().any(|name| tokens.contains(name) && !is_defined(name))
        || source.scanned.code.lines().any(has_print_statement)
}

/// `print "a"`, `print x` or `print >>out, x`, but not `print(x)`.
fn has_print_statement(line: &str) -> bool {
    for statement in line.split([':', ';']) {
        let Some(after) = statement.trim_start().strip_prefix("print") else { continue };
        let has_operand =
            after.trim_start().starts_with(|c| is_word_character(c) || c == '"' || c == '>');
        if has_operand && !after.starts_with(is_word_character) {
            return true;
        }
    }
    false
}
