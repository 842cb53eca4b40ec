import { createInterface, type Key } from 'node:readline';
import { errorStyle } from '../print/style.js';

const { stdin: input, stderr: output } = process;
const MARK_PASTES = { on: '\x1b[?2004h', off: '\x1b[?2004l' };

interface Entry {
  prompt: string;
  /** Text to begin with. */
  draft?: string;
  /** Earlier lines, the latest first. New ones are added to it. */
  history?: string[];
  signal?: AbortSignal;
}

/** `text` is all that had been typed, however the entry ended. */
export interface Entered {
  text: string;
  end: 'enter' | 'ctrl-c' | 'ctrl-d' | 'aborted';
}

/** Reads one entry, with line editing. Line breaks that are pasted, or that follow a backslash, do not end it. */
export function readEntry({ prompt, draft = '', history = [], signal }: Entry): Promise<Entered> {
  if (signal?.aborted) return Promise.resolve({ text: '', end: 'aborted' });
  return new Promise((resolve) => {
    const wasRaw = input.isRaw;
    const editor = createInterface({ input, output, prompt, history, historySize: 500, terminal: true });
    const lines: string[] = [];
    let isPasting = false;
    let isEnding = false;
    let end: Entered['end'] = 'ctrl-d';

    const goOn = () => {
      isEnding = false;
      editor.setPrompt(errorStyle.dim('… '));
      editor.prompt();
    };
    const notePaste = (_: unknown, key: Key) => {
      if (key.name?.startsWith('paste-')) isPasting = key.name === 'paste-start';
      // A terminal that does not mark a paste still sends it in one piece, unlike typing.
      if (isEnding && key.sequence !== '\n') goOn();
    };
    const finish = (how: Entered['end']) => {
      end = how;
      isEnding = false;
      editor.close();
    };
    const abort = () => finish('aborted');
    input.prependListener('keypress', notePaste);
    signal?.addEventListener('abort', abort);
    editor.on('SIGINT', () => finish('ctrl-c'));
    editor.on('SIGCONT', () => editor.prompt(true));
    editor.on('line', (line) => {
      const isContinued = !isPasting && line.endsWith('\\');
      lines.push(isContinued ? line.slice(0, -1) : line);
      if (isPasting || isContinued) return goOn();
      isEnding = true;
      queueMicrotask(() => isEnding && finish('enter'));
    });
    editor.once('close', () => {
      input.off('keypress', notePaste);
      signal?.removeEventListener('abort', abort);
      output.write(`${MARK_PASTES.off}${end === 'enter' ? '' : '\n'}`);
      if (wasRaw) input.setRawMode(true).resume();
      resolve({ text: (end === 'enter' ? lines : [...lines, editor.line]).join('\n'), end });
    });

    output.write(MARK_PASTES.on);
    editor.prompt();
    isPasting = true;
    editor.write(draft);
    isPasting = false;
  });
}
