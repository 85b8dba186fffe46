// Reading or writing 20 MB would hold up everybody's moves, so routes hand it to the platform's thread.
import type { ImportChoices } from "../questions/import/choices.ts";
import { importQuestions } from "../questions/import/read.ts";
import { hasTooManyValues, MAX_FILE_BYTES, makeSetFile, type SetFile } from "../questions/set/file.ts";
import { type Backup, makeBackup, parseBackup } from "./model/backup.ts";

export const writeSet = ({ set, pictures }: SetFile) => ifReadable(makeSetFile(set, pictures));

export const writeBackup = (backup: Backup) => ifReadable(makeBackup(backup));

export const readQuestions = ({ bytes, choices }: { bytes: Uint8Array; choices: ImportChoices }) =>
  importQuestions(bytes, choices);

export const readBackup = (bytes: Uint8Array) => parseBackup(new TextDecoder().decode(bytes));

/** A file that could not be read back would be worse than none. */
function ifReadable(json: string): Uint8Array<ArrayBuffer> | undefined {
  const bytes = new TextEncoder().encode(json);
  return bytes.length > MAX_FILE_BYTES || hasTooManyValues(json) ? undefined : bytes;
}
