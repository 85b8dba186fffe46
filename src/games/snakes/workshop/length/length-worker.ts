import { draftToLength, type LengthRequest } from "./to-length.ts";

self.onmessage = async ({ data }: MessageEvent<LengthRequest>) => postMessage(await draftToLength(data));
