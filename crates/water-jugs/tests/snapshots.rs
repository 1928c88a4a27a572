//! The cases in `testdata/water-jugs/`, and the checks that every solver gets.

common::standard_tests!(water_jugs::WaterJugs);
