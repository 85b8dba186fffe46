/** Ends a command with exit code 1. Its message is all that the user sees. */
export class Failure extends Error {}
