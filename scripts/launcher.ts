#!/usr/bin/env node
// The executable. Compiling the program would double the wait for the terminal's first screen, so it starts from the
// code that the build compiled. Any other version of Node ignores that, and compiles as usual.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const filename = join(import.meta.dirname, "program.cjs");
const cachedData = readFileSync(join(import.meta.dirname, "program.cache"));

new Script(readFileSync(filename, "utf8"), { filename, cachedData }).runInThisContext()(require, import.meta.dirname);
