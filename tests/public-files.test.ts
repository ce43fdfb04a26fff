import { createHash, generateKeyPairSync } from "node:crypto";
import { mkdirSync, rmSync, symlinkSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { readingProblems } from "../src/cli/check/check";
import { loadCourse } from "../src/course/course";
import { formatProblem } from "../src/course/problem";
import { OFFLINE_LIMIT_BYTES } from "../src/site/offline";
import { filesIn, readPublicFolder } from "../src/site/public-files";
import { renderSite } from "../src/site/site";
import { folderWith, karigor } from "./site";
import { courseWith, GRADER, lesson, SETTINGS, started } from "./small-course";

const problemsIn = async (dir) => readingProblems(await loadCourse(dir)).map(formatProblem);

function link(dir, path, target) {
  rmSync(join(dir, path), { recursive: true, force: true });
  mkdirSync(dirname(join(dir, path)), { recursive: true });
  symlinkSync(target, join(dir, path));
}

test("a build leaves out hidden files, keeps the host's, and names what is unusual", async () => {
  const secrets = [".env", "demo/.env.local", "demo/prod.env", ".git/config", ".well-known/.key"];
  const published = [".nojekyll", ".htaccess", ".well-known/security", "c#notes.txt"];
  const cwd = courseWith({
    ...Object.fromEntries([...secrets, ...published].map((path) => [`public/${path}`, path])),
    "public/.DS_Store": "",
    "public/large.png": Buffer.alloc(OFFLINE_LIMIT_BYTES + 1),
    "public/fits.png": Buffer.alloc(OFFLINE_LIMIT_BYTES),
    "lessons/02-two.md": lesson("[ক](/c%23notes.txt)"),
  });
  const { code, stdout } = await karigor(["build"], { cwd });
  expect(code, stdout).toBe(0);
  expect(stdout.match(/^public\/\S+/gm).sort()).toEqual(
    [...secrets, "large.png"].map((path) => `public/${path.replace("/config", "")}`).sort(),
  );
  const built = filesIn(join(cwd, "build"));
  expect([...secrets, ...published].filter((path) => built.includes(path))).toEqual(published);

  const { url } = await started("serve", cwd);
  const page = `${url}lessons/two/`;
  const [, href] = /href="([^"]*notes\.txt)"/.exec(await (await fetch(page)).text());
  expect(await (await fetch(new URL(href, page))).text()).toBe("c#notes.txt");
});

// Windows lets only an administrator link to a file.
describe.skipIf(process.platform === "win32")("a link", () => {
  const PATHS = [
    "public/a.txt",
    "lessons/02-two.md",
    "lessons/course.yaml",
    "graders/double/starter.ts",
  ];

  test.each([...PATHS, "public", "lessons", "graders", "graders/double"])(
    "from %s out of the course is refused, and nothing behind it is shown",
    async (path) => {
      const outside = courseWith({
        "public/a.txt": "বাইরের-কথা",
        "lessons/02-two.md": lesson("বাইরের-কথা"),
        "lessons/course.yaml": `${SETTINGS}summary: বাইরের-কথা`,
        "graders/double/starter.ts": `${GRADER["starter.ts"]}// বাইরের-কথা`,
      });
      const dir = courseWith();
      link(dir, path, join(outside, path));
      expect(await problemsIn(dir)).toContainEqual(
        expect.stringMatching(`^${path}.*out of the course`),
      );
      // `dev` shows a course in spite of its problems.
      const { files } = await renderSite(await loadCourse(dir));
      const own = [...files].filter(([file]) => !file.startsWith("assets/"));
      expect(own.filter(([, content]) => String(content).includes("বাইরের-কথা"))).toEqual([]);
    },
  );

  test.each([
    ["public/a.txt", "../.env", "which is hidden"],
    ["lessons/02-two.md", "../.env", "which is hidden"],
    ["public/a.txt", "../graders/double/solution.ts", "would publish"],
    ["public/all", "../graders", "would publish"],
    ["public/all", "..", "a folder that holds it"],
    ["public/a/b", "..", "a folder that holds it"],
  ])("from %s to %s is refused", async (path, target, why) => {
    const dir = courseWith({ ".env": "A=1" });
    link(dir, path, target);
    expect(await problemsIn(dir)).toEqual([expect.stringMatching(`^${path}:1: .*${why}`)]);
    expect(readPublicFolder([{ dir, prefix: "" }]).files.size).toBe(0);
  });

  test("within the course works, and so does one to the course", async () => {
    const [dir, desktop] = [courseWith({ "art/a.png": "", "art/.env": "" }), folderWith()];
    link(dir, "public/images", "../art");
    link(dir, "public/start.ts", "../graders/double/starter.ts");
    link(desktop, ".course", dir);
    const linked = join(desktop, ".course");
    expect(await problemsIn(linked)).toEqual([]);
    expect([...readPublicFolder([{ dir: linked, prefix: "" }]).files.keys()]).toEqual([
      "images/a.png",
      "start.ts",
    ]);
  });
});

test("a key is found in any folder, and is not printed, while a placeholder passes", async () => {
  const noise = createHash("sha512").update("not a key").digest("base64url");
  const pem = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });
  const problems = await problemsIn(
    courseWith({
      "lessons/02-two.md": lesson(
        `sk-ant-api03-${"x".repeat(95)} sk-proj-…`,
        `sk-ant-api03-${noise}`,
      ),
      "graders/double/solution.ts": `${GRADER["solution.ts"]}// sk-proj-${noise}`,
      "public/demo.js": `const key = "AIza${noise.slice(0, 35)}";`,
      "public/id_ed25519": pem,
      "public/account.json": JSON.stringify({ pem }),
    }),
  );
  expect(problems.map((problem) => problem.split(": This looks like")[0]).sort()).toEqual([
    "graders/double/solution.ts:4",
    "lessons/02-two.md:5",
    "public/account.json:1",
    "public/demo.js:1",
    "public/id_ed25519:2",
  ]);
});

test("private tests and a saved gradebook are not published, whatever their name or size", async () => {
  const problems = await problemsIn(
    courseWith({
      "public/exam/private.ts": "",
      "public/a.json": '{"format":"karigor-private-tests"}',
      "public/marks.bak": `{"format":"karigor-gradebook"}${" ".repeat(3e6)}`,
      "public/private.html": "<p>A page on privacy</p>",
    }),
  );
  expect(
    problems.map((problem) => problem.split(":1: This holds private tests")[0]).sort(),
  ).toEqual(["public/a.json", "public/exam/private.ts", "public/marks.bak"]);
});

test("a file that the build cannot use is a problem", async () => {
  const dir = courseWith({
    "public/_headers": Buffer.from("\ufeff/*\n  X-Robots-Tag: none", "utf16le"),
    "public/film.mp4": "",
  });
  truncateSync(join(dir, "public/film.mp4"), 1_000_000_001);
  expect(await problemsIn(dir)).toEqual([
    expect.stringMatching(/^public\/film.mp4:1: .*over 1 GB/),
    expect.stringMatching(/^public\/_headers:1: .*not UTF-8/),
  ]);
});
