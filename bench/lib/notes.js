import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const VOCABULARY = 50_000;
const SYLLABLES = [...'bdfgklmnprtv'].flatMap((consonant) => [...'aiou'].map((vowel) => consonant + vowel));

/** The word of that rank. The first is the commonest, and is in nearly every note. */
export const word = (rank) =>
  `${[...rank.toString(24)].map((digit, at) => SYLLABLES[Number.parseInt(digit, 24) + (at % 2) * 24]).join('')}k`;

/** Gives seeded texts whose words follow Zipf's law, as those of a language do. None is a stop word. */
export function writer(seed) {
  let state = seed;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  return (least, most = least) => {
    const length = least + Math.floor(random() * (most - least + 1));
    return Array.from({ length }, () => word(Math.floor(VOCABULARY ** random()))).join(' ');
  };
}

/** Note N has a title, two tags, 20 to 120 words, and `refN`, which no other has. */
export function createNotes(folder, count) {
  const words = writer(1);
  mkdirSync(folder, { recursive: true });
  for (let index = 0; index < count; index++) {
    const frontMatter = `---\ntitle: ${words(2, 6)}\ntags: [${words(1)}, ${words(1)}]\n---\n`;
    writeFileSync(join(folder, `note-${index}.md`), `${frontMatter}\n${words(20, 120)} ref${index}\n`);
  }
}
