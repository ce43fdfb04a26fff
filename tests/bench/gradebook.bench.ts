import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { gradebookText } from "../../src/i18n";
import { classOf, courseAndKey, zipOfClass } from "../classroom";
import { CLI, folderWith, useSite } from "../site";
import { report, timed } from "./report";

const run = promisify(execFile);
const site = useSite();
const real = await courseAndKey();
const { exercises } = real.key;
const ANSWERS = 1000;
const SMALL = Math.ceil(ANSWERS / exercises.length);

const PRINT_USAGE = `data:text/javascript,${encodeURIComponent(`
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())));`)}`;

async function onCommandLine(zip, students, more = []) {
  const args = ["--import", PRINT_USAGE, CLI, "gradebook", zip, "--json", ...more];
  let result;
  const ms = await timed(
    // The answers are made from the solutions, so they are flagged as copies, and the status is 1.
    async () =>
      (result = await run(process.execPath, args, { maxBuffer: 2 ** 28 }).catch((ended) => ended)),
  );
  const marks = JSON.parse(result.stdout).students.map(({ passed }) => passed);
  expect(marks).toEqual(students.map(({ right }) => right));
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(result.stderr);
  return { seconds: ms / 1000, megabytes: maxRSS / 1024, cpu: (userCPUTime + systemCPUTime) / 1e6 };
}

/** The resident memory of the largest renderer, which holds the page and its workers. */
async function rendererMegabytes(browser) {
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const { stdout } = await run("ps", ["-o", "rss=", "-p", ids.join()]);
  return Math.max(...stdout.trim().split(/\s+/).map(Number)) / 1024;
}

const finished = (page, students) =>
  page
    .getByText(gradebookText.finished(students, 0, 0).split("।")[0])
    .waitFor({ timeout: 600_000 });

async function onPage(zip, students) {
  const page = await site.open("gradebook/");
  const browser = await site.browser.newBrowserCDPSession();
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        window.longest = Math.max(window.longest, duration);
    }).observe({ type: "longtask" });
  });
  const samples = [];
  const sampler = setInterval(() => samples.push(rendererMegabytes(browser)), 500);
  const ms = await timed(async () => {
    await page.locator("input[type=file]").first().setInputFiles(zip);
    await finished(page, students.length);
  });
  clearInterval(sampler);
  const megabytes = Math.max(...(await Promise.all([...samples, rendererMegabytes(browser)])));
  const longest = await page.evaluate("longest");
  await page.context().close();
  return { seconds: ms / 1000, megabytes, longest };
}

/** Seconds to start an empty Node process for each of 1,000 answers, on all cores. From 200 starts. */
async function emptyProcesses() {
  let left = 200;
  const lane = async () => {
    while (left-- > 0) await run(process.execPath, ["-e", ""]);
  };
  const ms = await timed(() => Promise.all(Array.from({ length: availableParallelism() }, lane)));
  return (ms / 1000) * (ANSWERS / 200);
}

test.each([
  ["command line", onCommandLine],
  ["page", onPage],
])("gradebook: %s", async (way, measure) => {
  const perThousand = [];
  for (const size of [SMALL, 10 * SMALL]) {
    const students = [...classOf(real, size, exercises)];
    const zip = join(folderWith({ "class.zip": zipOfClass(students) }), "class.zip");
    const { seconds, megabytes, longest, cpu } = await measure(zip, students);
    const name = `gradebook, ${way}, ${size} students × ${exercises.length} exercises`;
    perThousand.push((seconds * ANSWERS) / (size * exercises.length));
    report(name, seconds, "s", size === SMALL ? { atMost: 4.5 } : {});
    report(`${name}, peak memory`, megabytes, "MB", { atMost: 500 });
    if (cpu) report(`${name}, CPU time`, cpu, "s");
    else report(`${name}, longest main-thread task`, longest, "ms", { atMost: 200 });
  }
  const [small, large] = perThousand;
  report(`gradebook, ${way}, time an answer in a class ten times the size`, large / small, "×", {
    atMost: 1.1,
  });
  report(
    `gradebook, ${way}, against an empty Node process an answer`,
    (await emptyProcesses()) / small,
    "× faster",
    { atLeast: 2 },
  );
});

test("a late file", async () => {
  const students = [...classOf(real, SMALL + 1, exercises)];
  const [onTime, late] = [students.slice(0, -1), students.slice(-1)];
  const dir = folderWith({ "class.zip": zipOfClass(onTime), "late.zip": zipOfClass(late) });
  const book = ["--book", join(dir, "term.gradebook.json")];
  await onCommandLine(join(dir, "class.zip"), onTime, book);
  const { seconds } = await onCommandLine(join(dir, "late.zip"), students, book);
  report(`a late file of ${exercises.length} answers, command line`, seconds, "s");

  const page = await site.open("gradebook/");
  const give = async (zip, count) => {
    await page.locator("input[type=file]").first().setInputFiles(join(dir, zip));
    await finished(page, count);
  };
  await give("class.zip", SMALL);
  report("the same on the page", (await timed(() => give("late.zip", SMALL + 1))) / 1000, "s");
});
