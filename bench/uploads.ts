// How long a server takes to refuse the largest bad files, and its peak memory. Each goes to a new server.
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const NEAR_LIMIT = 20_500_000;

/** The dash is not in Latin-1, so a text that holds it takes two bytes a character. */
const about = { format: 1, title: "Rivers — 1", language: "en", accents: false };
const base64 = (length: number) => randomBytes((length / 4) * 3).toString("base64");
const withPicture = (length: number) => {
  const image = { hash: "0".repeat(64), type: "image/png", alt: "A map" };
  const questions = [{ question: "Which?", answer: "Nile", image }];
  return JSON.stringify({ ...about, questions, pictures: { [image.hash]: base64(length) } });
};

const files = {
  "a small bad file": withPicture(4),
  "a set cut short": withPicture(NEAR_LIMIT).slice(0, -9),
  "a picture of 15 MB": withPicture(NEAR_LIMIT),
  "20,000 questions": JSON.stringify({ ...about, questions: Array(20_000).fill({ question: "Why? ".repeat(200) }) }),
  "ten million values": `{"format":1,"questions":[${"0,".repeat(10e6)}0]}`,
};

/** Linux gives user and system time as the 14th and 15th fields, in hundredths of a second. */
function cpuMsOf(pid?: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ");
  return 10 * (Number(fields[13]) + Number(fields[14]));
}

const routes = { "/preguntas/copia": "copia", "/preguntas/importar": "archivo" };
const folder = mkdtempSync(join(tmpdir(), "ludoteca-"));
const rows = [];
for (const [file, content] of Object.entries(files)) {
  for (const [path, field] of Object.entries(routes)) {
    const server = spawn(process.execPath, ["dist/cli.cjs", "serve", "--port", "0", "--db", join(folder, "sets.db")]);
    const url = `${await once(server.stdout, "data")}`.trim();
    const body = new FormData();
    body.set(field, new Blob([content]), "set.json");
    const cpuBefore = cpuMsOf(server.pid);
    const begins = performance.now();
    const { status } = await fetch(new URL(path, url), { method: "POST", body });
    const ms = Math.round(performance.now() - begins);
    const peakKb = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1]);
    const cpuMs = cpuMsOf(server.pid) - cpuBefore;
    rows.push({ file, path, status, ms, cpuMs, peakMb: Math.round(peakKb / 1024) });
    server.kill();
    await once(server, "exit");
  }
}
rmSync(folder, { recursive: true });
console.table(rows);
