import type { Feature } from "../../http/feature.ts";

export const readyMade: Feature = { folder: "library/ready-made", pages: () => import("./routes.tsx") };
