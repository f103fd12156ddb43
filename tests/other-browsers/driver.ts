export interface Point {
  x: number;
  y: number;
}

/** The little that the tests need of a browser. Playwright drives only its own builds of these. */
export interface Driver {
  open(url: string): Promise<unknown>;
  /** Runs a function in the page. It sees only its arguments. */
  run<Args extends unknown[], Result>(
    work: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>>;
  click(point: Point): Promise<unknown>;
  type(text: string): Promise<unknown>;
  /** Sets the size of the page, not of the window. */
  resize(width: number, height: number): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}
