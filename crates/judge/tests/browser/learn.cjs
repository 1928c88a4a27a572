const assert = require("node:assert/strict");
const { MARKUP, inBothLanguages, until } = require("./harness.cjs");

/** What the picture of each sample says at its end, in English and in Chinese. */
const ENDINGS = {
  "maze-path": ["Back at the start", "回到了起点"],
  "water-jugs": ["and B holds 6", "B 里有 6"],
  "alkane-isomer": ["2,3-dimethylbutane", "2,3-dimethylbutane"],
  "contest-rank": ["newt is left, and takes place 5", "只剩 newt，排第 5"],
  "bridge-deal": ["East sorts", "东家理牌"],
  "magic-square": ["adds up to 65", "和都是 65"],
  "lamp-toggle": ["left lit is 7", "编号最小的是 7"],
  minesweeper: ["Every safe cell has its count", "所有格子都数完了"],
  "toy-circle": ["the answer is", "答案是"],
  "lizard-spock": ["Round 8", "第 8 轮"],
};

inBothLanguages(
  "each problem plays to its end, and back, by keyboard",
  async ({ page, view, button, field, either, sees, look }) => {
    const [caption, picture] = [view.locator("figcaption"), view.locator("svg")];
    for (const [problem, endings] of Object.entries(ENDINGS)) {
      await field("Problem").selectOption(problem);
      await sees(either("Judge limits", "数据范围"));
      await button("Step").focus();
      const [opening, first] = [await caption.innerText(), await picture.innerHTML()];
      await page.keyboard.press("End");
      await sees(either(...endings), caption.locator(".."));
      assert.notEqual(await picture.innerHTML(), first);
      await page.keyboard.press("Home");
      assert.equal(await caption.innerText(), opening);
      const steps = Number(await field("Position").getAttribute("max"));
      await field("Position").fill(
        `${Math.floor(steps * (problem === "water-jugs" ? 0.42 : 0.7))}`,
      );
      await look(`learn-${problem}`);
    }

    await field("Problem").selectOption("bridge-deal");
    await field("Speed").selectOption("0.5");
    await button("Play").click();
    await until(async () => (await field("Position").inputValue()) >= 2);
    await button("Pause").click();
    const paused = Number(await field("Position").inputValue());
    await button("Back").click();
    assert.equal(await field("Position").inputValue(), `${paused - 1}`);
  },
);

inBothLanguages(
  "an input is typed or drawn, and kept",
  async ({ page, view, button, field, either, sees, look }) => {
    const [input, answer] = [field("Input: type your own"), view.locator(".answer")];
    const holds = text => until(async () => (await input.inputValue()) === text);
    const centre = async (row, column) => {
      const { x, y, width, height } = await view
        .locator(`[data-row="${row}"][data-column="${column}"]`)
        .boundingBox();
      return [x + width / 2, y + height / 2];
    };
    await input.fill("0 0 0\n0 0 0");
    await until(async () => (await field("Rows").inputValue()) === "2");
    const [start, end] = [await centre(0, 1), await centre(1, 1)];
    await page.mouse.move(...start);
    await page.mouse.down();
    await page.mouse.move(...end, { steps: 4 });
    await page.mouse.up();
    await holds("0 1 0\n0 1 0\n");
    await sees("no path");
    await field("Rows").fill("3");
    await holds("0 1 0\n0 1 0\n0 0 0\n");
    await page.reload();
    await sees("(2, 1)");

    await field("Problem").selectOption("minesweeper");
    await input.fill("1 3\n???");
    await sees("000");
    await page.mouse.click(...(await centre(0, 0)));
    await until(async () => (await answer.innerText()).trim() === "*10");

    await input.fill(`2 2\n${MARKUP}`);
    await sees(either("Input:2:1", "输入:2:1"));
    await sees(MARKUP);
    await look("learn-bad-input");
    await page.getByRole("button", { name: either("中文", "English") }).click();
    await sees(either("恢复样例", "Back to the sample"));
    await page.getByRole("button", { name: either("English", "中文") }).click();
    await holds(`2 2\n${MARKUP}`);
    await button("Back to the sample").click();
    await sees("*11*1");
  },
);
