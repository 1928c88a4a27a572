const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const { MARKUP, drop, inBothLanguages, program } = require("./harness.cjs");

const zipfile = (folder, ...words) =>
  `${execFileSync("python3", ["-m", "zipfile", ...words], { cwd: folder })}`;

function write(folder, files) {
  fs.mkdirSync(folder);
  Object.entries(files).forEach(([name, text]) => fs.writeFileSync(`${folder}/${name}`, text));
}

inBothLanguages(
  "a download is looked over, graded, read and saved",
  async ({ page, view, desk, open, button, say, either, sees, look }) => {
    await open("Mark a class");
    await look("class-empty");
    await button("Find the students").click();
    await sees(say("Choose a problem, or drop a package."));
    const wrong = program("lizard-spock", "one-round-short.c");
    const work = {
      "2301_张三.c": wrong,
      "2302_李四.c": wrong.replace("--n", "n--"),
      [`${MARKUP}.c`]: "int main() { x }",
    };
    write(`${desk}/work`, work);
    zipfile(`${desk}/work`, "-c", "../一班.zip", ...Object.keys(work));
    const [, download, roster] = await view.locator(".zone").all();
    await view.getByLabel("P1328").check();
    await drop(download, ["一班.zip", "not a zip"]);
    await button("Find the students").click();
    await sees(either("cannot read 一班.zip as a zip", /^无法[^/]*一班\.zip/));
    await drop(download, ["一班.zip", fs.readFileSync(`${desk}/一班.zip`)]);
    await drop(roster, ["名单.csv", "学号,姓名\r\n2301,张三\r\n2302,李四\r\n2303,王五\r\n"]);
    await sees("名单.csv");
    await button("Find the students").click();
    await sees(either("Students found: 4", "找到 4 名学生"));
    assert.match(
      await view.locator(".roll tr", { hasText: "王五" }).innerText(),
      either(/Not handed in/, /未提交/),
    );
    assert.ok(
      (await view.locator(".roll tr", { hasText: MARKUP }).innerText()).includes(
        say("Not matched to the roster"),
      ),
    );
    await look("class-found");

    await button("Grade the class").click();
    await view.locator(".waiting").waitFor();
    await look("class-waiting");
    await sees(either("The commonest mistakes", "最常见的错误"));
    await look("class-results");
    const seed = fs.readFileSync(`${desk}/casebook/seed`, "utf8").trim();
    assert.ok(
      !(await view.innerText()).includes(seed) && (await view.textContent()).includes(seed),
    );
    const score = view.locator("table.class th").nth(1);
    await score.dblclick();
    assert.match(await view.locator("table.class tbody tr").first().innerText(), /李四\s+100/);
    await view.getByRole("link", { name: "张三" }).first().click();
    assert.match(await view.locator("tr.after").innerText(), /n--/);
    await look("class-student");
    await button("Back to the class").click();

    // Results that are not saved are not given up without a question.
    const asked = page.waitForEvent("dialog").then(it => it.dismiss());
    await button("Mark another class").click();
    await asked;
    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      button("Save the results").click(),
    ]);
    assert.equal(saved.suggestedFilename(), either("results.zip", "成绩.zip"));
    zipfile(desk, "-e", await saved.path(), "out");
    assert.deepEqual(fs.readdirSync(`${desk}/out`), [
      "files.csv",
      "gradebook.xlsx",
      "grades.csv",
      "index.html",
      "students",
    ]);
    assert.equal(fs.readdirSync(`${desk}/out/students`).length, 4);
    assert.match(
      fs.readFileSync(`${desk}/out/grades.csv`, "utf8"),
      /李四,lizard-spock,2302_李四.c,100,accepted/,
    );
    await button("Mark another class").click();
    await button("Find the students").waitFor();
  },
);

inBothLanguages(
  "without a sandbox it asks first",
  async ({ page, view, desk, open, button, field, say, either, sees, look }) => {
    await open("Mark a class");
    write(`${desk}/double`, { "1.in": "2\n", "1.out": "4\n", "2.in": "5\n", "2.out": "10\n" });
    write(`${desk}/work`, {
      "ann_double.py": "print(2 * int(input()))",
      "bo_double.py": "print(4)",
      "bo_幻方.py": "",
    });
    for (const [zone, folder] of ["double", "work"].entries()) {
      const [chooser] = await Promise.all([
        page.waitForEvent("filechooser"),
        button("Choose a folder").nth(zone).click(),
      ]);
      await chooser.setFiles(`${desk}/${folder}`);
      await sees(folder, view.locator(".zone [role=status]").nth(zone));
    }
    await button("Find the students").click();
    await sees(say("There is no sandbox here, so nothing is run until you agree to that."));
    await view.getByText(say("Options"), { exact: true }).click();
    await field("Only score, which is quicker: look for no causes or fixes").check();
    await look("class-no-sandbox");
    await field("I trust these programs. Run them without a sandbox.").check();
    await view.getByLabel("P2615").check();
    await button("Find the students").click();
    assert.match(await view.locator(".roll tbody td").nth(4).innerText(), /^bo_幻方.py$/);
    const weights = view.locator(".results input");
    await weights.nth(0).fill("1");
    await button("Grade the class").click();
    await sees(either("Give every problem a weight", "请给每道题都填上比重"));
    await weights.nth(1).fill("3");
    await button("Grade the class").click();
    await view.locator("table.totals").waitFor();
    const totals = await view.locator("table.totals tbody td:last-child").allInnerTexts();
    assert.deepEqual(totals, ["75", "37.5"]);
  },
  ["--no-sandbox"],
);
