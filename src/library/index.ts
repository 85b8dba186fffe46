import type { Feature } from "../http/feature.ts";

export const library: Feature = {
  folder: "library",
  bundles: {
    scripts: { library: "pages/script.ts", "library-editor": "editor/script.tsx" },
    jobs: { "library-jobs": "jobs.ts" },
  },
  pages: () => import("./routes.tsx"),
};
