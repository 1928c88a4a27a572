// verdict: accepted
// diagnosis: none
use std::cmp::Reverse;

fn main() {
    let lines: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    let penalty: i64 = lines[0].split(' ').nth(1).unwrap().parse().unwrap();
    let mut rows = Vec::new();
    for line in &lines[1..] {
        let words: Vec<&str> = line.split_whitespace().collect();
        let (mut solved, mut time) = (0, 0);
        for cell in &words[1..] {
            let numbers: Vec<i64> = cell.split(['(', ')']).flat_map(str::parse).collect();
            if numbers[0] > 0 {
                solved += 1;
                time += numbers[0] + numbers.get(1).unwrap_or(&0) * penalty;
            }
        }
        rows.push((words[0], solved, time));
    }
    rows.sort_by_key(|&(name, solved, time)| (Reverse(solved), time, name));
    for (name, solved, time) in rows {
        println!("{name:<10} {solved:>2} {time:>4}");
    }
}
