//! A 4×4 board of one-byte cells, as text.

use std::fmt::{self, Display, Write};

use crate::internal::spell_out;
use crate::{Fault, Position, Reader};

/// Reads four records of four cells.
pub fn read<T: Copy + Default>(
    reader: &mut Reader,
    decode: impl Fn(u8) -> Result<T, Fault>,
) -> Result<[T; 16], Fault> {
    let mut cells = [T::default(); 16];
    for (row, number) in cells.chunks_mut(4).zip(1..) {
        reader.record(format_args!("row {number}"), 4, "cells", |record| {
            row.iter_mut().try_for_each(|cell| record.symbol(&decode).map(|value| *cell = value))
        })?;
    }
    Ok(cells)
}

/// Decodes four strings of four cells.
pub fn from_rows<T: Copy + Default>(
    rows: &[impl AsRef<str>],
    decode: impl Fn(u8) -> Result<T, Fault>,
) -> Result<[T; 16], Fault> {
    if rows.len() != 4 {
        return Err(Fault::expected("4 rows").found(rows.len()));
    }
    let mut cells = [T::default(); 16];
    for (cells, row) in cells.chunks_mut(4).zip(rows) {
        let row = row.as_ref().as_bytes();
        let quote = |fault: Fault| fault.found(format_args!("the row `{}`", spell_out(row)));
        if row.len() != 4 {
            return Err(quote(Fault::expected("4 cells")));
        }
        for (cell, &symbol) in cells.iter_mut().zip(row) {
            *cell = decode(symbol).map_err(quote)?;
        }
    }
    Ok(cells)
}

/// Writes four lines of four cells, without the last line end.
pub fn write(f: &mut fmt::Formatter<'_>, cells: [impl Display; 16]) -> fmt::Result {
    for (index, cell) in cells.iter().enumerate() {
        if index > 0 && index % 4 == 0 {
            f.write_char('\n')?;
        }
        cell.fmt(f)?;
    }
    Ok(())
}

/// Where the cell with this index lies.
pub fn position(index: usize) -> Position {
    Position { row: index / 4, column: index % 4 }
}

/// Draws the cells in four lines, with brackets around those that are `marked`.
pub fn draw(cells: [impl Display; 16], marked: &[Position]) -> String {
    let cell = |index| match marked.contains(&position(index)) {
        true => format!("[{}]", cells[index]),
        false => format!(" {} ", cells[index]),
    };
    (0..4).map(|row| (4 * row..4 * row + 4).map(cell).collect::<String>() + "\n").collect()
}
