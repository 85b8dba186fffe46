/** The little that a test asks of a browser that Playwright cannot drive. Each has one tab and a new profile. */
export interface Driver {
  /** Loads an `http:` or `file:` address. */
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Clicks with the mouse on the first element that matches a CSS selector. */
  click(selector: string): Promise<void>;
  /** The value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<void>;
}
