/** The start and the end of a long text, with a note of what lay between. */
export function clip(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const half = Math.floor(maxChars / 2);
  const note = `\n[${text.length - 2 * half} characters left out]\n`;
  const clipped = `${text.slice(0, half)}${note}${text.slice(text.length - half)}`.toWellFormed();
  return clipped.length < text.length ? clipped : text;
}
