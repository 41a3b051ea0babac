//! Runs Python 2 and 3, and tells from a source which of them it is likely for.

use super::import::Import;
use super::recipe::{BuildRequest, Recipe};
use super::tools::ToolSpec;
use crate::solution::scan::{is_word_character, tokens, words};
use crate::solution::source::Source;

/// Prints Python's version, its path, and the folders of its libraries. Those include a virtual
/// environment's, the user's own and `PYTHONPATH`. Fails unless the version starts with the argument.
const VERSION_CHECK: &str = "import sys; print('Python ' + sys.version.split()[0]); \
    real_prefix = getattr(sys, 'base_prefix', sys.prefix); \
    print('\\n'.join([sys.executable] + sys.path + [real_prefix + '/lib'])); \
    sys.exit(sys.version[0] != sys.argv[1])";

pub(super) const PYTHON_3: ToolSpec = ToolSpec {
    package: "Python 3",
    variable: None,
    commands: &[&["python3"], &["py", "-3"], &["python"], &["pypy3"]],
    checks: &[&["-c", VERSION_CHECK, "3"]],
    library_variable: Some("PYTHONPATH"),
    user_variables: &[],
};
pub(super) const PYTHON_2: ToolSpec = ToolSpec {
    package: "Python 2.7",
    variable: None,
    commands: &[&["python2"], &["python2.7"], &["py", "-2"], &["python"], &["pypy"]],
    checks: &[&["-c", VERSION_CHECK, "2"]],
    library_variable: Some("PYTHONPATH"),
    user_variables: &[],
};

// `py_compile` passes a comment that Python cannot decode, although running the file fails. Both
// checks first drop the source's folder, where it could stand in for a standard module.
pub(super) const CHECK_3: &str = "import sys; sys.path[:] = filter(None, sys.path); import tokenize
sys.tracebacklimit = 0
compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], 'exec')";
/// Python 2's check starts the source, and exits just before its first line runs.
pub(super) const CHECK_2: &str = "import sys; sys.path[:] = filter(None, sys.path); import os
sys.tracebacklimit = 0
sys.settrace(lambda frame, *_: frame.f_code.co_filename == sys.argv[1] and os._exit(0) or None)
execfile(sys.argv[1])";
pub(super) const IMPORT_CHECK: [&str; 2] = ["-c", "import sys; __import__(sys.argv[1])"];

const DRIVER_FILE: &str = "gcj_judge_driver.py";

/// Names that Python 3 dropped.
const PYTHON_2_NAMES: [&str; 14] = [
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

/// Whether it may start a pool of processes, whose locks are in `/dev/shm`.
pub(in crate::solution) fn uses_process_pools(source: &Source) -> bool {
    ["multiprocessing", "ProcessPoolExecutor"].iter().any(|word| source.scanned.has_word(word))
}

/// Whether a `#!` line names this version.
pub(super) fn asks_for(source: &Source, version: &str) -> bool {
    let first_line = source.bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let first_line = String::from_utf8_lossy(first_line);
    let names = |program| first_line.contains(&format!("{program}{version}"));
    first_line.starts_with("#!") && (names("python") || names("pypy"))
}

pub(super) fn looks_like_python_2(source: &Source) -> bool {
    let tokens = tokens(&source.scanned.code);
    // `xrange = range` and the like make a source run under both versions.
    let is_defined = |name| {
        tokens
            .windows(2)
            .any(|pair| [[name, "="], ["def", name], ["=", name]].contains(&[pair[0], pair[1]]))
    };
    asks_for(source, "2")
        || PYTHON_2_NAMES.into_iter().any(|name| tokens.contains(&name) && !is_defined(name))
        || statements(source).any(is_print_statement)
}

/// `print "a"`, `print x` or `print >>out, x`, but not `print(x)`.
fn is_print_statement(statement: &str) -> bool {
    let Some(after) = statement.strip_prefix("print") else { return false };
    let has_operand =
        after.trim_start().starts_with(|c| is_word_character(c) || c == '"' || c == '>');
    has_operand && !after.starts_with(is_word_character)
}

/// `import a.b as c, d` gives `a` and `d`, and `from e.f import g` gives `e`.
pub(super) fn imports(source: &Source) -> Vec<Import> {
    let mut imports = Vec::new();
    for statement in statements(source) {
        let modules = match statement.split_once(char::is_whitespace) {
            Some(("import", rest)) => rest.split(',').collect(),
            Some(("from", rest)) => vec![rest],
            _ => continue,
        };
        for module in modules {
            imports.extend(words(module).next().map(|name| Import::Module(name.to_owned())));
        }
    }
    imports
}

fn statements(source: &Source) -> impl Iterator<Item = &str> {
    source.scanned.code.split(['\n', '\r', ':', ';']).map(str::trim)
}

pub(super) fn recipe(request: &BuildRequest, check: &str) -> Recipe {
    let build = request.tool().flags("-B -c").arg(check).arg(&request.units[0]);
    let mut recipe = Recipe::new(build, request.tool().arg("-B").arg(&request.units[0]));
    // Otherwise a set of strings has another order in each run, and a mark can vary with it.
    recipe.env = vec![("PYTHONHASHSEED".into(), "0".into())];
    if let Some(drivers) = request.drivers {
        recipe.files = vec![
            (format!("{}.py", drivers.class).into(), request.source.bytes.clone()),
            (DRIVER_FILE.into(), drivers.python.into()),
        ];
        recipe.run = request.tool().arg("-B").arg(DRIVER_FILE);
    }
    recipe
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solution::scan::Syntax;

    fn source(code: &str) -> Source {
        Source::new("a.py".into(), code.as_bytes(), Syntax::Python)
    }

    #[test]
    fn only_what_python_3_lacks_looks_like_python_2() {
        for code in ["if a: print 'b'", "print >>out, a", "xrange(3)", "#!/usr/bin/python2.7"] {
            assert!(looks_like_python_2(&source(code)), "{code}");
        }
        for code in ["print (a)", "printer = 1", "# print a", "xrange = range\nxrange(3)"] {
            assert!(!looks_like_python_2(&source(code)), "{code}");
        }
    }

    #[test]
    fn imports_are_the_first_parts_of_module_names() {
        let found = imports(&source("import a.b as c, d\ntry: from e.f import g, h\nmain = 1"));
        assert_eq!(found, ["a", "d", "e"].map(|name| Import::Module(name.to_owned())));
    }
}
