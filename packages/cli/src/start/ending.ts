/** The event that `process` gets just before it ends in a way that runs no `exit` listener. */
export const ENDING = 'tenon:ending';
