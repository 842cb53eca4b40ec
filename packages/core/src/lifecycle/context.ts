import type {
  ActiveBlocks,
  Context,
  Facts,
  Logger,
  Paths,
  RequestContext,
  SelectableKind,
  Skills,
  Store,
  ToolCall,
  ToolResult,
  Tools,
} from '@tenon/sdk';
import type { CallScope } from '../pipeline/call-options.js';

/** The parts of a plugin's context that are the same in every call. */
export interface Services extends Omit<Context, 'signal' | 'callTool' | 'active'> {
  active<Kind extends SelectableKind>(kind: Kind, scope: CallScope): ActiveBlocks[Kind] | undefined;
  callTool(name: string, input: unknown, scope: CallScope): Promise<ToolResult>;
}

/** What a hook or a handler is given. The fields are own properties, so that `{ call, ...ctx }` keeps them. */
export class PluginContext implements Context {
  declare readonly projectPath: string | undefined;
  declare readonly logger: Logger;
  declare readonly paths: Paths;
  declare readonly facts: Facts;
  declare readonly tools: Tools;
  declare readonly prompts: Context['prompts'];
  declare readonly resources: Context['resources'];
  declare readonly skills: Skills;
  declare readonly store: Store;
  declare readonly settings: Context['settings'];
  declare readonly env: Context['env'];
  declare readonly mask: Context['mask'];
  declare readonly callTool: Context['callTool'];
  declare readonly active: Context['active'];
  declare readonly signal: AbortSignal;
  declare call?: ToolCall;
  declare result?: ToolResult;
  declare progress?: RequestContext['progress'];
  declare elicit?: RequestContext['elicit'];
  declare origin?: RequestContext['origin'];
  declare callId?: string;
  declare sessionId?: string | undefined;

  constructor(services: Services, scope: CallScope) {
    this.projectPath = services.projectPath;
    this.logger = services.logger;
    this.paths = services.paths;
    this.facts = services.facts;
    this.tools = services.tools;
    this.prompts = services.prompts;
    this.resources = services.resources;
    this.skills = services.skills;
    this.store = services.store;
    this.settings = services.settings;
    this.env = services.env;
    this.mask = services.mask;
    this.callTool = (name, input) => services.callTool(name, input, scope);
    this.active = (kind) => services.active(kind, scope);
    this.signal = scope.signal;
  }
}
