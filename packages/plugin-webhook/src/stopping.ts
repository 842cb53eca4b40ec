/** The servers that are still writing their last replies, which an exit would cut off. */
export const stopping = new Set<Promise<unknown>>();
