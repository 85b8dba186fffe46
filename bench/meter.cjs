// Loaded into a server before its own code, to answer the benchmark with what it has used.
process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send({ user, system, peakBytes: process.resourceUsage().maxRSS * 1024 });
});
process.channel?.unref();
