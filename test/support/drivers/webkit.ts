// WebKitGTK, through the W3C WebDriver protocol: JSON over HTTP. It has no updater and no telemetry to turn off.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { vi } from "vitest";
import { freePort } from "../cluster.ts";
import type { Driver } from "./driver.ts";

export async function startWebKit(executablePath: string): Promise<Driver> {
  // Xvfb picks a free display, and writes its number when it is ready.
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const server = spawn(executablePath, [`--port=${port}`], {
    stdio: "ignore",
    // With no graphics card, compositing only costs time.
    env: { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  const stop = () => {
    server.kill();
    screen.kill();
  };

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await vi.waitFor(() => send("GET", "/status"), { timeout: 60_000 });
    const { sessionId } = await send("POST", "/session", { capabilities: {} });
    const command = (path: string, body = {}) => send("POST", `/session/${sessionId}/${path}`, body);
    return {
      open: (url) => command("url", { url }),
      reload: () => command("refresh"),
      async click(selector) {
        const [element] = Object.values(await command("element", { using: "css selector", value: selector }));
        await command(`element/${element}/click`);
      },
      evaluate: (expression) => command("execute/sync", { script: `return ${expression}`, args: [] }),
      close: () => send("DELETE", `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
