/** Thrown to whatever waits for input when the player quits or the input ends. Every move is saved by then. */
export class Quit extends Error {}
