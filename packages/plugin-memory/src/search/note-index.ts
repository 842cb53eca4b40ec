// The full-text index: SQLite's FTS5. It holds words and no text, since results are read from their files.
import { DatabaseSync } from 'node:sqlite';
import { chosenName } from '../notes/ids.js';
import type { NoteFile } from '../notes/read.js';
import { planSearch } from './plan.js';
import { indexable, queryTerms } from './words.js';

// Notes' words stay out of temporary files, and a failed change is never rolled back.
const IN_MEMORY = 'PRAGMA journal_mode = OFF; PRAGMA temp_store = MEMORY;';
// Segments are merged when a level is full and at each export, which is less work than merging as they are written.
const SCHEMA = `
  CREATE TABLE files (id INTEGER PRIMARY KEY, path TEXT UNIQUE, stamp TEXT, updated TEXT);
  CREATE INDEX newest ON files (updated);
  CREATE VIRTUAL TABLE words USING fts5(title, fields, text, content = '', contentless_delete = 1,
    tokenize = "porter unicode61 categories 'L* N* M*'");
  INSERT INTO words (words, rank) VALUES ('automerge', 0);`;
/** Weights for the title, the rest of the front matter, and the text. */
const SCORE = 'bm25(words, 4, 2, 1)';
const MIN_REMEMBERED_COUNT = 200;

/** The strings in front matter. YAML's aliases can make it circular. */
const stringsIn = (value: unknown, depth = 4): string[] =>
  typeof value === 'string'
    ? [value]
    : depth > 0
      ? Object.values(value ?? {}).flatMap((item) => stringsIn(item, depth - 1))
      : [];

export class NoteIndex {
  // FTS5's own row numbers, which a write reports, are too large for a number.
  readonly #db = new DatabaseSync(':memory:', { readBigInts: true });
  /** For each path, what its file looked like when it was read. */
  readonly stamps: Map<string, string>;
  /** How many notes have each common word, which is slow to count. */
  readonly #counts = new Map<string, number>();

  /** An empty one, or one that goes on from what `export` gave. */
  constructor(exported?: Uint8Array) {
    try {
      if (exported) this.#db.deserialize(exported);
      this.#db.exec(exported ? IN_MEMORY : IN_MEMORY + SCHEMA);
      // One string leaves SQLite faster than many rows.
      const stamps = this.#db.prepare('SELECT json_group_array(json_array(path, stamp)) AS json FROM files').get();
      this.stamps = new Map(JSON.parse(String(stamps?.json)));
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** With no stamp, the file is gone. */
  update(changes: { path: string; stamp: string | undefined; file: NoteFile }[]): void {
    const db = this.#db;
    this.#counts.clear();
    db.exec('BEGIN');
    const removeFile = db.prepare('DELETE FROM files WHERE path = ? RETURNING id, updated');
    const removeWords = db.prepare('DELETE FROM words WHERE rowid = ?');
    // FTS5 writes out a segment whenever the row numbers go down, so removals come first.
    for (const { path } of changes) {
      if (!this.stamps.delete(path)) continue;
      const old = removeFile.get(path);
      if (old?.updated) removeWords.run(old.id as bigint);
    }
    const addFile = db.prepare('INSERT INTO files (path, stamp, updated) VALUES (?, ?, ?)');
    const addWords = db.prepare('INSERT INTO words (rowid, title, fields, text) VALUES (?, ?, ?, ?)');
    for (const { path, stamp, file } of changes) {
      if (stamp === undefined) continue;
      const { note, markdown } = file;
      const { lastInsertRowid } = addFile.run(path, stamp, note?.updatedAt ?? null);
      this.stamps.set(path, stamp);
      if (!note) continue;
      const fields = stringsIn({ ...markdown?.fields, title: null }).join('\n');
      const columns = [`${note.title ?? ''}\n${chosenName(note.id)}`, fields, note.text];
      addWords.run(lastInsertRowid, ...columns.map((column) => indexable(column.replaceAll('\0', ''))));
    }
    db.exec('COMMIT');
  }

  newest(limit: number): string[] {
    return this.#paths('SELECT path FROM files WHERE updated NOT NULL ORDER BY updated DESC, id DESC LIMIT ?', [limit]);
  }

  search(query: string, limit: number): string[] {
    const counter = this.#db.prepare('SELECT count(*) AS notes FROM words(?)');
    const matching = (terms: string) => {
      const count = this.#counts.get(terms) ?? Number(counter.get(terms)?.notes);
      if (count >= MIN_REMEMBERED_COUNT && !terms.includes(' OR ')) this.#counts.set(terms, count);
      return count;
    };
    const { candidates, scored } = planSearch(queryTerms(query), limit, { notes: this.stamps.size, matching });
    if (!scored) return [];

    // The plus makes it a filter on one search, and not a search for each row.
    const filter = candidates === scored ? '' : 'WHERE +rowid IN (SELECT rowid FROM words(?))';
    const best = `SELECT rowid, ${SCORE} AS score FROM words(?) ${filter} ORDER BY score, rowid DESC LIMIT ?`;
    const sql = `SELECT path FROM (${best}) AS best JOIN files ON id = best.rowid ORDER BY score, updated DESC`;
    return this.#paths(sql, filter ? [scored, candidates, limit] : [scored, limit]);
  }

  export(): Uint8Array {
    // Each word of a query is looked up in every segment, so this leaves just one. It also drops the words of removed notes.
    this.#db.exec("INSERT INTO words (words) VALUES ('optimize')");
    // Or those words would stay in free pages.
    this.#db.exec('VACUUM');
    return this.#db.serialize();
  }

  close(): void {
    this.#db.close();
  }

  #paths(sql: string, values: (string | number)[]): string[] {
    return this.#db
      .prepare(sql)
      .all(...values)
      .map(({ path }) => String(path));
  }
}
