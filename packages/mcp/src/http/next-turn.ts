let pending: Promise<void> | undefined;

/** Settles once the event loop has read all that has come in. Every caller in one turn gets the same promise. */
export function nextTurn(): Promise<void> {
  pending ??= new Promise((resolve) => {
    setImmediate(() => {
      pending = undefined;
      resolve();
    });
  });
  return pending;
}
