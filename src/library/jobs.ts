// Reading or writing 20 MB would hold up everybody's moves, so routes hand it to the host's thread.
import type { ImportChoices } from "../questions/import/choices.ts";
import { importQuestions } from "../questions/import/read.ts";
import { makeSetFile, type SetFile } from "../questions/set-file.ts";
import { type Backup, makeBackup, parseBackup } from "./model/backup.ts";

export const writeSet = ({ set, pictures }: SetFile) => new TextEncoder().encode(makeSetFile(set, pictures));

export const writeBackup = (backup: Backup) => new TextEncoder().encode(makeBackup(backup));

export const readQuestions = ({ bytes, choices }: { bytes: Uint8Array; choices: ImportChoices }) =>
  importQuestions(bytes, choices);

export const readBackup = (bytes: Uint8Array) => parseBackup(new TextDecoder().decode(bytes));
