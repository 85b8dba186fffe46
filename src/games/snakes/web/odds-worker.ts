import { oddsOf } from "../analysis/odds.ts";

self.onmessage = ({ data }: MessageEvent<Parameters<typeof oddsOf>>) => postMessage(oddsOf(...data));
