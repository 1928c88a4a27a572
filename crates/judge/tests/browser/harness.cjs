// A judge, a browser and a page for each test. `tests/judge/browser.rs` runs the scripts beside this.

const assert = require("node:assert/strict");
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const { tmpdir } = require("node:os");
const path = require("node:path");
const { after, test } = require("node:test");
const { chromium } = require("playwright-core");

/** Would change the title, if it were ever taken for markup. */
const MARKUP = "<img src=x onerror=document.title='run'>";
const [WIDE, NARROW] = [
  { width: 1280, height: 800 },
  { width: 375, height: 700 },
];

const browser = chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
});
after(async () => (await browser).close());

/** A test that is run once in each language, with a judge that has these `flags`. */
function inBothLanguages(name, body, flags = []) {
  for (const language of ["en", "zh"]) {
    test(`${name} (${language})`, { timeout: 900_000 }, async () => {
      const desk = fs.mkdtempSync(path.join(tmpdir(), "desk-"));
      const temporary = path.join(desk, "tmp");
      fs.mkdirSync(temporary);
      const env = {
        ...process.env,
        TMPDIR: temporary,
        XDG_CONFIG_HOME: desk,
        CASEBOOK_LANG: language,
      };
      const judge = spawn(process.env.JUDGE, ["serve", "--no-open", ...flags], {
        env,
        stdio: ["ignore", "pipe", "ignore"],
      });
      const ended = once(judge, "exit");
      const context = await (await browser).newContext({ viewport: WIDE, reducedMotion: "reduce" });
      context.setDefaultTimeout(Number(process.env.PATIENCE ?? 240_000));
      try {
        const address = `${await once(judge.stdout, "data")}`.trim();
        await body({
          ...(await visit(context, address, language)),
          address,
          context,
          desk,
          judge,
          language,
          temporary,
        });
      } finally {
        await context.close();
        judge.kill("SIGINT");
        await ended;
        const left = fs.readdirSync(temporary);
        fs.rmSync(desk, { recursive: true });
        assert.deepEqual(left, []);
      }
    });
  }
}

async function visit(context, address, language) {
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", error => faults.push(error.message));
  page.on("console", it => it.text().includes("Content Security Policy") && faults.push(it.text()));
  page.on(
    "request",
    it => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(it.url()) || faults.push(it.url()),
  );
  await page.goto(address);
  const { words } = await (await context.request.get(`${address}start`)).json();
  const say = english => words[english] ?? assert.fail(`the page never says: ${english}`);
  const view = page.locator("main > :not([hidden])");
  return {
    page,
    view,
    say,
    /** Of an English text and a Chinese one, that of this test. */
    either: (english, chinese) => (language === "zh" ? chinese : english),
    open: title => page.getByRole("link", { name: say(title), exact: true }).click(),
    button: (name, within = view) => within.getByRole("button", { name: say(name), exact: true }),
    field: (name, within = view) => within.getByLabel(say(name), { exact: true }),
    /** Waits for a text to show. */
    sees: (text, within = view) =>
      within.getByText(text).filter({ visible: true }).first().waitFor(),
    /** Checks the screen in a wide and a narrow window. `KEEP_PAGES` names a folder for pictures of it. */
    async look(name) {
      for (const size of [NARROW, WIDE]) {
        await page.setViewportSize(size);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        assert.ok(width <= size.width, `${name} is ${width} wide`);
        const file = `${process.env.KEEP_PAGES}/${name}-${language}-${size.width}.png`;
        if (process.env.KEEP_PAGES) await page.screenshot({ path: file, fullPage: true });
      }
      assert.deepEqual([faults, await page.locator("img").count()], [[], 0]);
      assert.notEqual(await page.title(), "run");
      // The page has no flags, and a value that is missing would show as one of these.
      assert.doesNotMatch(await view.innerText(), /undefined|NaN|\[object|\{\w+\}| --[a-z]+-/);
    },
  };
}

/** Drops files on `target`. Each is a name, and a text or bytes. */
async function drop(target, ...files) {
  const bytes = files.map(([name, content]) => [name, [...Buffer.from(content)]]);
  await target.evaluate((zone, files) => {
    const dataTransfer = new DataTransfer();
    files.forEach(([name, bytes]) =>
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name)),
    );
    zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, bytes);
}

async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    assert.ok(tries < 1200, `never: ${condition}`);
    await new Promise(done => setTimeout(done, 50));
  }
}

/** One of the programs in testdata, without the comments that say what is wrong with it. */
const program = (problem, name) =>
  fs.readFileSync(`testdata/${problem}/programs/${name}`, "utf8").replace(/^\/\/.*\n/gm, "");

module.exports = { MARKUP, drop, inBothLanguages, program, until };
