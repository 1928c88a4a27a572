const assert = require("node:assert/strict");
const { once } = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const { inBothLanguages, until } = require("./harness.cjs");

inBothLanguages(
  "no other page or script gets in",
  async ({ page, context, address, open, button, field, either, sees }) => {
    const stranger = await context.newPage();
    assert.equal((await stranger.goto(new URL("/", address).href)).status(), 403);
    await sees(either("This address is not the page's", "这不是页面的地址"), stranger);

    // Another site, which has even come by the token.
    const site = http.createServer((_, reply) =>
      reply.setHeader("Content-Type", "text/html").end(`<iframe src="${address}"></iframe>`),
    );
    await once(site.listen(0, "127.0.0.1").unref(), "listening");
    await stranger.goto(`http://127.0.0.1:${site.address().port}/`);
    assert.equal(await stranger.frames()[1].locator("nav").count(), 0);
    const [reply] = await Promise.all([
      stranger.waitForResponse(`${address}language`),
      stranger.evaluate(
        url => void fetch(url, { method: "POST", mode: "no-cors", body: "" }),
        `${address}language`,
      ),
    ]);
    assert.equal(reply.status(), 403);
    site.closeAllConnections();

    await open("Check my program");
    await field("My program").evaluate(
      it => (it.value = "// ".padEnd(100, "x").concat("\n").repeat(22_000)),
    );
    await button("Check").click();
    await sees("2 MiB");
    const refused = await page.evaluate(
      () =>
        new Promise(done => {
          addEventListener("securitypolicyviolation", it => done(it.effectiveDirective));
          document.head.append(
            Object.assign(document.createElement("script"), { text: "document.title = 'run'" }),
          );
        }),
    );
    assert.deepEqual([refused, (await page.title()) === "run"], ["script-src-elem", false]);
  },
);

inBothLanguages(
  "a third job waits its turn, and a closed tab leaves nothing",
  async ({ page, context, address, judge, temporary, say, either, sees }) => {
    const check = async source => {
      const tab = await context.newPage();
      await tab.goto(`${address}#check`);
      await tab.getByLabel(say("My program"), { exact: true }).fill(source);
      await tab.getByRole("button", { name: say("Check"), exact: true }).click();
      return tab;
    };
    const children = () =>
      fs.readdirSync(`/proc/${judge.pid}/task`).some(thread => {
        const file = `/proc/${judge.pid}/task/${thread}/children`;
        return fs.existsSync(file) && fs.readFileSync(file, "utf8") !== "";
      });
    const sleeper = "import time\nwhile True: time.sleep(0.02)";
    const tabs = [await check(sleeper), await check(sleeper)];
    for (const tab of tabs)
      await tab.locator(".stage").getByText(either("testing", "评测中")).waitFor();
    tabs.push(await check("#include <bits/stdc++.h>\nint main() {}"));
    await sees(either("Two jobs are running already", "已经有两个任务"), tabs[2]);
    assert.ok(children() && fs.readdirSync(temporary).length > 0);
    for (const tab of [...tabs, page]) await tab.close();
    await until(() => fs.readdirSync(temporary).length === 0 && !children());

    const last = await check(sleeper);
    await last.locator(".stage").getByText(either("testing", "评测中")).waitFor();
    judge.kill("SIGTERM");
    await sees(
      say("The judge is no longer running. Copy what you typed, and start it again."),
      last,
    );
  },
);
