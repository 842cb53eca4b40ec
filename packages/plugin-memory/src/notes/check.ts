import { listNotes } from './list.js';
import { readNoteFile } from './read.js';

export function checkNotes(folder: string): { notes: number; problems: string[] } {
  const problems: string[] = [];
  let notes = 0;
  for (const path of listNotes(folder, { onProblem: (problem) => problems.push(problem) })) {
    const { note, problem } = readNoteFile(folder, path);
    if (note) notes++;
    if (problem) problems.push(problem);
  }
  return { notes, problems };
}
