import type { Feature } from "../../http/feature.ts";

export const printing: Feature = { folder: "library/print", pages: () => import("./routes.tsx") };
