const PERCENT = 0x25;
const HEX_VALUES = Float64Array.from({ length: 256 }, (_, byte) => Number.parseInt(String.fromCharCode(byte), 16));
const hexValue = (byte = 0) => HEX_VALUES[byte] as number;
/** Fewer bytes than this are moved sooner one by one. */
const WORTH_MOVING = 16;

/**
 * The form that all URL spellings of a text share: its UTF-8 bytes, one to a character, with escapes undone until none
 * is left. `startOf` gives the offset in `source` of a byte, or of the end.
 */
export function unescaped(text: string): { bytes: string; source: Buffer; startOf(index: number): number } {
  const source = Buffer.from(text);
  const bytes = Buffer.from(source);
  // A string is searched with less overhead than a buffer.
  const searched = source.toString('latin1');
  const shifts = new Uint32Array(source.length + 1);
  let length = 0;
  let nextPercent = -1;
  for (let offset = 0; offset < source.length;) {
    if (nextPercent < offset) nextPercent = searched.indexOf('%', offset);
    if (nextPercent < 0) nextPercent = source.length;
    const plain = nextPercent - offset;
    if (plain >= WORTH_MOVING && bytes[length - 1] !== PERCENT && bytes[length - 2] !== PERCENT) {
      bytes.copyWithin(length, offset, nextPercent);
      shifts.fill(offset - length, length, length + plain);
      length += plain;
      offset += plain;
      continue;
    }
    shifts[length] = offset - length;
    bytes[length++] = source[offset++] as number;
    while (length >= 3 && bytes[length - 3] === PERCENT) {
      const value = hexValue(bytes[length - 2]) * 16 + hexValue(bytes[length - 1]);
      if (Number.isNaN(value)) break;
      length -= 2;
      bytes[length - 1] = value;
    }
  }
  shifts[length] = source.length - length;
  return { bytes: bytes.toString('latin1', 0, length), source, startOf: (index) => index + (shifts[index] as number) };
}

/** Forms write a space as `+`. For a pattern of literal texts, this gives one in which either stands for both. */
export function withPlusAsSpace({ source, flags }: RegExp): RegExp {
  return new RegExp(source.replace(/ |\\\+/g, '[ +]'), flags);
}

/** Replaces each part of `text` whose unescaped form matches a global pattern. */
export function replaceUnescaped(text: string, pattern: RegExp, replacement: string): string {
  const { bytes, source, startOf } = unescaped(text);
  let replaced = '';
  let rest: number | undefined;
  for (const match of bytes.matchAll(pattern)) {
    replaced += source.toString('utf8', rest, startOf(match.index)) + replacement;
    rest = startOf(match.index + match[0].length);
  }
  return rest === undefined ? text : replaced + source.toString('utf8', rest);
}
