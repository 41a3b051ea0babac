//! The fast reader for the usual layout.

use gcj_io::usual::read_boards;

use crate::Board;

pub(crate) fn read(text: &[u8], mut visit: impl FnMut(&Board)) -> Option<()> {
    read_boards(text, |symbols| {
        let cells = symbols.map(|symbol| symbol.saturating_sub(b'0'));
        let is_cell = |symbol| (symbol == b'-') | (b'0'..=b'4').contains(&symbol);
        symbols
            .iter()
            .fold(true, |all, &symbol| all & is_cell(symbol))
            .then(|| visit(&Board { cells }))
    })
}
