//! The cases in `testdata/minesweeper/`, and the checks that every solver gets.

common::standard_tests!(minesweeper::Minesweeper);
