//! Turns a Jupyter notebook into a Python script: its code cells, without IPython's `%magic` lines.
//!
//! The judge does not imitate the rest of IPython. If the script fails on something that only IPython
//! has, such as `files = !ls` or `display(x)`, the notebook is not judged.

use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use gcj_io::text::{Escaped, escape};
use regex::Regex;
use serde_json::Value;

/// These cell magics run the Python in their cell. Others, such as `%%writefile`, hold no Python.
const TIMING_MAGICS: [&str; 4] = ["time", "timeit", "capture", "prun"];

/// These magics define names that the rest of the notebook may use.
const NAMING_MAGICS: [&str; 4] = ["run", "pylab", "store", "%capture"];

/// These lines go around a `%%capture` cell, since what it prints is no part of the notebook's output.
const START_CAPTURE: &str = "_shown, __import__('sys').stdout = \
    __import__('sys').stdout, open(__import__('os').devnull, 'w')\n";
const END_CAPTURE: &str = "__import__('sys').stdout = _shown\n";

/// IPython takes these commands even without a `%` before them.
const SHELL_COMMANDS: [&str; 16] = [
    "pip",
    "pip3",
    "conda",
    "cd",
    "ls",
    "pwd",
    "cat",
    "cp",
    "mv",
    "rm",
    "mkdir",
    "run",
    "time",
    "timeit",
    "matplotlib",
    "load_ext",
];

/// Matches a line that is an error in Python, but not in IPython.
static IPYTHON_LINE: LazyLock<Regex> = LazyLock::new(|| {
    let commands = SHELL_COMMANDS.join("|");
    let pattern = format!(r"^\s*([\w, ]+=\s*[!%]|\?|>>>|await |({commands}) +[\w./~-])");
    Regex::new(&pattern).expect("the pattern is fixed")
});

/// Matches an error that IPython would not give. It runs each cell by itself, and has more names.
static IPYTHON_ERROR: LazyLock<Regex> = LazyLock::new(|| {
    let names = r"display|get_ipython|In|Out|_+|_i?\d+|__IPYTHON__|ls|pwd";
    let pattern = format!("NameError: (global )?name '({names})'|from __future__ imports must");
    Regex::new(&pattern).expect("the pattern is fixed")
});

/// Fails if `path` is a notebook, and `message` shows that its `code` failed for want of IPython.
pub(super) fn ensure_needs_no_ipython(path: &Path, code: &[u8], message: &[u8]) -> Result<()> {
    if !is_notebook(path) {
        return Ok(());
    }
    let (code, message) = (String::from_utf8_lossy(code), String::from_utf8_lossy(message));
    // Python quotes the line of a syntax error.
    let has_ipython_line =
        message.contains("SyntaxError") && message.lines().any(|line| IPYTHON_LINE.is_match(line));
    let misses_a_magics_name = message.contains("NameError")
        && NAMING_MAGICS.iter().any(|magic| code.contains(&format!("pass # %{magic}")));
    ensure!(
        !has_ipython_line && !misses_a_magics_name && !IPYTHON_ERROR.is_match(&message),
        "the notebook needs IPython, which the judge does not have; save it as a .py script, \
         and remove what causes this error: {}",
        escape(message.trim_end().lines().last().unwrap_or_default().as_bytes())
    );
    Ok(())
}

pub(super) fn is_notebook(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ipynb"))
}

