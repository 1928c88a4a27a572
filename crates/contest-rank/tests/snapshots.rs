//! The cases in `testdata/contest-rank/`, and the checks that every solver gets.

common::standard_tests!(contest_rank::ContestRank);
