//! The kernel for any processor: one digit to a register, in whatever vectors the target always
//! has (SSE2, NEON), or else in plain words.

use wide::u32x4;

use super::kernel::Kernel;
use super::lanes::Lanes;
use super::layout::Cells;
use super::search;

pub const KERNEL: Kernel = Kernel { name: "portable", solve: search::solve::<u32x4, 9> };

impl Lanes for u32x4 {
    const DIGITS: usize = 1;

    #[inline(always)]
    fn load(digits: &[Cells]) -> Self {
        Self::new(digits[0])
    }

    #[inline(always)]
    fn store(self, digits: &mut [Cells]) {
        digits[0] = self.to_array();
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        let [top, middle, bottom, spare] = self.to_array();
        Self::new([middle, bottom, top, spare])
    }

    #[inline(always)]
    fn swap_digits(self, _distance: usize) -> Self {
        self
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self == Self::ZERO
    }
}
