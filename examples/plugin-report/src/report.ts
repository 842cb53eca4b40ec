import type { Note } from '@tenon/sdk';

/** Plain text throughout. Each format escapes it. */
export interface Report {
  title: string;
  summary: string;
  sections: { heading: string; details: string; text: string }[];
}

export function reportOf(notes: Note[], about: { title: string; query: string; hasMore: boolean }): Report {
  const count = notes.length === 1 ? '1 note' : `${notes.length} notes`;
  const order = about.query.trim() ? `matching “${about.query}”, best first` : 'from memory, newest first';
  return {
    title: about.title,
    summary: `${count} ${order}.${about.hasMore ? ' There are more than are shown.' : ''}`,
    sections: notes.map(({ id, title, text, tags, updatedAt }) => ({
      heading: title || id,
      details: [updatedAt?.slice(0, 10), tags?.join(', '), id].filter(Boolean).join(' · '),
      text,
    })),
  };
}
