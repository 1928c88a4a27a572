const assert = require("node:assert/strict");
const { MARKUP, drop, inBothLanguages } = require("./harness.cjs");

const TASK = `求 n 个整数中最大的一个。${MARKUP}

输入格式
第一行一个整数 n，第二行 n 个整数 a_i。

数据范围
1 ≤ n ≤ 100，-1000 ≤ a_i ≤ 1000。
`;
const SAMPLE = "\n样例输入\n3\n4 9 2\n\n样例输出\n9\n";
const largest = start => `#include <stdio.h>
int main() {
    int n, a, best = ${start};
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &a);
        if (a > best) best = a;
    }
    printf("%d\\n", best);
}
`;

inBothLanguages(
  "a description is guessed, and corrected in place",
  async ({ page, view, open, button, field, say, either, sees, look }) => {
    await open("Other homework");
    await look("homework-empty");
    await field("The statement").fill(TASK);
    await field("My program").fill(largest(0));
    await button("Check").click();
    await sees(say("Paste a right program first, such as one from a solution page."));
    await drop(view.locator(".editor").nth(1), ["题解.c", largest(-1000)]);
    await view
      .locator("option", { hasText: /^C[ （]/ })
      .nth(1)
      .waitFor({ state: "attached" });
    await button("Check").click();
    await sees(either("No sample was found", "没有找到样例"));
    await look("homework-no-sample");

    await field("The statement").fill(TASK + SAMPLE);
    await button("Check").click();
    await sees(either("Wrong answer", "答案错误"));
    await button("Hint 1: an input that it gets wrong").click();
    await sees(/^-1$/);
    const description = field("The description, which you can correct");
    const guessed = await description.inputValue();
    assert.match(guessed, /^n:1\.\.100\na\[n\]:-1000\.\.1000/);
    await look("homework-wrong");

    for (const [text, words] of [
      ["n:1..100\na[m]:1..9", either("the description:2:3", "格式描述:2:3")],
      ["n:1..100\na[n]:1..5", either("sample 1:2:3", "样例 1:2:3")],
      [guessed.replace("-1000", "0"), either("Hand it in.", "可以提交")],
    ]) {
      await description.fill(text);
      await button("Check with this description").click();
      await sees(words);
    }
    await look("homework-corrected");

    await page.reload();
    await sees(say("The input, as you described it"));
    assert.deepEqual(
      [await field("The statement").inputValue(), await field("A right program").inputValue()],
      [TASK + SAMPLE, largest(-1000)],
    );
    await button("Guess again").click();
    await sees(either("Wrong answer", "答案错误"));
    assert.equal(await description.inputValue(), guessed);
  },
);
