// The file's first script: it unpacks the app and runs it.
// It must run in any browser, if only to say that it is too old, so it keeps to the syntax of ES5.
import { capable } from "../ui/browser/capable.ts";
import { runScript, unpackText } from "./unpack.ts";

var app = document.getElementById("app");
var tooOld = document.getElementById("too-old");

if (capable && app) runScript(unpackText(app.textContent || ""));
else if (tooOld) tooOld.removeAttribute("hidden");
