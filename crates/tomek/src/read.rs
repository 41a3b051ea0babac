//! Reads a board.

use gcj_io::board;
use gcj_io::{Fault, Reader};

use crate::Board;
use crate::case::decode_cell;

pub(crate) fn read(reader: &mut Reader) -> Result<Board, Fault> {
    let board = Board::new(board::read(reader, decode_cell)?)?;
    if reader.is_strict() && !board.is_reachable() {
        let rules = "a board that legal play reaches (at most one T, X first, no move after a win)";
        return Err(Fault::expected(rules).strict_only());
    }
    Ok(board)
}
