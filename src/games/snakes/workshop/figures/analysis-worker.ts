import { analyze } from "../../analysis/analysis.ts";

self.onmessage = ({ data }: MessageEvent<Parameters<typeof analyze>>) => postMessage(analyze(...data));
