// The script of every page, which runs before the page's own.
import { ignoreStrayClicks } from "./stray-clicks.ts";

ignoreStrayClicks();
