import type { Feature } from "../../http/feature.ts";

export const sendHome: Feature = { folder: "library/send-home", pages: () => import("./routes.tsx") };
