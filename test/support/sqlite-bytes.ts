import { execFileSync } from "node:child_process";

/** Every byte of a SQLite file and of its write-ahead log, as Latin-1 text. */
export function textOfDatabase(db: string): string {
  // Read by another process, since closing the file here would release this one's POSIX locks on it.
  const script = "for (const file of process.argv.slice(1)) process.stdout.write(fs.readFileSync(file))";
  return execFileSync(process.execPath, ["-e", script, db, `${db}-wal`], { encoding: "latin1", maxBuffer: 100e6 });
}
