//! Fits all the combinations of a cage to its cells at once, each in a lane of a vector.

use wide::u16x8;

use crate::games::sudoku::model::Digits;

const ZERO: u16x8 = u16x8::ZERO;

/// Narrows the marks of a cage's cells to what some combination lets them hold, and gives the
/// digits that all such combinations have. Those without all of `needed` do not count. If none
/// fits, no mark is left.
#[inline(always)]
pub fn fit<const CELLS: usize>(
    ways: &[u16x8],
    marks: &mut [Digits; CELLS],
    needed: Digits,
) -> Digits {
    let (mut kept, mut avoided) = ([ZERO; CELLS], ZERO);
    for &ways in ways {
        let mut cells = [ZERO; CELLS];
        let mut faults = u16x8::splat(needed.bits()) & !ways;
        let (mut once, mut twice, mut placed) = (ZERO, ZERO, ZERO);
        for at in 0..CELLS {
            let cell = ways & u16x8::splat(marks[at].bits());
            cells[at] = cell;
            twice |= once & cell;
            once |= cell;
            let only = cell & all_but_lowest(cell).cmp_eq(ZERO);
            faults |= placed & only;
            placed |= only;
        }
        faults |= once ^ ways;
        // A cell takes a digit that no other has, or else loses those that others are down to.
        for cell in &mut cells {
            let own = *cell & !twice;
            let free = *cell & (all_but_lowest(*cell).cmp_eq(ZERO) | !placed);
            *cell = own | (free & own.cmp_eq(ZERO));
            faults |= all_but_lowest(own) | cell.cmp_eq(ZERO);
        }
        let fits = faults.cmp_eq(ZERO);
        for at in 0..CELLS {
            kept[at] |= cells[at] & fits;
        }
        avoided |= !ways & fits;
    }
    for at in 0..CELLS {
        marks[at] = in_any_lane(kept[at]);
    }
    !in_any_lane(avoided & u16x8::splat(Digits::ALL.bits()))
}

#[inline(always)]
fn all_but_lowest(digits: u16x8) -> u16x8 {
    digits & (digits - u16x8::splat(1))
}

#[inline(always)]
fn in_any_lane(digits: u16x8) -> Digits {
    Digits::from_bits(digits.to_array().iter().fold(0, |all, lane| all | lane))
}
