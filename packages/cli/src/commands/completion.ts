import { Console } from 'node:console';
import { script } from '@bomb.sh/tab';
import { SHELLS } from '../completion/shells.js';
import { type Flags, UsageError } from '../invocation.js';
import { print } from '../print/output.js';
import { EXIT } from '../process/exit.js';
import { stdout } from '../process/stdout.js';

// The library's script for bash runs the typed line through `eval`, needs bash-completion, and completes no file.
const BASH = `_tenon() {
  local line=\${COMP_LINE:0:COMP_POINT} words value rest
  read -ra words <<<"$line"
  [[ $line == *[[:space:]] ]] && words+=('')
  COMPREPLY=()
  while IFS=$'\\t' read -r value rest; do
    case $value in
      :0) ;;
      :*) compopt +o default 2>/dev/null ;;
      *) COMPREPLY+=("$value") ;;
    esac
  done < <(tenon completion complete -- "\${words[@]:1}" 2>/dev/null)
}
complete -o default -F _tenon tenon`;

export async function runWithFlags(_: Flags, shell: string): Promise<number> {
  if (!SHELLS.includes(shell)) throw new UsageError(`There is no shell "${shell}". Name one of: ${SHELLS.join(', ')}`);
  if (shell === 'bash') print(BASH);
  else {
    // The library prints with `console.log`, which in this process leads to stderr.
    globalThis.console = new Console(stdout);
    script(shell, 'tenon', 'tenon completion');
  }
  return EXIT.done;
}
