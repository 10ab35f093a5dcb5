export const pause = (millis: number) => new Promise((resolve) => setTimeout(resolve, millis));

/** Runs pieces of work one at a time, in the order in which they come. One that fails holds up no other. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  run<T>(work: () => Promise<T>): Promise<T> {
    const done = this.last.then(work);
    this.last = done.catch(() => undefined);
    return done;
  }
}
