// The manual is in the package only while that is packed: `node build/manual.js add`, then `remove`.
import { cpSync, rmSync } from 'node:fs';

rmSync('docs', { recursive: true, force: true });
if (process.argv[2] === 'add') cpSync('../../docs', 'docs', { recursive: true });
