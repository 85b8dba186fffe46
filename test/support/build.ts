import { execSync } from "node:child_process";

/** The tests run the product as it is shipped, so it is built first. */
export default function setup(): void {
  execSync("npm run --silent build", { stdio: "inherit" });
}
