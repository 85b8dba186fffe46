import { start } from "../../../../ui/browser/start.tsx";
import { listenToClicker } from "./clicker.ts";
import { stageView } from "./view.tsx";

start(stageView);
listenToClicker();
