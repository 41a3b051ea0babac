//! Reads a lawn.

use gcj_io::{Fault, Field, Reader};

use crate::case::{MAX_CELLS, UNCUT, count_cells};
use crate::{Height, Lawn};

pub(crate) const MAX_CONTEST_SIDE: u64 = 100;

// Each field has the range that we accept, then the contest's, which `--strict` enforces.
const ROWS: Field = Field::new("a number of rows", 1..=MAX_CELLS, 1..=MAX_CONTEST_SIDE);
const COLUMNS: Field = Field::new("a number of columns", 1..=MAX_CELLS, 1..=MAX_CONTEST_SIDE);
const HEIGHT: Field = Field::new("a height", 0..=UNCUT as u64, 1..=UNCUT as u64);

pub(crate) fn read(reader: &mut Reader) -> Result<Lawn, Fault> {
    let (rows, columns) = reader.record("N and M", 2, "numbers", |record| {
        Ok((record.number(&ROWS)?, record.number(&COLUMNS)?))
    })?;
    let mut heights = Vec::with_capacity(count_cells(rows, columns)?);
    let column_count = columns as usize;
    for row in 1..=rows {
        reader.record(format_args!("row {row}"), column_count, "heights", |record| {
            for _ in 0..columns {
                heights.push(record.number(&HEIGHT)? as Height);
            }
            Ok(())
        })?;
    }
    Ok(Lawn { column_count, heights })
}
