/**
 * The contract between the console's server and its browser app. It holds types only.
 *
 * The app: `GET /` serves `dist/web/index.html`, and `GET /assets/NAME` its hashed assets; neither needs the token.
 * Pages are told apart by the URL's fragment. The content security policy allows scripts, styles, fonts, images and
 * requests from this origin alone: no inline script, no `<style>` or `style="…"`, no `eval`, no `data:` URL.
 *
 * The token: the printed URL is `http://127.0.0.1:PORT/#token=TOKEN`, and a fragment reaches no log and no Referer. The
 * app moves it to `sessionStorage`, drops it from the address, and sends `Authorization: Bearer TOKEN` to `/api/*`.
 *
 * Requests: a `query` goes in the URL; a `body` is JSON, with `Content-Type: application/json`.
 * Responses: a `response` is JSON. A `stream` is one JSON value a line (`application/x-ndjson`), read with `fetch`.
 * Any status but 200 has an `ApiError` as its body. Every string that a plugin supplies is to be shown as text.
 */
import type {
  HostProblem,
  PluginInfo,
  PluginSource,
  PluginSummary,
  Project,
  ReloadReport,
  SettingView,
} from '@tenon/core';
import type {
  CallOutcome,
  CallReport,
  HookStep,
  Hooks,
  JsonSchema,
  ListedTool,
  PluginState,
  Problem,
  Requirement,
  ToolResult,
  WidgetData,
  WidgetType,
} from '@tenon/sdk';

/** `plugin` is always a plugin's `id`. Every route but the first two waits until the host has started. */
export interface Routes {
  /** Answers at once: from the manifest file until the host has started. */
  'GET /api/state': { response: ConsoleState };
  /** Opens with a `state`, and lasts until the console stops. If it ends, connect again. */
  'GET /api/events': { stream: ConsoleEvent };

  /** `source` picks one of several plugins with the same id. Default: the one that counts. */
  'GET /api/plugin': { query: { plugin: string; source?: PluginSource }; response: PluginDetails };
  /** A guard that cannot start stays off: 409, with its problems. */
  'POST /api/plugin/enabled': { body: { plugin: string; enabled: boolean }; response: ConsoleState };
  /** `source` is what `tenon plugin install` takes: an npm name, the URL of a git repository or an archive, a path. */
  'POST /api/plugin/install': { body: { source: string; allowScripts?: boolean }; stream: RunEvent<InstallReport> };
  /** The body is the bytes of a zip or a tarball, as `application/octet-stream`. Over `maxUploadBytes`: 413. */
  'POST /api/plugin/upload': { query: { name: string; allowScripts?: 'true' }; stream: RunEvent<InstallReport> };
  /** `purge` deletes its settings and data too. `kept` names folders where the person's own files still are. */
  'POST /api/plugin/uninstall': { body: { plugin: string; purge?: boolean }; response: { kept: string[] } };
  'POST /api/reload': { response: Pick<ReloadReport, 'added' | 'removed' | 'replaced'> };

  /** Grants no trust: the plugins of a project that is not trusted are listed as `untrusted`, and never imported. */
  'POST /api/project': { body: { path: string }; response: ConsoleState };
  /** For good, like `tenon trust`. `path` must be the current project's, as the person was shown it; else 409. */
  'POST /api/project/trust': { body: { path: string; trusted: boolean }; response: ConsoleState };

  /** It works for a disabled plugin too. */
  'GET /api/settings': { query: { plugin: string }; response: SettingsForm };
  /** All or nothing: 422, with `fields`, if any value is refused. */
  'POST /api/settings': { body: SettingsChange; response: SettingsForm };

  /** Every tool that can be called, those in unlisted groups too, without schemas. */
  'GET /api/tools': { response: { tools: ToolRow[] } };
  'GET /api/tool': { query: { name: string }; response: ToolDetails };
  'POST /api/call': { body: { tool: string; input: Record<string, unknown> }; stream: RunEvent<CallResult> };

  /** For loading without a click. It runs only a read-only tool, and puts no question to the person. */
  'POST /api/widget': { body: { plugin: string; widget: string }; response: WidgetResult };
  /** For a click, after `needs-click`. */
  'POST /api/widget/run': { body: { plugin: string; widget: string }; stream: RunEvent<WidgetResult> };
  /** What to ask for before running an action. `form` is null if the action's own `input` is enough. */
  'GET /api/action': { query: { plugin: string; action: string }; response: { form: JsonSchema | null } };
  /** `input` is the filled-in form. An action with `confirm` needs `confirmed: true`; else 409. */
  'POST /api/action': {
    body: { plugin: string; action: string; input?: Record<string, unknown>; confirmed?: boolean };
    stream: RunEvent<CallResult>;
  };

  /** Answers a `question` of a stream that is still open; else 404. */
  'POST /api/answer': { body: Answer; response: Record<string, never> };
  /** The stream then ends as it usually does, a call's with the outcome `cancelled`. Closing a stream cancels too. */
  'POST /api/cancel': { body: { run: string }; response: Record<string, never> };

  'GET /api/hooks': { response: { hooks: HookChain[] } };
  'GET /api/requirements': { response: RequirementGraph };
}

/**
 * 400 a malformed request, 401 no valid token, 403 a foreign Host or Origin, 404 nothing of that name, 409 refused as
 * things stand, 411 or 413 a body of no stated length or too large, 422 a setting's value, 500 a bug, 503 the host could not start.
 */
