import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];

function installed(): string | undefined {
  const { PATH = "", PROGRAMFILES = "", "PROGRAMFILES(X86)": programFiles86 = "" } = process.env;
  return [
    ...PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
    ...["Chromium", "Google Chrome", "Microsoft Edge"].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...[PROGRAMFILES, programFiles86].flatMap((folder) => [
      join(folder, "Google/Chrome/Application/chrome.exe"),
      join(folder, "Microsoft/Edge/Application/msedge.exe"),
    ]),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

function install(): string | undefined {
  const debian = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const command = debian
    ? "apt-get update -qq && apt-get install -y -qq chromium fonts-noto-color-emoji"
    : "npx playwright install chromium";
  console.log(`No browser was found, and LUDOTECA_BROWSER names none. Installing one: ${command}`);
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  return installed();
}

export default function setup(): void {
  const browser = process.env.LUDOTECA_BROWSER || installed() || install();
  if (!browser) throw new Error("Set LUDOTECA_BROWSER to the path of Chromium, Chrome or Edge.");
  process.env.LUDOTECA_BROWSER = browser;
}
