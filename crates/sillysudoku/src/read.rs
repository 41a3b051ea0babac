//! Reads a board, in a list of cases or alone.

use gcj_io::internal::board;
use gcj_io::{Fault, Reader};

use crate::Board;
use crate::case::decode_cell;

/// Symbols enough to tell one board from a T of four digits and a board.
const ROW_AND_BOARD: usize = 20;

pub(crate) fn read(reader: &mut Reader) -> Result<Board, Fault> {
    Ok(Board { cells: board::read(reader, decode_cell)? })
}

/// Reads one board that comes without T. Rows can look like a number, so this looks ahead.
pub(crate) fn read_lone(reader: &mut Reader) -> Result<Option<Board>, Fault> {
    if reader.preview(1) == b"{" {
        return read_literal(reader).map(Some);
    }
    let preview = reader.preview(ROW_AND_BOARD);
    let without_spaces = |line: &[u8]| line.iter().copied().filter(|&byte| byte != b' ').collect();
    let lines: Vec<Vec<u8>> = preview.split(|&byte| byte == b'\n').map(without_spaces).collect();
    let first_word = preview.split(u8::is_ascii_whitespace).next().unwrap_or_default();

    let are_cells = |symbols: &[u8]| symbols.iter().all(|&symbol| decode_cell(symbol).is_ok());
    let is_row = |symbols: &[u8]| symbols.len() == 4 && are_cells(symbols);
    let is_board = lines.iter().all(|line| line.len() * lines.len() == 16 && are_cells(line));
    // Too short for any list of cases, so reading it as a board will find the slip.
    let is_mistyped_board =
        lines.len() == 4 && lines[0].len() == 4 && lines.concat().len() < ROW_AND_BOARD;
    if is_board || is_mistyped_board {
        return read(reader).map(Some);
    }
    let cannot_be_count = |symbols: &[u8]| {
        is_row(symbols) && (symbols[0] == b'0' || !symbols.iter().all(u8::is_ascii_digit))
    };
    if cannot_be_count(first_word) || cannot_be_count(&lines[0]) {
        return Err(Fault::expected("the number of cases").found("a row of a board").hint(
            "the count line is missing; only one board alone, of exactly 16 cells, needs none",
        ));
    }
    Ok(None)
}

/// Reads TopCoder's `{"--21", "--34", "2143", "3412"}`.
fn read_literal(reader: &mut Reader) -> Result<Board, Fault> {
    const TEMPLATE: &[u8] = br#"{"????","????","????","????"}"#;
    let mut cells = Vec::new();
    for &wanted in TEMPLATE {
        reader
            .symbol(|symbol| match wanted {
                b'?' => decode_cell(symbol.unwrap_or_default()).map(|cell| cells.push(cell)),
                _ if symbol == Some(wanted) => Ok(()),
                _ => Err(Fault::expected(format_args!("`{}`", char::from(wanted)))),
            })
            .map_err(|fault| {
                fault.hint(r#"a literal looks like {"--21", "--34", "2143", "3412"}"#)
            })?;
    }
    Ok(Board { cells: std::array::from_fn(|index| cells[index]) })
}
