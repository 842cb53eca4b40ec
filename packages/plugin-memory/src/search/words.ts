// Prepares text for SQLite's tokenizer, which splits at spaces and punctuation, folds case and stems English.
import { stopwords as english } from '@orama/stopwords/english';
import { stopwords as mandarin } from '@orama/stopwords/mandarin';

const STOP_WORDS = new Set(['a', ...english, ...mandarin]);
/** Accents, the vowel points of Hebrew and Arabic, and variation selectors. */
const OPTIONAL_MARKS = /(?=\p{M})[\u0300-\u036f]|(?=\p{M})[\u0591-\u065f]|\p{Variation_Selector}/gu;
/** Scripts that put no space between words, or none before a particle. They are indexed as overlapping pairs. */
const UNSPACED =
  /(?:(?=[\p{L}\p{M}])[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}])+/gu;
const HAN = /\p{sc=Han}/u;
const HANGUL = /\p{sc=Hangul}/u;
const INFLECTED = /^[\p{sc=Cyrillic}\p{sc=Greek}]{4,}$/u;
const WORD = /[\p{L}\p{N}\p{M}]+(?:'\p{L}+)?/gu;
const MAX_QUERY_CHARS = 20_000;
const MAX_QUERY_TERMS = 500;

let segmenter: Intl.Segmenter | undefined;

const isAscii = (text: string) => Buffer.byteLength(text) === text.length;

const fold = (text: string) =>
  text.normalize('NFKD').replace(OPTIONAL_MARKS, '').normalize('NFC').replaceAll('ß', 'ss').replaceAll('’', "'");

/** The pairs in a run of unspaced text, and a Korean word's first syllable, which may be all but its particle. */
function pairsIn(run: string): string[] {
  const [first = '', ...rest] = run;
  const pairs = rest.map((char, at) => (rest[at - 1] ?? first) + char);
  return pairs.length === 0 || HANGUL.test(first) ? [first, ...pairs] : pairs;
}

export function indexable(text: string): string {
  if (isAscii(text)) return text;
  // One Han character can be a whole word.
  const tokensIn = (run: string) => [...pairsIn(run), ...[...run].filter((char) => HAN.test(char))];
  return fold(text).replace(UNSPACED, (run) => ` ${tokensIn(run).join(' ')} `);
}

/** FTS5 phrases, any of which makes a note match. Each is quoted, so nothing in a query is an operator. */
export function queryTerms(query: string): string[] {
  const half = MAX_QUERY_CHARS / 2;
  const text = fold(query.length > MAX_QUERY_CHARS ? `${query.slice(0, half)} ${query.slice(-half)}` : query);
  const words =
    text.replace(UNSPACED, (run) => ` ${[...pairsIn(run), ...oneCharacterWords(run)].join(' ')} `).match(WORD) ?? [];
  const telling = words.filter((word) => !STOP_WORDS.has(word.toLowerCase()));
  // "The Who" is still worth looking for, as a phrase.
  if (telling.length === 0) return words.length > 0 ? [`"${words.slice(0, 20).join(' ')}"`] : [];

  const terms = [...new Set(telling.map((word) => termFor(word.toLowerCase().replace(/'s$/, ''))))];
  // A long message has its question at the start or at the end.
  terms.splice(MAX_QUERY_TERMS / 2, terms.length - MAX_QUERY_TERMS);
  return terms;
}

function oneCharacterWords(run: string): string[] {
  if (!HAN.test(run)) return [];
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  const words = Array.from(segmenter.segment(run), ({ segment }) => segment);
  return words.filter((word) => [...word].length === 1 && HAN.test(word));
}

/** Cutting off the ending stands in for a stemmer where words are inflected. */
const termFor = (word: string) =>
  INFLECTED.test(word) ? `"${word.slice(0, Math.min(6, Math.max(4, word.length - 2)))}"*` : `"${word}"`;
