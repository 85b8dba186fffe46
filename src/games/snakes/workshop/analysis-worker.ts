import { analyze } from "../board/analysis.ts";

self.onmessage = ({ data }: MessageEvent<Parameters<typeof analyze>>) => postMessage(analyze(...data));
