import { containPlugins } from './process/contain-plugins.js';
import { EXIT, exit } from './process/exit.js';
import { runProgram } from './program.js';

containPlugins();
// What a run ends with if it is left waiting for something that can never come.
process.exitCode = EXIT.failed;
void runProgram(process.argv.slice(2)).then(exit);
