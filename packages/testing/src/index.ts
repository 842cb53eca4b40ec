export type { CallResult, CommandResult, Judgement, LogLine, TestOptions, TestPlugin, TurnResult } from './api.js';
export {
  type ScriptedAnswer,
  type ScriptedProvider,
  type ScriptedStep,
  scriptedProvider,
} from './scripted-provider.js';
export { closeAll, testPlugin } from './test-plugin.js';
