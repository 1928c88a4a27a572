//! What every solver promises. Your own tests, against a brute force say, belong here too.

common::contract_tests!(new_problem::NewProblem);
