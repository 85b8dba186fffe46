import { oddsOf } from "./odds.ts";

self.onmessage = ({ data }: MessageEvent<Parameters<typeof oddsOf>>) => postMessage(oddsOf(...data));
