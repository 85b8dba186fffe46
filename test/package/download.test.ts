// The Linux download, as a teacher gets it.
import { execFile } from "node:child_process";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import about from "../../package.json" with { type: "json" };
import { AWKWARD_FOLDER, launch, runClass } from "../../scripts/package/trial.ts";
import { findNode } from "../support/nodes.ts";
import { aptInstall, canUseApt, install, onPath } from "../support/programs.ts";
import { scratch } from "../support/scratch.ts";

const run = promisify(execFile);
const [node20, node24] = process.platform === "linux" ? [findNode("20.19"), findNode("24")] : [];
const pack = (node: string, folder: string) => run(node, ["--import", "tsx", "scripts/package.ts", folder]);

const NOBODY = 65_534;
const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};

test(
  "with no root and no Node, from a read-only folder, it runs a class to its results",
  { skip: !node24 },
  async () => {
    if (!onPath("unzip") && canUseApt) install("unzip", aptInstall("unzip"));
    const home = scratch();
    chmodSync(home, 0o777);
    const zip = (await pack(node24, home)).stdout.trim();
    expect(zip).toBe(join(home, `ludoteca-linux-${process.arch}.zip`));
    await run("unzip", ["-q", zip, "-d", join(home, AWKWARD_FOLDER)], user);
    const folder = join(home, AWKWARD_FOLDER, "Ludoteca");
    await run("chmod", ["-R", "a-w", folder]);
    onTestFinished(async () => void (await run("chmod", ["-R", "u+w", folder])));

    expect(readdirSync(folder).sort()).toEqual(["Ludoteca.sh", "licencias.txt", "programa"]);
    expect(readdirSync(folder, { recursive: true }).filter((file) => /\.node$|npm/.test(`${file}`))).toEqual([]);
    const licences = readFileSync(join(folder, "licencias.txt"), "utf8");
    for (const name of [...Object.keys(about.dependencies), "fontkit", "@fontsource/fredoka"])
      expect(licences).toContain(`\n${name} `);
    expect(licences).toContain("Node.js is licensed for use as follows");

    // All that is on the PATH: what the launcher uses, and a browser that notes the address.
    const bin = join(home, "bin");
    mkdirSync(bin);
    symlinkSync("/usr/bin/dirname", join(bin, "dirname"));
    writeFileSync(join(bin, "xdg-open"), '#!/bin/sh\necho "$1" > "$HOME/opened"\n', { mode: 0o755 });
    const options = { ...user, cwd: "/", env: { HOME: home, PATH: bin } };
    const { child, exited, link } = await launch(
      join(folder, "Ludoteca.sh"),
      ["--port", "0"],
      options,
      scratch("window"),
    );
    onTestFinished(() => void child.kill("SIGKILL"));
    await expect.poll(() => readFileSync(join(home, "opened"), "utf8")).toBe(`${link}\n`);
    await runClass(link);

    child.kill("SIGHUP");
    expect(await exited).toEqual([0, null]);
    expect(existsSync(join(home, ".local/share/ludoteca/ludoteca.db"))).toBe(true);
  },
  300_000,
);

test("a Node with no node:sqlite is refused", { skip: !node20 }, async () => {
  const stderr = expect.stringMatching(/^Node v20\S+ has no node:sqlite\. Package with Node 22\.13.*\n$/);
  await expect(pack(node20, scratch())).rejects.toMatchObject({ code: 1, stderr });
});

test("a Node whose libraries cannot go with it is refused, and no zip is made", { skip: !node24 }, async ({ skip }) => {
  const prefix = dirname(dirname(node24));
  skip(!existsSync(join(prefix, "conda-meta")), "this Node has no libraries of its own");
  // The same executable and libraries, laid out as a distribution's are, with nothing to say whose they are.
  const elsewhere = scratch();
  mkdirSync(join(elsewhere, "bin"));
  copyFileSync(node24, join(elsewhere, "bin/node"));
  symlinkSync(join(prefix, "lib"), join(elsewhere, "lib"));
  const stderr = expect.stringMatching(/would not run on another machine.*libnode/);
  await expect(pack(join(elsewhere, "bin/node"), elsewhere)).rejects.toMatchObject({ code: 1, stderr });
  expect(readdirSync(elsewhere).sort()).toEqual(["bin", "lib"]);
});
