/** The token in an `Authorization` header. */
export const bearerToken = (header: string | undefined): string | undefined => header?.match(/^Bearer +(\S+)$/i)?.[1];

/** Tells whether a text is this token, in a time that says nothing of the token. */
export function tokenMatcher(token: string): (text: string) => boolean {
  // Loaded here, since only a server needs it.
  const { timingSafeEqual } = process.getBuiltinModule('node:crypto');
  const expected = Buffer.from(token);
  return (text) => {
    const given = Buffer.from(text);
    const isSameLength = given.length === expected.length;
    return timingSafeEqual(isSameLength ? given : expected, expected) && isSameLength;
  };
}
