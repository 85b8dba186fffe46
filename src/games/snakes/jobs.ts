// What would hold the server up, and so runs in its thread.
export { readBoard } from "./board/read.ts";
