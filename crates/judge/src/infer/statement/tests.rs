use itertools::Itertools;
use pretty_assertions::assert_eq;

use super::*;

/// The bounds between neighbours that a section on limits gives, as in `1≤n n≤100`.
fn bounds(text: &str) -> String {
    let term = |term: &Term| {
        let operand = |operand: &Operand| match operand {
            Operand::Value(name) if name.base.is_empty() => "?".to_owned(),
            Operand::Value(name) => name.text(),
            Operand::Size(name) => format!("|{}|", name.text()),
            Operand::Sum(name) => format!("∑{}", name.text()),
            Operand::Count => "count".to_owned(),
            Operand::Answer => "answer".to_owned(),
        };
        let spelt = term.spelt(&term.operands.iter().map(operand).collect_vec());
        term.value.map_or(spelt, |value| (value as f64 / ONE as f64).to_string())
    };
    let statement = ProblemStatement::read(&format!("数据范围\n{text}"));
    let direct = statement.bounds.iter().filter(|it| it.is_direct);
    direct
        .map(|it| {
            format!("{}{}{}", term(&it.lower), if it.gap > 0 { '<' } else { '≤' }, term(&it.upper))
        })
        .join(" ")
}

#[test]
fn an_inequality_is_read_however_it_was_copied() {
    for text in [
        r"$1 \le n \le 2 \times 10^5$",
        r"$$$1 \leq n \leq 2 \cdot {10}^{5}$$$",
        r"\(1\leqslant n\leqslant 200\,000\)",
        "1 ≤ n ≤ 2×10⁵",
        "1<=n<=2e5",
        "1\u{2009}≤\u{2009}𝑛\u{2009}≤\u{2009}200,000",
        "（１≤n≤２０００００）",
        "1≤n≤2×105。",
        "1≤n≤2×10 \n5\n 。",
        r"1 \le n \le 2 \times 10^51≤n≤2×105",
        "1 ≤ `n` ≤ 200000",
        "2*10^5 >= n >= 1",
    ] {
        assert_eq!(bounds(text), "1≤n n≤200000", "{text}");
    }
}

#[test]
fn commas_join_names_and_part_inequalities() {
    assert_eq!(bounds("2≤n,m≤9"), "2≤n 2≤m n≤9 m≤9");
    assert_eq!(bounds("1≤n≤10,100≤m≤200"), "1≤n n≤10 100≤m m≤200");
    assert_eq!(bounds("k≤n,m≤9"), "k≤n m≤9");
    assert_eq!(bounds("1≤k≤n,m≤9"), "1≤k k≤n m≤9");
    assert_eq!(bounds(r"$1\le l<r\le n$, where $|a_i|\le 10^9$"), "1≤l l<r r≤n |a|≤1000000000");
    assert_eq!(bounds(r"$n-1\le m\le\frac{n(n-1)}{2}$"), "n-1≤m m≤(n*(n-1))/2");
}

#[test]
fn a_limit_may_be_in_words() {
    for (text, expected) in [
        ("n 不超过一百", "n≤100"),
        ("每个数的绝对值不超过 1 万", "||≤10000"),
        ("字符串 s 的长度小于 255", "|s|<255"),
        ("分数在 0 到 100 之间", "0≤? ?≤100"),
        (r"$y \in [1960,2020]$", "1960≤y y≤2020"),
        ("x 在 int 范围内", "x≤2147483647"),
        ("n is at least two and at most 100 000", "2≤n n≤100000"),
        ("成绩不超过一百五十", "?≤150"),
        ("A slogan has 1 to 100 printable characters.", "1≤|| ||≤100"),
        ("一个三位数", "100≤? ?≤999"),
        ("保证答案不超过 $10^9$", "answer≤1000000000"),
        ("There are between 1 and 50 lines.", "1≤count count≤50"),
        ("No line is longer than 120 characters.", "||≤120"),
        ("The sum of n over all test cases does not exceed 2000.", "∑n≤2000"),
    ] {
        assert_eq!(bounds(text), expected, "{text}");
    }
}

#[test]
fn tiers_and_tables_hold_for_some_tests_only() {
    let text = "提示\n对于 $30\\%$ 的数据，$n\\le 5$；对于 $100\\%$ 的数据，$n\\le 9$。\n\n|测试点|$\\lvert a\\rvert\\le$|\n|:-:|:-:|\n|1|$7$|\n";
    let ranks = ProblemStatement::read(text)
        .bounds
        .iter()
        .map(|it| (it.upper.text.clone(), it.rank))
        .collect_vec();
    assert_eq!(
        ranks,
        [("5", Rank::Tier), ("9", Rank::Full), ("7", Rank::Tier)].map(|it| (it.0.to_owned(), it.1))
    );
}

#[test]
fn a_sample_is_found_under_any_usual_heading() {
    for text in [
        "## 样例 #1\n### 样例输入 #1\n```\n2\n1 2 \n```\n### 样例输出 #1\n```\n3\n```\n## 提示\n无",
        "## 输入输出样例\n**输入 #1**复制\n\n```\n2\n1 2\n```\n**输出 #1**复制\n```\n3\n```",
        "【输入样例】\r\n2\r\n1 2\r\n【输出样例】\r\n3\r\n",
        "#### 样例输入\n\t2\n\t1 2\n#### 样例输出\n    3\n",
        "> 输入样例：\n> ```\n> 2\n> 1 2\n> ```\n> 输出样例：\n> ```\n> 3\n> ```",
        "## 样例\n```input1\n2\n1 2\n```\n```output1\n3\n```",
        "input: standard input\nInput\nA list.\nOutput\nIts sum.\nExamples\nInputCopy\n2\n1 2\nOutputCopy\n3\nNote\n1+2",
        "Sample Input 1\n\n2\n\n1 2\n\nSample Output 1\n\n3\n",
        "Example input:\n2\n1 2\n\nExpected output:\n3",
    ] {
        let sample = Sample { input: "2\n1 2\n".into(), output: Some("3\n".into()) };
        assert_eq!(ProblemStatement::read(text).samples, [sample], "{text}");
    }
}
