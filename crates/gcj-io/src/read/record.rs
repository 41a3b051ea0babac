//! Catches a record of the wrong length where it happens, whatever the layout.
//!
//! If the first record fills exactly one line, every record must. In any other layout, a record
//! that runs over a line break starts at the start of a line and ends at the end of one.

use std::fmt::Display;

use super::{Fault, Field, Reader};

/// What the format puts on one line, while it is being read.
///
/// Each method that reads a value fails if the record is too short or the value is refused.
pub struct Record<'r, 'a> {
    reader: &'r mut Reader<'a>,
    unit: &'static str,
    len: usize,
    values_read: usize,
    may_break: bool,
    values_before_break: Option<usize>,
}

impl<'a> Reader<'a> {
    /// Reads a record of `len` values with `read`. Messages call it `name` and its values `unit`,
    /// as in "row 2: expected 4 cells, found 3".
    ///
    /// # Errors
    /// If `read` fails, or the record does not lie on its lines as it must.
    pub fn record<T>(
        &mut self,
        name: impl Display,
        len: usize,
        unit: &'static str,
        read: impl FnOnce(&mut Record<'_, 'a>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.skip_spacing();
        let start = self.mark();
        let starts_line = self.starts_line;
        let may_break = starts_line && self.one_record_per_line != Some(true);
        let mut record = Record {
            reader: self,
            unit,
            len,
            values_read: 0,
            may_break,
            values_before_break: None,
        };
        let locate = |fault: Fault| fault.or_at(start).within(&name);
        let value = read(&mut record).map_err(locate)?;
        record.finish(starts_line).map_err(locate)?;
        Ok(value)
    }
}

impl Record<'_, '_> {
    /// Reads a whole number.
    #[inline]
    pub fn number(&mut self, field: &Field) -> Result<u64, Fault> {
        self.advance()?;
        self.reader.number(field)
    }

    /// Reads a cell of one byte, which needs no space around it.
    #[inline]
    pub fn symbol<T>(&mut self, decode: impl FnOnce(u8) -> Result<T, Fault>) -> Result<T, Fault> {
        let symbol = self.advance()?;
        self.reader.take_symbol(decode(symbol), 1)
    }

    /// Reads up to the next spacing, dropping leading zeros. A word of more than `longest` bytes
    /// is cut to `longest + 1`, and `parse` must refuse it.
    pub fn word<T>(
        &mut self,
        longest: usize,
        parse: impl FnOnce(&[u8]) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.advance()?;
        self.reader.word(longest, parse)
    }

    /// Adds to the expected length, for a record that states its own.
    pub fn lengthen(&mut self, values: usize) {
        self.len = self.len.saturating_add(values);
    }

    /// Moves to the next value, and returns its first byte.
    #[inline]
    fn advance(&mut self) -> Result<u8, Fault> {
        let first_byte = match self.reader.skip_single_space() {
            Some(byte) => byte,
            None => self.skip_any_spacing()?,
        };
        self.values_read += 1;
        Ok(first_byte)
    }

    /// The part of [`advance`](Self::advance) that may meet a line end, or the end of the input.
    fn skip_any_spacing(&mut self) -> Result<u8, Fault> {
        if self.values_read > 0 && self.reader.at_line_end() {
            if !self.may_break {
                return Err(self.wrong_length().found(self.values_read));
            }
            self.values_before_break.get_or_insert(self.values_read);
        }
        match self.reader.skip_spacing() {
            Some(first_byte) => Ok(first_byte),
            None => Err(self.wrong_length().input_ended(self.values_read)),
        }
    }

    #[inline]
    fn finish(&mut self, starts_line: bool) -> Result<(), Fault> {
        let ends_line = self.reader.at_line_end();
        let fills_one_line = starts_line && ends_line && self.values_before_break.is_none();
        // The first record of the input decides this for all the others.
        let must_fill_one_line = *self.reader.one_record_per_line.get_or_insert(fills_one_line);
        if ends_line {
            return Ok(());
        }
        if let Some(values) = self.values_before_break {
            return Err(self.wrong_length().found(format_args!("{values} on this line")));
        }
        if must_fill_one_line {
            return Err(self.reader.blame_surplus(self.wrong_length()));
        }
        Ok(())
    }

    #[cold]
    fn wrong_length(&self) -> Fault {
        let unit = if self.len == 1 { self.unit.trim_end_matches('s') } else { self.unit };
        Fault::expected(format_args!("{} {unit}", self.len))
    }
}
