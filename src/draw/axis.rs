//! Which column each cell is drawn in, once long stretches of nothing are folded away.

use std::ops::Range;

const SHORTEST_FOLDED: usize = 12;
/// Cells left in sight at each end of a fold, so that its neighbours can be edited.
const HEM: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum Column {
    Cell(usize),
    Fold(Range<usize>),
}

impl Column {
    pub fn cells(&self) -> Range<usize> {
        match self {
            Self::Cell(cell) => *cell..cell + 1,
            Self::Fold(cells) => cells.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    /// Each fold's column and cells.
    folds: Vec<(usize, Range<usize>)>,
    pub columns: usize,
}

impl Axis {
    pub fn plain(cells: usize) -> Self {
        Self { folds: Vec::new(), columns: cells }
    }

    /// Folds every long stretch that holds none of the rising `occupied` cells and no pin.
    pub fn folded(cells: usize, occupied: &[usize], pins: &[usize]) -> Self {
        let mut pins: Vec<usize> = pins.iter().copied().filter(|&pin| pin < cells).collect();
        pins.sort_unstable();
        let mut axis = Self::plain(cells);
        let mut next_pin = 0;
        let mut index = 0;
        let mut empty_from = 0;
        while empty_from <= cells {
            // Cells that lie too close for a fold are passed over in a loop of their own, for speed.
            while index < occupied.len() && occupied[index] < empty_from + SHORTEST_FOLDED {
                empty_from = occupied[index] + 1;
                index += 1;
            }
            while next_pin < pins.len() && pins[next_pin] < empty_from {
                next_pin += 1;
            }
            let next_occupied = occupied.get(index).copied().unwrap_or(cells);
            let stop = pins.get(next_pin).map_or(next_occupied, |&pin| pin.min(next_occupied));
            if stop >= empty_from + SHORTEST_FOLDED {
                let fold = empty_from + HEM..stop - HEM;
                let column = fold.start - (cells - axis.columns);
                axis.columns -= fold.len() - 1;
                axis.folds.push((column, fold));
            }
            empty_from = stop + 1;
        }
        axis
    }

    pub fn column_of(&self, cell: usize) -> usize {
        match self.folds[..self.folds.partition_point(|(_, fold)| fold.start <= cell)].last() {
            None => cell,
            Some((column, fold)) => column + (cell + 1).saturating_sub(fold.end),
        }
    }

    pub fn at(&self, column: usize) -> Column {
        match self.folds[..self.folds.partition_point(|(folded, _)| *folded <= column)].last() {
            None => Column::Cell(column),
            Some((folded, fold)) if *folded == column => Column::Fold(fold.clone()),
            Some((folded, fold)) => Column::Cell(fold.end + (column - folded - 1)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twelve_empty_cells_fold_and_eleven_do_not() {
        assert_eq!(Axis::folded(13, &[0, 12], &[]), Axis::plain(13));
        assert_eq!(Axis::folded(14, &[0, 13], &[]).at(3), Column::Fold(3..11));
        assert_eq!(Axis::folded(1 << 31, &[0, 1, (1 << 31) - 1], &[]).columns, 8);
    }

    #[test]
    fn the_folds_are_the_long_stretches_between_cells_in_sight() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let (cells, rarity) = (rng.usize(1..200), rng.u8(1..30));
            let occupied: Vec<_> = (0..cells).filter(|_| rng.u8(..rarity) == 0).collect();
            let pins: Vec<_> = (0..rng.usize(..5)).map(|_| rng.usize(..cells)).collect();
            let all: Vec<_> = (0..cells).collect();
            let stretches = all.split(|cell| occupied.contains(cell) || pins.contains(cell));
            let long = stretches.filter(|stretch| stretch.len() >= SHORTEST_FOLDED);
            let folds = Axis::folded(cells, &occupied, &pins).folds.into_iter().map(|(_, fold)| fold);
            assert!(folds.eq(long.map(|stretch| stretch[HEM]..stretch[stretch.len() - HEM])));
        }
    }

    #[test]
    fn columns_cover_every_cell_once_and_leave_pins_in_sight() {
        let axis = Axis::folded(200, &[20, 21, 90], &[150, 21, 50, 50, 999]);
        let cells: Vec<_> =
            (0..axis.columns).flat_map(|column| axis.at(column).cells().map(move |cell| (cell, column))).collect();
        assert_eq!(cells, (0..200).map(|cell| (cell, axis.column_of(cell))).collect::<Vec<_>>());
        assert!([20, 50, 150, 199].into_iter().all(|cell| axis.at(axis.column_of(cell)) == Column::Cell(cell)));
    }
}
