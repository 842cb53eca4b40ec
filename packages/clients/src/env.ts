import { homedir } from 'node:os';

export type Env = Record<string, string | undefined>;

/** As `homedir` has it. Git Bash sets `HOME` on Windows too, perhaps to another folder than clients use. */
export const userHome = (env: Env): string => (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir();
