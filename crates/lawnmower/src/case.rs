//! A lawn.

use std::fmt;
use std::slice::ChunksExact;
use std::str::FromStr;

use gcj_io::Fault;
use gcj_io::parse_case;
use gcj_io::text::spaced;

use crate::Solver;

/// A height of grass, from 0 to 100.
pub type Height = u8;

/// The height of all the grass at the start.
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
        let column_count = match rows.first() {
            Some(row) => row.as_ref().len(),
            None => 0,
        };
        let cell_count = count_cells(rows.len() as u64, column_count as u64)?;
        let mut heights = Vec::with_capacity(cell_count);
        for row in rows {
            let row = row.as_ref();
            if row.len() != column_count {
                let fault = Fault::expected(format_args!("{column_count} heights in every row"));
                return Err(fault.found(row.len()));
            }
            heights.extend_from_slice(row);
        }
        for &height in &heights {
            if height > UNCUT {
                let fault = Fault::expected(format_args!("a height from 0 to {UNCUT}"));
                return Err(fault.found(height));
            }
        }
        Ok(Self { column_count, heights })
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

    pub(crate) fn height(&self, row: usize, column: usize) -> Height {
        self.heights[row * self.column_count + column]
    }

    /// The tallest height in each row.
    pub(crate) fn row_maxima(&self) -> Vec<Height> {
        self.rows().map(tallest).collect()
    }

    /// The tallest height in each column.
    pub(crate) fn column_maxima(&self) -> Vec<Height> {
        let mut maxima = vec![0; self.column_count];
        for row in self.rows() {
            for (column, &height) in row.iter().enumerate() {
                maxima[column] = height.max(maxima[column]);
            }
        }
        maxima
    }
}

impl fmt::Display for Lawn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.row_count(), self.column_count)?;
        for row in self.rows() {
            write!(f, "\n{}", spaced(row))?;
        }
        Ok(())
    }
}

/// Reads one case of the input format, without the number of cases.
///
/// ```
/// use lawnmower::Lawn;
///
/// let lawn: Lawn = "2 3\n100 7 40\n9 7 9".parse()?;
/// assert_eq!(lawn, Lawn::from_rows(&[[100, 7, 40], [9, 7, 9]])?);
/// # Ok::<(), lawnmower::Fault>(())
/// ```
impl FromStr for Lawn {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        parse_case::<Solver>(text)
    }
}

#[inline(always)]
pub(crate) fn tallest(heights: &[Height]) -> Height {
    let mut tallest = 0;
    for &height in heights {
        tallest = height.max(tallest);
    }
    tallest
}

/// The number of cells, unless a lawn cannot have that many.
pub(crate) fn count_cells(rows: u64, columns: u64) -> Result<usize, Fault> {
    let cells = rows.saturating_mul(columns);
    if cells == 0 || cells > MAX_CELLS {
        let fault = Fault::expected(format_args!("a lawn of 1 to {MAX_CELLS} cells"));
        return Err(fault.found(format_args!("{rows} by {columns}")));
    }
    Ok(cells as usize)
}
