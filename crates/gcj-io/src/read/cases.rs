//! The frame around the cases: T before them, and nothing after.

use std::io::Read;
use std::marker::PhantomData;

use super::reader::Mark;
use super::source::{MAX_CASE_BYTES, Source};
use super::{Fault, Field, Reader};
use crate::fast::Span;
use crate::{Error, InputError, Problem};

const COUNT_HINT: &str = "the first line must hold the number of cases; is it missing?";

/// Reads all the cases of an input into memory, in time linear in its length. Cases past T are
/// left unread, or refused if `strict`, which also refuses whatever the contest's limits exclude.
///
/// # Errors
/// [`Error::Input`] or [`Error::Read`].
pub fn read_cases<P: Problem>(
    input: impl Read + Send,
    strict: bool,
) -> Result<Vec<P::Case>, Error> {
    let mut cases = Cases::<P>::open(input, strict)?;
    let mut all = Vec::new();
    while let Some(case) = cases.next_case()? {
        all.push(case);
    }
    cases.finish()?;
    Ok(all)
}

/// Reads a text that is one case and nothing else, without T. This serves each case's `FromStr`.
pub fn parse_case<P: Problem>(text: &str) -> Result<P::Case, Fault> {
    let source = Source::new(text.as_bytes()).expect("memory can be read");
    let mut reader = Reader::new(source, false);
    reader.case_count = 1;
    let case = P::read(&mut reader)?;
    if reader.skip_spacing().is_some() {
        return Err(reader.blame_surplus(Fault::expected("nothing after the case")));
    }
    Ok(case)
}

/// The cases of one input, in order.
pub(crate) struct Cases<'a, P: Problem> {
    reader: Reader<'a>,
    cases_read: u64,
    /// Whether the input starts with T. Without it, the count grows as cases are found.
    has_count: bool,
    /// Whether T shares its line, as it seems to when it is really the start of a case.
    count_shares_line: bool,
    problem: PhantomData<P>,
}

impl<'a, P: Problem> Cases<'a, P> {
    /// Reads up to the first case.
    pub fn open(input: impl Read + Send + 'a, strict: bool) -> Result<Self, Error> {
        let mut cases = Self {
            reader: Reader::new(Source::new(input).map_err(Error::Read)?, strict),
            cases_read: 0,
            has_count: true,
            count_shares_line: false,
            problem: PhantomData,
        };
        cases.read_limited(None, "before the first case", |cases| {
            cases.reader.skip_spacing();
            let start = cases.reader.mark();
            cases.read_head(start).map_err(|fault| fault.or_at(start))
        })?;
        Ok(cases)
    }

    fn read_head(&mut self, start: Mark) -> Result<(), Fault> {
        let reader = &mut self.reader;
        if P::starts_without_count(reader)? {
            self.has_count = false;
            return Ok(());
        }

        let name = "the number of cases";
        if reader.skip_spacing().is_none() {
            return Err(reader.blame_word(Fault::expected(name), start));
        }
        let count = Field::new(name, 0..=u64::MAX, 1..=P::ABOUT.most_contest_cases);
        reader.case_count = reader.number(&count).map_err(|fault| fault.hint(COUNT_HINT))?;
        self.count_shares_line = !reader.at_line_end();
        reader.skip_spacing();
        Ok(())
    }

    pub fn count(&self) -> u64 {
        self.reader.case_count
    }

    pub fn remaining(&self) -> u64 {
        self.count() - self.cases_read
    }

    pub fn next_number(&self) -> u64 {
        self.cases_read + 1
    }

    /// Whether the input starts with T. If not, its answers take no label.
    pub fn has_count(&self) -> bool {
        self.has_count
    }

    pub fn next_case(&mut self) -> Result<Option<P::Case>, Error> {
        if self.remaining() == 0 {
            if self.has_count || self.skip_gap()?.is_none() {
                return Ok(None);
            }
            self.reader.case_count += 1;
        }
        self.skip_gap()?;
        let read = if self.has_count { Self::read_counted_case } else { Self::read_uncounted_case };
        let case = self.read_limited(Some(self.next_number()), "in one case", read)?;
        self.cases_read += 1;
        Ok(Some(case))
    }

