//! The program in a Jupyter notebook: its code cells, less its magics.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use gcj_io::internal::escape;
use serde_json::Value;

/// These run the code that they are given. Other magics, such as `%%writefile`, take no Python.
const TIMING_MAGICS: [&str; 4] = ["time", "timeit", "capture", "prun"];

pub(super) fn is_notebook(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ipynb"))
}

pub(super) fn code(json: &[u8]) -> Result<String> {
    let notebook: Value = serde_json::from_slice(json).context("it is not a notebook")?;
    let language = notebook["metadata"]["kernelspec"]["language"].as_str().unwrap_or("python");
    let is_python = language.to_lowercase().starts_with("python");
    ensure!(is_python, "it is in {}, not Python", escape(language.as_bytes()));
    let mut code = String::new();
    for cell in notebook["cells"].as_array().context("it has no cells")? {
        // The format allows one string, or a list of lines.
        let text: String = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            other => other.as_str().unwrap_or_default().to_owned(),
        };
        let cell_magic = text.trim_start().strip_prefix("%%");
        if cell["cell_type"] == "code"
            && cell_magic.is_none_or(|magic| TIMING_MAGICS.contains(&first_word(magic)))
        {
            for line in text.lines() {
                code += &without_magic(line);
                code.push('\n');
            }
        }
    }
    Ok(code)
}

/// `%time main()` becomes `main()`, and any other magic or `!command` becomes `pass`.
fn without_magic(line: &str) -> String {
    let statement = line.trim_start();
    let indent = &line[..line.len() - statement.len()];
    // A statement that is broken over two lines may go on with `% (a, b)` or `!= 0`.
    let is_magic = match statement.as_bytes() {
        [b'%', next, ..] => next.is_ascii_lowercase() || *next == b'%',
        [b'!', next, ..] => *next != b'=',
        // `print?` asks for help.
        [name @ .., b'?'] => {
            !name.is_empty()
                && name.iter().all(|&it| it.is_ascii_alphanumeric() || b"_.?".contains(&it))
        }
        _ => false,
    };
    match statement.strip_prefix("%time ") {
        Some(timed) => format!("{indent}{}", timed.trim_start()),
        None if is_magic => format!("{indent}pass"),
        None => line.to_owned(),
    }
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
        ]});
        let code = super::code(notebook.to_string().as_bytes()).unwrap();
        assert_eq!(code, "pass\na = (7\n  % 2)\npass\nif a:\n  pass\nmain()\n");
    }
}
