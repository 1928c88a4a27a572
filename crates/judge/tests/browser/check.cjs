const assert = require("node:assert/strict");
const { MARKUP, drop, inBothLanguages, program, until } = require("./harness.cjs");

/** A comment in GBK: 读入比赛的轮数和两个人的周期 */
const GBK = Buffer.from(
  "2f2f20b6c1c8ebb1c8c8fcb5c4c2d6cafdbacdc1bdb8f6c8cbb5c4d6dcc6da0d0a",
  "hex",
);

inBothLanguages(
  "hints open one at a time, and the mended program is accepted",
  async ({ page, view, open, button, field, say, either, sees, look }) => {
    await open("Check my program");
    await look("check-empty");
    await button("Check").click();
    await sees(say("Paste your program first, or drop its file."));
    await field("Problem").selectOption("lizard-spock");
    const wrong = `${program("lizard-spock", "one-round-short.c")}// ${MARKUP}\n`;
    await drop(view.locator(".editor"), ["作业.c", Buffer.concat([Buffer.from(wrong), GBK])]);
    const source = field("My program");
    await until(async () => (await source.inputValue()).includes("读入比赛的轮数"));

    await source.press("Control+Enter");
    await sees(either("Wrong answer", "答案错误"));
    const shown = () => view.locator(".results").innerText();
    assert.doesNotMatch(await shown(), /--n/);
    await look("check-verdict");
    await button("Hint 1: an input that it gets wrong").press("Enter");
    await sees(either("Your output", "你的输出"));
    await view.locator(".hint svg").waitFor();
    assert.doesNotMatch(await shown(), /--n/);
    await look("check-hint-1");

    await view.getByText(say("Step through my program on this input")).click();
    const stepper = view.locator(".hint .stepper");
    const valueOfN = () => stepper.locator(".variable > b:text-is('n') + *").innerText();
    await button("Step", stepper).press("End");
    assert.deepEqual(
      [await valueOfN(), await stepper.locator(".answer").innerText()],
      ["0", "0 0\n"],
    );
    while (!(await stepper.locator(".seen").innerText()).includes("--n"))
      await button("Back", stepper).click();
    await button("Back", stepper).click();
    assert.deepEqual([await valueOfN(), await stepper.locator(".answer").innerText()], ["1", ""]);
    assert.ok((await stepper.locator(".listing b").allInnerTexts()).includes("while"));
    await sees(MARKUP, stepper);

    await button("Hint 2: the cause and the line").click();
    await sees(either("One round too few", "少进行了一轮"));
    await view.locator(".hint .change").first().waitFor();
    assert.doesNotMatch(await shown(), /n--/);
    await button("Hint 3: the fix").click();
    assert.match(await view.locator(".hint tr.after").innerText(), /while \(n--\)/);
    await look("check-all-hints");

    await view.getByText(say("Run it on an input of my own")).click();
    const own = view.locator(".own");
    assert.equal(await field("Input", own).inputValue(), "1 1 1\n0\n1\n");
    await button("Edit and check again").click();
    await source.fill(wrong.replace("--n", "n--"));
    await sees(say("The program has changed since this report. Check it again."));
    await button("Check").click();
    await sees(either("Hand it in.", "可以提交"));
    await field("Input", own).fill("3 1 1\n1\n0");
    await button("Run").click();
    await sees(either("The output is right", "输出是对的"));
    await own.locator(".stepper").waitFor();
    await look("check-accepted");
    await field("Input", own).fill("3 1 1\n9\n0");
    await button("Run").click();
    await sees(either("does not allow its line 2", "第 2 行不符合"));

    await page.reload();
    assert.deepEqual(
      [await source.inputValue(), await field("Problem").inputValue()],
      [wrong.replace("--n", "n--"), "lizard-spock"],
    );
  },
);

inBothLanguages(
  "the language is guessed, and a check can fail or be stopped",
  async ({ view, open, button, field, say, either, sees, look }) => {
    await open("Check my program");
    const [source, language] = [field("My program"), field("Language")];
    await source.fill("n = input()\nwhile True:\n    n = n\n");
    await until(async () =>
      (await language.locator("option").first().textContent()).includes("Python"),
    );
    await button("Check").click();
    await sees(either("testing", "评测中"));
    await look("check-waiting");
    await button("Stop").click();
    await sees(say("Stopped. You can start again at any time."));

    await language.selectOption("c");
    await source.fill(`int main() {\n  puts("${MARKUP}")；\n}\n`);
    await button("Check").click();
    await sees(either("Compile error", "编译错误"));
    await sees(either("Chinese punctuation", "中文标点"));
    await look("check-compile-error");

    await field("Problem").selectOption("toy-circle");
    await source.fill(program("toy-circle", "right-with-files.c"));
    await language.selectOption("");
    await button("Check").click();
    await button("Check with files").click();
    await sees(either("Hand it in.", "可以提交"));

    await drop(view.locator(".editor"), ["a.exe", "MZ\0\0"]);
    await sees(either("a.exe is not plain text", "a.exe 不是纯文本"));
    assert.match(await source.inputValue(), /toy\.in/);
  },
);
