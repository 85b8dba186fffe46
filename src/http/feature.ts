// A feature is a folder that adds pages to every edition and is not a game, such as the classroom. app/features.ts lists them.
import type { FeaturePages } from "./context.ts";

export interface Feature {
  /** Its folder in src/. A `style.css` there joins the stylesheet. */
  folder: string;
  bundles?: Bundles;
  /** Loaded only when asked for, so that the build and the terminal can read the rest cheaply. */
  pages?(): Promise<{ pages: FeaturePages }>;
}

/** Files of the feature's folder for the build, each under a name that is unique in the product. */
export interface Bundles {
  /** Run in a page: by `page(c, { script: "NAME.js" })`, or later by `loadScript("NAME")`. */
  scripts?: Record<string, string>;
  /** Run beside a page, by `startWorker("NAME")` or `useWorker("NAME")`. */
  workers?: Record<string, string>;
  /** Slow work for routes, called through `services.thread.of("NAME")`. */
  jobs?: Record<string, string>;
}
