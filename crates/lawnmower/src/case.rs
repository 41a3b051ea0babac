//! A lawn.

use std::fmt;
use std::slice::ChunksExact;

use gcj_io::internal::spaced;
use gcj_io::{Fault, Position};

/// A height of grass, from 0 to 100.
pub type Height = u8;

pub(crate) const UNCUT: Height = 100;
pub(crate) const MAX_CELLS: u64 = 10_000_000;

/// The wanted height of each cell of a rectangle. Displays as a case of the input format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lawn {
    pub(crate) column_count: usize,
    /// Row by row.
    pub(crate) heights: Vec<Height>,
}

impl Lawn {
    /// A lawn from its rows.
    ///
    /// # Errors
    /// Unless the rows are equally long and hold 1 to 10^7 heights, none above 100.
    pub fn from_rows(rows: &[impl AsRef<[Height]>]) -> Result<Self, Fault> {
        let column_count = rows.first().map_or(0, |row| row.as_ref().len());
        let mut heights = Vec::with_capacity(count_cells(rows.len() as u64, column_count as u64)?);
        for row in rows.iter().map(AsRef::as_ref) {
            if row.len() != column_count {
                return Err(Fault::expected(format_args!("{column_count} heights in every row"))
                    .found(row.len()));
            }
            heights.extend_from_slice(row);
        }
        match heights.iter().find(|&&height| height > UNCUT) {
            Some(height) => {
                Err(Fault::expected(format_args!("a height from 0 to {UNCUT}")).found(height))
            }
            None => Ok(Self { column_count, heights }),
        }
    }

    /// N, the number of rows.
    pub fn row_count(&self) -> usize {
        self.heights.len() / self.column_count
    }

    /// M, the number of columns.
    pub fn column_count(&self) -> usize {
        self.column_count
    }

    /// The rows, from the top.
    pub fn rows(&self) -> ChunksExact<'_, Height> {
        self.heights.chunks_exact(self.column_count)
    }

    pub(crate) fn row(&self, row: usize) -> impl Iterator<Item = Height> {
        self.heights[row * self.column_count..][..self.column_count].iter().copied()
    }

    pub(crate) fn column(&self, column: usize) -> impl Iterator<Item = Height> {
        self.heights[column..].iter().step_by(self.column_count).copied()
    }

    /// The tallest height in each row, and in each column.
    pub(crate) fn maxima(&self) -> (Vec<Height>, Vec<Height>) {
        let rows = (0..self.row_count()).map(|row| self.row(row).fold(0, Height::max));
        let columns = (0..self.column_count).map(|column| self.column(column).fold(0, Height::max));
        (rows.collect(), columns.collect())
    }

    /// Each cell and its height, row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (Position, Height)> {
        self.rows().enumerate().flat_map(|(row, heights)| {
            heights
                .iter()
                .enumerate()
                .map(move |(column, &height)| (Position { row, column }, height))
        })
    }
}

impl fmt::Display for Lawn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.row_count(), self.column_count)?;
        self.rows().try_for_each(|row| write!(f, "\n{}", spaced(row)))
    }
}

pub(crate) fn count_cells(rows: u64, columns: u64) -> Result<usize, Fault> {
    match rows.saturating_mul(columns) {
        cells @ 1..=MAX_CELLS => Ok(cells as usize),
        _ => Err(Fault::expected(format_args!("a lawn of 1 to {MAX_CELLS} cells"))
            .found(format_args!("{rows} by {columns}"))),
    }
}
