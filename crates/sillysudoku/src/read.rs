//! Reads a board, as four rows or as TopCoder's literal, with or without T before it.

use gcj_io::board;
use gcj_io::{Fault, Reader};

use crate::Board;
use crate::case::decode_cell;

const SIDE: usize = 4;
const CELLS: usize = SIDE * SIDE;

const LABEL_HINT: &str = "from each of TopCoder's examples, keep only the part in braces";

pub(crate) fn read(reader: &mut Reader) -> Result<Board, Fault> {
    // Some people start each line of a list with its comma.
    if reader.peek_symbol() == Some(b',') && reader.preview(2).ends_with(b"{") {
        reader.symbol(|symbol| expect_symbol(symbol, b','))?;
    }
    if reader.peek_symbol() == Some(b'{') {
        return read_literal(reader);
    }
    match board::read(reader, decode_cell) {
        Ok(cells) => Ok(Board { cells }),
        Err(fault) if stopped_at_label(reader) => Err(fault.hint(LABEL_HINT)),
        Err(fault) => Err(fault),
    }
}

/// Whether reading stopped in `2)` or at `Returns: 3`, which TopCoder prints around an example.
fn stopped_at_label(reader: &mut Reader) -> bool {
    const RETURNS: &[u8] = b"Returns";
    match reader.peek_on_line() {
        Some(b')') => true,
        Some(b'5'..=b'9') => reader.preview(2).ends_with(b")"),
        Some(b'R') => reader.preview(RETURNS.len()) == RETURNS,
        _ => false,
    }
}

/// Whether the input is literals, or one board's rows, with no T before them.
/// Rows can look like a number, so this looks ahead.
pub(crate) fn starts_without_count(reader: &mut Reader) -> Result<bool, Fault> {
    if reader.peek_symbol() == Some(b'{') {
        return Ok(true);
    }
    // The shortest input with T is one digit and a board. Looking further could wait on a pipe
    // for ever, so do that only after a first line of four symbols, which as T has four digits.
    let mut preview = Preview::new(reader, 1 + CELLS);
    if preview.lines[0].len() == SIDE {
        preview = Preview::new(reader, SIDE + CELLS);
    }

    if preview.has_label_before_literal() {
        return Err(Fault::expected("a board in braces").found("other text").hint(LABEL_HINT));
    }
    if preview.is_board() && preview.could_start_with_count() {
        return Err(two_readings());
    }
    if preview.is_board() || preview.is_mistyped_board() {
        return Ok(true);
    }
    if is_row_and_no_count(&preview.words[0]) || is_row_and_no_count(&preview.lines[0]) {
        return Err(Fault::expected("the number of cases").found("a row of a board").hint(
            "the count line is missing; only boards in braces, or one board of 16 cells, need none",
        ));
    }
    Ok(false)
}

/// The first symbols of the input, split in two ways. Neither list is ever empty.
struct Preview {
    words: Vec<Vec<u8>>,
    /// Without their spaces.
    lines: Vec<Vec<u8>>,
}

impl Preview {
    fn new(reader: &mut Reader, symbols: usize) -> Self {
        let text = reader.preview(symbols);
        let words = text.split(u8::is_ascii_whitespace).map(<[u8]>::to_vec).collect();
        let mut lines = Vec::new();
        for line in text.split(|&byte| byte == b'\n') {
            lines.push(line.iter().copied().filter(|&byte| byte != b' ').collect());
        }
        Self { words, lines }
    }

    /// Whether something other than T, such as `2)`, stands before the first literal.
    fn has_label_before_literal(&self) -> bool {
        let symbols = self.words.concat();
        match symbols.iter().position(|&symbol| symbol == b'{') {
            Some(brace) => symbols[..brace].iter().any(|it| !it.is_ascii_digit() && *it != b','),
            None => false,
        }
    }

    /// Whether the input is 16 cells, with equally many on each line.
    fn is_board(&self) -> bool {
        self.lines.iter().all(|line| line.len() * self.lines.len() == CELLS && are_cells(line))
    }

    /// Whether the input has a board's four lines, and is too short to be T and a board.
    /// Reading it as a board will then point to the slip.
    fn is_mistyped_board(&self) -> bool {
        let symbols = self.lines.concat().len();
        self.lines.len() == SIDE && self.lines[0].len() == SIDE && symbols < SIDE + CELLS
    }

    /// Whether a lone board could also be T and a board that lacks a cell or so, as
    /// `1 ---- ---- ---- ---` could.
    fn could_start_with_count(&self) -> bool {
        let first = &self.words[0];
        let is_positive_number =
            first.iter().all(u8::is_ascii_digit) && first.iter().any(|&digit| digit != b'0');
        // Two ordinary ways to write a board: `1234 3412 ...`, and four lines like `1 - - -`.
        let is_whole_rows = first.len().is_multiple_of(SIDE);
        let is_even_grid =
            self.lines.len() == SIDE && self.words.iter().all(|word| word.len() == first.len());
        is_positive_number && !is_whole_rows && !is_even_grid
    }
}

fn two_readings() -> Fault {
    Fault::expected("input that can be read in only one way")
        .found("either one board of 16 cells, or a count and a board that lacks a cell or more")
        .hint("write one board as four rows of four cells; after a count, add the missing cells")
}

fn are_cells(symbols: &[u8]) -> bool {
    symbols.iter().all(|&symbol| decode_cell(symbol).is_ok())
}

/// Whether `symbols` are a row that nobody would write as T, such as `1---` or `0012`.
fn is_row_and_no_count(symbols: &[u8]) -> bool {
    let is_row = symbols.len() == SIDE && are_cells(symbols);
    is_row && (symbols[0] == b'0' || !symbols.iter().all(u8::is_ascii_digit))
}

/// Reads TopCoder's `{"--21", "--34", "2143", "3412"}`.
fn read_literal(reader: &mut Reader) -> Result<Board, Fault> {
    const TEMPLATE: &[u8] = br#"{"????","????","????","????"}"#;
    let add_hint =
        |fault: Fault| fault.hint(r#"a literal looks like {"--21", "--34", "2143", "3412"}"#);
    let mut cells = Vec::new();
    for &wanted in TEMPLATE {
        if wanted == b'?' {
            let cell = reader.symbol(|symbol| decode_cell(symbol.unwrap_or_default()));
            cells.push(cell.map_err(add_hint)?);
        } else {
            reader.symbol(|symbol| expect_symbol(symbol, wanted)).map_err(add_hint)?;
        }
    }
    // A literal that was pasted from a list has a comma after it, and often the last one does too.
    if reader.peek_on_line() == Some(b',') {
        reader.symbol(|symbol| expect_symbol(symbol, b','))?;
    }
    Ok(Board { cells: std::array::from_fn(|index| cells[index]) })
}

fn expect_symbol(symbol: Option<u8>, wanted: u8) -> Result<(), Fault> {
    if symbol == Some(wanted) {
        return Ok(());
    }
    Err(Fault::expected(format_args!("`{}`", char::from(wanted))))
}
