//! The fast reader for the usual layout.

use gcj_io::usual::read_boards;

use crate::Board;

const KINDS: [u64; 256] = {
    let mut kinds = [1 << 32; 256];
    kinds[b'.' as usize] = 0;
    kinds[b'X' as usize] = 1;
    kinds[b'O' as usize] = 1 << 16;
    kinds[b'T' as usize] = 1 << 16 | 1;
    kinds
};

pub(crate) fn read(text: &[u8], mut visit: impl FnMut(&Board)) -> Option<()> {
    read_boards(text, |symbols| {
        // X's mask, O's mask and a mask of bad symbols, 16 bits each.
        let masks =
            (0..16).fold(0, |masks, index| masks | KINDS[usize::from(symbols[index])] << index);
        let board = Board::from_masks(masks as u16, (masks >> 16) as u16)?;
        (masks >> 32 == 0).then(|| visit(&board))
    })
}
