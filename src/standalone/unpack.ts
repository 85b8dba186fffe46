// The file carries each of its parts gzipped, in base64, which keeps it small enough to send by e-mail.
// The loader uses this too, so it keeps to the syntax of ES5.
import { gunzipSync, strFromU8, strToU8 } from "fflate";

export function unpackBytes(packed: string): Uint8Array {
  return gunzipSync(strToU8(atob(packed), true));
}

export function unpackText(packed: string): string {
  return strFromU8(unpackBytes(packed));
}

/** Runs some source and gives its element. The content security policy names each script by its hash, so no other can run. */
export function runScript(source: string): HTMLScriptElement {
  var script = document.createElement("script");
  script.textContent = source;
  document.head.appendChild(script);
  script.remove();
  return script;
}
