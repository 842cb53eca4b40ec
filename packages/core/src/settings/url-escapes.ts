const [PERCENT, PLUS, SPACE] = [0x25, 0x2b, 0x20];
const HEX_VALUES = Float64Array.from({ length: 256 }, (_, byte) => Number.parseInt(String.fromCharCode(byte), 16));
const hexValue = (byte = 0) => HEX_VALUES[byte] as number;

/**
 * The form that all URL spellings of a text share: its UTF-8 bytes, one to a character, with a space for each `+`, and
 * escapes undone until none is left. `starts` has the offset in `source` of each byte, and of the end.
 */
export function unescaped(text: string): { bytes: string; source: Buffer; starts: Uint32Array } {
  const source = Buffer.from(text);
  const bytes = Buffer.allocUnsafe(source.length);
  const starts = new Uint32Array(source.length + 1);
  let length = 0;
  for (let offset = 0; offset < source.length; offset++) {
    starts[length] = offset;
    bytes[length++] = source[offset] as number;
    while (length >= 3 && bytes[length - 3] === PERCENT) {
      const value = hexValue(bytes[length - 2]) * 16 + hexValue(bytes[length - 1]);
      if (Number.isNaN(value)) break;
      length -= 2;
      bytes[length - 1] = value;
    }
    if (bytes[length - 1] === PLUS) bytes[length - 1] = SPACE;
  }
  starts[length] = source.length;
  return { bytes: bytes.toString('latin1', 0, length), source, starts };
}

/** Replaces each part of `text` whose unescaped form matches a global pattern. */
export function replaceUnescaped(text: string, pattern: RegExp, replacement: string): string {
  const { bytes, source, starts } = unescaped(text);
  let replaced = '';
  let rest: number | undefined;
  for (const match of bytes.matchAll(pattern)) {
    replaced += source.toString('utf8', rest, starts[match.index]) + replacement;
    rest = starts[match.index + match[0].length];
  }
  return rest === undefined ? text : replaced + source.toString('utf8', rest);
}
