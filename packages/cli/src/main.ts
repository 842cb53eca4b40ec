import { containPlugins } from './process/contain-plugins.js';
import { EXIT, exit } from './process/exit.js';
import { runProgram } from './program.js';

containPlugins();
// Node ignores it, so that a write past `ulimit -f` is an error, until the lock library listens and makes it fatal.
process.on('SIGXFSZ', () => {});
// What a run ends with if it is left waiting for something that can never come.
process.exitCode = EXIT.failed;
void runProgram(process.argv.slice(2)).then(exit);