    fn read_counted_case(&mut self) -> Result<P::Case, Fault> {
        let case = P::read(&mut self.reader).map_err(|fault| self.hint_at_count(fault))?;
        if self.remaining() == 1 && !self.reader.at_line_end() {
            let fault = Fault::expected("the line to end after the last case");
            let fault = self.reader.blame_surplus(fault);
            return Err(self.hint_at_count(fault));
        }
        Ok(case)
    }

    fn read_uncounted_case(&mut self) -> Result<P::Case, Fault> {
        let max_cases = P::ABOUT.most_contest_cases;
        if self.reader.is_strict() && self.count() > max_cases {
            let fault = Fault::expected(format_args!("at most {max_cases} cases"));
            return Err(fault.found("more").strict_only());
        }
        P::read(&mut self.reader)
    }

    /// Adds a hint if a wrong or missing T would explain `fault`.
    fn hint_at_count(&self, fault: Fault) -> Fault {
        if self.cases_read == 0 && self.count_shares_line {
            fault.hint(COUNT_HINT)
        } else if fault.is_input_end() {
            let count = self.count();
            fault.hint(format_args!("the number of cases is {count}; is it wrong, or missing?"))
        } else {
            fault
        }
    }

    /// Looks past the last case. Text there is a warning, or an error if the reader is strict.
    pub fn finish(mut self) -> Result<Option<InputError>, Error> {
        if self.skip_gap()?.is_none() {
            return Ok(None);
        }
        let count = self.count();
        let mark = self.reader.mark();
        let fault = Fault::expected("the end of the input").hint(format_args!(
            "the number of cases is {count}, so nothing from this line on was answered"
        ));
        let fault = self.reader.blame_word(fault, mark);
        let unread = self.reader.report(fault, mark, Some(self.next_number()));
        if self.reader.is_strict() { Err(unread.into()) } else { Ok(Some(unread)) }
    }

    /// Moves to the next case, and tells whether the fast path may take over there.
    pub fn may_read_fast(&mut self) -> Result<bool, Error> {
        let has_text = self.skip_gap()?.is_some();
        // Where records may share lines, counting lines says nothing of how much is to come.
        let is_free_layout = self.reader.one_record_per_line == Some(false);
        Ok(has_text && self.reader.mark().column == 1 && !is_free_layout)
    }

    pub fn source(&mut self) -> &mut Source<'a> {
        &mut self.reader.source
    }

    /// Accounts for cases that the fast path took from the source, each record on its own line.
    pub fn skip(&mut self, span: Span) {
        self.cases_read += span.cases;
        self.reader.line += span.lines;
        if span.cases > 0 {
            self.reader.one_record_per_line.get_or_insert(true);
        }
    }

    fn skip_gap(&mut self) -> Result<Option<u8>, Error> {
        self.read_limited(Some(self.next_number()), "between cases", |cases| {
            Ok(cases.reader.skip_spacing())
        })
    }

    /// Runs `read`, which may take up to [`MAX_CASE_BYTES`] of text. To `read`, passing that limit
    /// or a failed read looks like the end of the input, so the true cause replaces its result.
    fn read_limited<T>(
        &mut self,
        case: Option<u64>,
        place: &str,
        read: impl FnOnce(&mut Self) -> Result<T, Fault>,
    ) -> Result<T, Error> {
        self.reader.source.start_case();
        let start = self.reader.mark();
        let mut result = read(self);
        let source = &mut self.reader.source;
        if source.case_is_too_long() {
            let limit = MAX_CASE_BYTES >> 20;
            result =
                Err(Fault::expected(format_args!("at most {limit} MiB of text {place}"))
                    .found("more"));
        } else if source.stopped_by_failure()
            && let Some(failure) = source.failure.take()
        {
            return Err(Error::Read(failure));
        }
        result.map_err(|fault| self.reader.report(fault, start, case).into())
    }
}
