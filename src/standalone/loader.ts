// The file's first script: it unpacks the app, which is compressed to keep the file small enough to send by e-mail.
// It must run in any browser, if only to say that it is too old, so it keeps to the syntax of ES5.
import { gunzipSync, strFromU8, strToU8 } from "fflate";
import { capable } from "../ui/browser/capable.ts";

var packed = document.getElementById("app");
var tooOld = document.getElementById("too-old");

if (capable && packed) run(strFromU8(gunzipSync(strToU8(atob(packed.textContent || ""), true))));
else if (tooOld) tooOld.removeAttribute("hidden");

/** The content security policy knows this script by its hash, so nothing else could be run in its place. */
function run(source: string): void {
  var script = document.createElement("script");
  script.textContent = source;
  document.body.appendChild(script);
}
