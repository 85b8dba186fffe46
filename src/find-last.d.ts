// tsconfig.json stops at ES2022, so that the compiler refuses methods that the oldest browsers lack, such as
// `toSorted` and `with`. These two came later, but all of those browsers have them.
declare global {
  interface ReadonlyArray<T> {
    findLast<Found extends T>(test: (item: T, index: number) => item is Found): Found | undefined;
    findLast(test: (item: T, index: number) => unknown): T | undefined;
    findLastIndex(test: (item: T, index: number) => unknown): number;
  }

  interface Array<T> extends Pick<ReadonlyArray<T>, "findLast" | "findLastIndex"> {}
}

export {};
