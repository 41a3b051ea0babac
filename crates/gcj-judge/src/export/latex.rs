//! Turns a statement's Markdown into the LaTeX that a Kattis package holds.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

/// This heading starts the sample. A package keeps the sample in files, and its tools print those
/// instead.
const SAMPLE_HEADING: &str = "Sample";

pub fn from_markdown(markdown: &str) -> String {
    let mut latex = String::new();
    let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES);
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::Heading { level, .. }) => {
                let heading = text_to_the_end(&mut events);
                if heading == SAMPLE_HEADING {
                    break;
                }
                let command = match level {
                    HeadingLevel::H1 => "problemname",
                    HeadingLevel::H2 => "section*",
                    _ => "subsection*",
                };
                latex += &format!("\\{command}{{{}}}\n\n", escaped(&heading));
            }
            Event::Start(Tag::CodeBlock(_)) => {
                let code = text_to_the_end(&mut events);
                latex += &format!("\\begin{{verbatim}}\n{code}\\end{{verbatim}}\n\n");
            }
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                // Each cell ends with the separator, and the last one must not.
                latex.truncate(latex.trim_end_matches(" & ").len());
                latex += " \\\\ \\hline\n";
            }
            _ => latex += &translated(&event),
        }
    }
    latex
}

/// The text of a heading or a code block whose start has just been read.
fn text_to_the_end(events: &mut Parser) -> String {
    let mut all = String::new();
    while let Some(Event::Text(text) | Event::Code(text)) = events.next() {
        all += &text;
    }
    all
}

/// Statements are our own files, so one that uses more Markdown than this fails its test.
fn translated(event: &Event) -> String {
    let fixed = match event {
        Event::Text(text) => return with_powers(&escaped(text)),
        // `{}` stops `--`, two empty cells, from joining into a dash.
        Event::Code(code) => return format!("\\texttt{{{}}}", escaped(code).replace('-', "-{}")),
        Event::Start(Tag::Table(columns)) => {
            let spacing = "\\medskip\\renewcommand{\\arraystretch}{1.3}";
            let layout = "l|".repeat(columns.len());
            return format!("{spacing}\n\\begin{{tabular}}{{|{layout}}}\n\\hline\n");
        }
        Event::End(TagEnd::Table) => "\\end{tabular}\n\n\\medskip\n",
        Event::End(TagEnd::TableCell) => " & ",
        Event::Start(Tag::Paragraph | Tag::TableHead | Tag::TableRow | Tag::TableCell) => "",
        Event::End(TagEnd::Paragraph) => "\n\n",
        Event::SoftBreak | Event::End(TagEnd::Item) => "\n",
        Event::Start(Tag::List(None)) => "\\begin{itemize}\n",
        Event::Start(Tag::List(Some(_))) => "\\begin{enumerate}\n",
        Event::End(TagEnd::List(false)) => "\\end{itemize}\n\n",
        Event::End(TagEnd::List(true)) => "\\end{enumerate}\n\n",
        Event::Start(Tag::Item) => "\\item ",
        Event::Start(Tag::Emphasis) => "\\emph{",
        Event::Start(Tag::Strong) => "\\textbf{",
        Event::End(TagEnd::Emphasis | TagEnd::Strong) => "}",
        other => unimplemented!("a statement with {other:?}"),
    };
    fixed.to_owned()
}

const CARET: &str = "\\textasciicircum{}";

fn escaped(text: &str) -> String {
    let mut latex = String::new();
    for character in text.chars() {
        match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => latex += &format!("\\{character}"),
            '\\' => latex += "\\textbackslash{}",
            '~' => latex += "\\textasciitilde{}",
            '^' => latex += CARET,
            '≤' => latex += "$\\le$",
            '≥' => latex += "$\\ge$",
            '×' => latex += "$\\times$",
            '²' => latex += "$^2$",
            _ => latex.push(character),
        }
    }
    latex
}

/// Sets the digits after each caret as an exponent: `10^100` becomes `10$^{100}$`.
fn with_powers(latex: &str) -> String {
    let mut parts = latex.split(CARET);
    let mut result = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let digits = part.find(|c: char| !c.is_ascii_digit()).unwrap_or(part.len());
        let (exponent, rest) = part.split_at(digits);
        result += &format!("$^{{{exponent}}}${rest}");
    }
    result
}

#[cfg(test)]
mod tests {
    use super::from_markdown;

    #[test]
    fn sets_symbols_and_tables_and_takes_the_sample_out() {
        let latex = from_markdown(
            "# A & B\n\n`Case #x` for B ≤ 10^14.\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n\
             ## Sample\n\nInput:\n\n```input\n1\n```\n\n```output\n2\n```\n",
        );
        assert!(latex.starts_with("\\problemname{A \\& B}"));
        assert!(latex.contains("\\texttt{Case \\#x} for B $\\le$ 10$^{14}$."));
        assert!(latex.contains("1 & 2 \\\\") && !latex.contains("Input"));
    }
}
