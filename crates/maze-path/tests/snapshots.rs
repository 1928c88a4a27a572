//! The cases in `testdata/maze-path/`, and the checks that every solver gets.

common::standard_tests!(maze_path::MazePath);
