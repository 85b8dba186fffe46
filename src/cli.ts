import { run } from "./commands/program.ts";

// A reader that has seen enough, such as `head`, closes the pipe. Every move is on disk by then.
process.stdout.on("error", () => process.exit());

run(process.argv.slice(2)).then((exitCode) => {
  process.exitCode = exitCode;
});