pub(super) fn code(json: &[u8]) -> Result<String> {
    let notebook: Value =
        serde_json::from_slice(json).context("the file is not a valid notebook")?;
    let language = notebook["metadata"]["kernelspec"]["language"].as_str().unwrap_or("python");
    let is_python = language.to_lowercase().starts_with("python");
    ensure!(is_python, "the notebook is in {}, not Python", Escaped(&language));
    let mut code = String::new();
    for cell in notebook["cells"].as_array().context("the notebook has no cells")? {
        // The format allows one string, or a list of lines.
        let text: String = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            other => other.as_str().unwrap_or_default().to_owned(),
        };
        let cell_magic = text.trim_start().strip_prefix("%%");
        if cell["cell_type"] == "code"
            && cell_magic.is_none_or(|magic| TIMING_MAGICS.contains(&first_word(magic)))
        {
            let is_captured = cell_magic.is_some_and(|magic| {
                first_word(magic) == "capture" && !magic.contains("--no-stdout")
            });
            code += if is_captured { START_CAPTURE } else { "" };
            // IPython removes the indentation of a cell's first line from all its lines.
            let first = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
            let mut is_magic_continued = false;
            for line in text.lines() {
                let line = line.strip_prefix(indent_of(first)).unwrap_or(line);
                let python = if is_magic_continued { String::new() } else { without_magic(line) };
                // A backslash at its end continues a magic on the next line.
                is_magic_continued = line.ends_with('\\')
                    && (is_magic_continued || python.trim_start().starts_with("pass # "));
                code += &python;
                code.push('\n');
            }
            code += if is_captured { END_CAPTURE } else { "" };
        }
    }
    Ok(code)
}

/// `%time main()` becomes `main()`, and any other magic or `!command` becomes `pass`.
fn without_magic(line: &str) -> String {
    let (indent, statement) = (indent_of(line), line.trim_start());
    match statement.strip_prefix("%time ") {
        Some(timed) => format!("{indent}{}", timed.trim_start()),
        None if is_magic(statement) => format!("{indent}pass # {statement}"),
        None => line.to_owned(),
    }
}

fn is_magic(statement: &str) -> bool {
    // A statement that is broken over two lines may go on with `% (a, b)` or `!= 0`.
    match statement.as_bytes() {
        [b'%', next, ..] => next.is_ascii_lowercase() || *next == b'%',
        [b'!', next, ..] => *next != b'=',
        // `print?` asks for help.
        [name @ .., b'?'] => {
            !name.is_empty()
                && name.iter().all(|&it| it.is_ascii_alphanumeric() || b"_.?".contains(&it))
        }
        _ => false,
    }
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

fn first_word(text: &str) -> &str {
    text.split_whitespace().next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn keeps_the_python_of_the_code_cells() {
        let notebook = json!({"cells": [
            {"cell_type": "markdown", "source": ["# Title"]},
            {"cell_type": "code", "source": ["%matplotlib inline\n", "a = (7\n", "  % 2)"]},
            {"cell_type": "code", "source": "%%writefile A.in\n1"},
            {"cell_type": "code", "source": "%%time\nif a:\n  !ls\n%time main()"},
            {"cell_type": "code", "source": "  b = 1"},
            {"cell_type": "code", "source": "!pip install \\\n  numpy\nc = \\\n  2"},
        ]});
        let code = super::code(notebook.to_string().as_bytes()).unwrap();
        assert_eq!(
            code,
            "pass # %matplotlib inline\na = (7\n  % 2)\npass # %%time\nif a:\n  pass # !ls\nmain()\nb = 1\n\
             pass # !pip install \\\n\nc = \\\n  2\n"
        );
    }

    #[test]
    fn only_what_ipython_would_run_is_not_the_students_fault() {
        for (code, message, needs_ipython) in [
            ("", "    files = !ls\n            ^\nSyntaxError: invalid syntax", true),
            ("", "    pip install numpy\nSyntaxError: invalid syntax", true),
            ("", "NameError: name 'display' is not defined", true),
            ("pass # %run words.py", "NameError: name 'YES' is not defined", true),
            ("pass # %pylab inline", "NameError: name 'sqrt' is not defined", true),
            ("pass # %matplotlib", "NameError: name 'YES' is not defined", false),
            ("", "    time = (1 +\nSyntaxError: invalid syntax", false),
            ("", "    if a != 0\nSyntaxError: expected ':'", false),
        ] {
            let check = |path: &str| {
                super::ensure_needs_no_ipython(path.as_ref(), code.as_bytes(), message.as_bytes())
            };
            assert_eq!(check("b.ipynb").is_err(), needs_ipython, "{message}");
            assert!(check("b.py").is_ok());
        }
    }
}
