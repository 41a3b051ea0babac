//! A 4×4 board of one-byte cells, as text.

use std::fmt::{self, Write};

use crate::text::spell_out;
use crate::{Fault, Position, Reader};

pub(crate) const SIDE: usize = 4;
pub(crate) const CELLS: usize = SIDE * SIDE;

/// Reads four records of four cells.
pub fn read<T: Copy + Default>(
    reader: &mut Reader,
    decode: impl Fn(u8) -> Result<T, Fault>,
) -> Result<[T; CELLS], Fault> {
    let mut cells = [T::default(); CELLS];
    for (row, number) in cells.chunks_mut(SIDE).zip(1..) {
        reader.record(format_args!("row {number}"), SIDE, "cells", |record| {
            for cell in row {
                *cell = record.symbol(&decode)?;
            }
            Ok(())
        })?;
    }
    Ok(cells)
}

/// Decodes four strings of four cells.
pub fn from_rows<T: Copy + Default>(
    rows: &[impl AsRef<str>],
    decode: impl Fn(u8) -> Result<T, Fault>,
) -> Result<[T; CELLS], Fault> {
    if rows.len() != SIDE {
        return Err(Fault::expected("4 rows").found(rows.len()));
    }
    let mut cells = [T::default(); CELLS];
    for (cells, row) in cells.chunks_mut(SIDE).zip(rows) {
        let row = row.as_ref().as_bytes();
        let quote = |fault: Fault| fault.found(format_args!("the row `{}`", spell_out(row)));
        if row.len() != SIDE {
            return Err(quote(Fault::expected("4 cells")));
        }
        for (cell, &symbol) in cells.iter_mut().zip(row) {
            *cell = decode(symbol).map_err(quote)?;
        }
    }
    Ok(cells)
}

/// Writes four lines of four cells, without the last line end.
pub fn write(f: &mut fmt::Formatter<'_>, cells: [char; CELLS]) -> fmt::Result {
    for (index, cell) in cells.into_iter().enumerate() {
        if index > 0 && index % SIDE == 0 {
            f.write_char('\n')?;
        }
        f.write_char(cell)?;
    }
    Ok(())
}

/// Where the cell with this index lies.
pub fn position(index: usize) -> Position {
    Position { row: index / SIDE, column: index % SIDE }
}

/// Draws the cells in four lines, with brackets around those that are `marked`.
pub fn draw(cells: [char; CELLS], marked: &[Position]) -> String {
    let mut drawing = String::with_capacity("[X]".len() * CELLS + SIDE);
    for (index, cell) in cells.into_iter().enumerate() {
        let position = position(index);
        if marked.contains(&position) {
            drawing.extend(['[', cell, ']']);
        } else {
            drawing.extend([' ', cell, ' ']);
        }
        if position.column == SIDE - 1 {
            drawing.push('\n');
        }
    }
    drawing
}