export interface ApiError {
  error: Problem;
  /** What is wrong with each setting, by its key. */
  fields?: Record<string, string>;
  /** Why a guard cannot start. */
  problems?: Problem[];
}

export interface ConsoleState {
  /** Grows with each change. Of two states, keep the one with the higher revision. */
  revision: number;
  /** False while `plugins` comes from the manifest file, which has no project plugins and may be out of date. */
  live: boolean;
  home: string;
  /** Null if there is none, and until `live`. */
  project: Project | null;
  /** Problems that belong to no one plugin. */
  problems: HostProblem[];
  /** In registration order. Two may share an `id`, if one is shadowed. */
  plugins: PluginCard[];
  maxUploadBytes: number;
}

/** If it is `locked`, the hint of its problem with that code is the upgrade prompt. */
export interface PluginCard extends Omit<PluginSummary, 'tools' | 'settings'> {
  toolCount: number;
  hasSettings: boolean;
  /** False until `live`. */
  guard: boolean;
}

export type PluginDetails = PluginCard & Omit<PluginInfo, 'settings'>;

export type ConsoleEvent =
  /** Anything may have changed with it: load again whatever else is on screen. */
  | { type: 'state'; state: ConsoleState }
  /** Keeps an idle connection open. */
  | { type: 'ping' };

/** A stream of work opens with `started`, and ends with one `finished` or one `failed`. */
export type RunEvent<Result> =
  | { type: 'started'; run: string }
  | { type: 'progress'; progress?: number; total?: number; message?: string }
  /** The work waits for `POST /api/answer`. If the stream ends first, the question is void. */
  | { type: 'question'; id: string; question: Question }
  | { type: 'finished'; result: Result }
  /** A call that is denied, or whose tool fails, is `finished`: see its outcome. */
  | { type: 'failed'; error: Problem };

export type Question =
  /** Guards want the person to approve a call, perhaps one that the first tool made. */
  | { kind: 'ask'; tool: string; input: Record<string, unknown>; asks: { plugin: string; reason: string }[] }
  /** A tool wants a form filled in. The schema is a flat object of strings, numbers, booleans and choices. */
  | { kind: 'elicit'; message: string; schema: JsonSchema }
  /** An install would replace a plugin from another source, and get its settings and data. */
  | { kind: 'takeover'; plugin: string; from: string | null; to: string; hasCredentials: boolean };

export interface Answer {
  id: string;
  /** Only `accept` approves. */
  action: 'accept' | 'decline' | 'cancel';
  /** The filled-in form, for `elicit`. */
  content?: Record<string, unknown>;
}

export interface CallResult {
  /** A denial or an error is an `isError` result, whose text says why. */
  result: ToolResult;
  outcome: CallOutcome;
  verdict: CallReport['verdict'];
  /** The plugin that denied, asked or withheld; `tenon` when it was the host. */
  decidedBy: string | null;
  durationMs: number;
  /** The call's path through the hooks, in order. */
  hooks: HookStep[];
}

export type WidgetResult =
  /** `data` has been checked against its type. */
  | { [Type in WidgetType]: { status: 'ready'; type: Type; data: WidgetData[Type] } }[WidgetType]
  /** The tool is not read-only, or the call has a question for the person. */
  | { status: 'needs-click'; reason: string }
  /** `unavailable`: the tool lacks a setting, a requirement or a licence, and did not run. */
  | { status: 'failed' | 'unavailable'; message: string };

export interface InstallReport {
  /** Its `problems` say what it still needs. */
  plugin: PluginCard;
  previousVersion: string | null;
  /** It is a guard that cannot start, and so was left off. */
  leftOff: boolean;
  skippedScripts: { package: string; event: string; command: string }[];
}

export interface SettingsForm {
  /** The `value` of a stored credential. Posting it back keeps the credential. */
  mask: string;
  /** A field's `value` is absent if unset. A credential's is the mask, or the `${env:NAME}` that stands for it. */
  fields: SettingView[];
}

export interface SettingsChange {
  plugin: string;
  /** Only the fields that were changed. */
  values?: Record<string, unknown>;
  /** The keys to clear. */
  unset?: string[];
  /** Stores `projectConfig` values as the user's defaults, not in the project. */
  global?: boolean;
}

export interface ToolRow {
  name: string;
  title?: string;
  /** Cut short at 200 characters. */
  description: string;
  plugin: string;
  readOnly: boolean;
  /** Set if clients are offered it only when the config's `groups` names this. */
  group?: string;
}

export interface ToolDetails extends ListedTool {
  plugin: string;
  group?: string;
  requirements: (Requirement & { met: boolean })[];
}

/** The plugins that have one hook, in the order in which they run. Chains come in the pipeline's order. */
export interface HookChain {
  hook: keyof Hooks;
  /** A guard that is `failed` or `skipped` is here too: it denies whatever it would have seen. */
  plugins: { plugin: string; state: PluginState; tools: true | readonly string[] }[];
}

/** Only plugins that require something, or are required, are in it. */
export interface RequirementGraph {
  /** `id` is `KIND:NAME`. `state` is set for a plugin that is there. */
  nodes: { id: string; kind: Requirement['kind']; name: string; state?: PluginState }[];
  /** `from` is a plugin's node, which requires `to`. `tool` is set if only that tool of the plugin does. */
  edges: {
    from: string;
    to: string;
    met: boolean;
    optional: boolean;
    tool?: string;
    version?: string;
    hint?: string;
  }[];
}
