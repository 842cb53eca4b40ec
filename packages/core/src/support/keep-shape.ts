/**
 * V8 drops the optimised code for a class once a collection finds no instance of it, which it does whenever a server
 * idles for some seconds. Calls then cost twice as much until it has all been compiled again. The function that this
 * returns prevents that, by holding on to the last object that it was given.
 */
export function shapeKeeper(): (latest: object) => void {
  const kept: { latest?: object } = {};
  return (latest) => {
    kept.latest = latest;
  };
}
