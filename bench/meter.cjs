// Loaded into a server before its own code, to answer the benchmark with what it has used.
const { monitorEventLoopDelay } = require("node:perf_hooks");

// Its timer costs a little, so it runs only for a benchmark that asks for it.
const delays = monitorEventLoopDelay({ resolution: 1 });
if (process.env.METER_EVENT_LOOP) delays.enable();

process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send({ user, system, peakBytes: process.resourceUsage().maxRSS * 1024, longestHoldMs: delays.max / 1e6 });
  delays.reset();
});
process.channel?.unref();
