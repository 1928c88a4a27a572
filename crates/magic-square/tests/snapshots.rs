//! The cases in `testdata/magic-square/`, and the checks that every solver gets.

common::standard_tests!(magic_square::MagicSquare);
