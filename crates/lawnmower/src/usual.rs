//! The fast reader for the usual layout.

use gcj_io::usual::{Cursor, Span, measure_cases};

use crate::case::{MOST_CELLS, UNCUT, count_cells};
use crate::{Height, Lawn};

pub(crate) fn measure(text: &[u8], most_cases: u64) -> Span {
    measure_cases(text, most_cases, |cursor| Some(1 + read_size(cursor)?.0))
}

pub(crate) fn read(text: &[u8], mut visit: impl FnMut(&Lawn)) -> Option<()> {
    let mut cursor = Cursor::new(text);
    let mut lawn = Lawn { column_count: 1, heights: Vec::new() };
    while !cursor.rest.is_empty() {
        let (rows, columns) = read_size(&mut cursor)?;
        lawn.column_count = columns;
        lawn.heights.resize(rows * columns, 0);
        for row in lawn.heights.chunks_exact_mut(columns) {
            for height in row {
                *height = cursor.number(UNCUT.into())? as Height;
            }
            cursor.line_end()?;
        }
        visit(&lawn);
    }
    Some(())
}

fn read_size(cursor: &mut Cursor) -> Option<(usize, usize)> {
    let (rows, columns) = (cursor.number(MOST_CELLS as u32)?, cursor.number(MOST_CELLS as u32)?);
    cursor.line_end()?;
    // A lawn cannot have more cells than there are bytes to describe it.
    let fits = count_cells(rows.into(), columns.into()).ok()? <= cursor.rest.len();
    fits.then_some((rows as usize, columns as usize))
}
