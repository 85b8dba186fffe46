// Makes release/ludoteca-OS-ARCH.zip from dist/ and the Node that runs this script. An argument names another folder.
import { makeDownload } from "./package/download.ts";
import { CannotPackage } from "./package/runtime.ts";

try {
  console.log(await makeDownload({ executable: process.execPath }, process.argv[2] ?? "release"));
} catch (error) {
  if (!(error instanceof CannotPackage)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
