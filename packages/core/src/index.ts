// Running a host, and the types in its methods.

export type { BlockInfo } from './agent-blocks/block-info.js';
export type { ActivateOptions } from './agent-blocks/handles.js';
export type { SelectOptions } from './agent-blocks/select.js';
export type { CommandOptions, FinishedCommand } from './commands/run-command.js';
export type { CommandOutline } from './definition/outline.js';
export type { PluginSource } from './discovery/candidate.js';
export { createHost, type Host } from './host/create-host.js';
export type { HostProblem, Inventory, ListedCommand } from './host/inventory.js';
export type { HostOptions, TrustRequest } from './host/options.js';
export type { Session } from './host/sessions.js';
export {
  type AskHandler,
  type AskRequest,
  type CallOptions,
  type ElicitHandler,
  type ElicitRequest,
  type Progress,
  SUSPEND,
} from './pipeline/call-options.js';
export type { FinishedCall, Served } from './pipeline/calls.js';
export type { Judgement, LentTool, ProposedCall, ResultJudgement } from './pipeline/foreign.js';
export type { MessageJudgement } from './pipeline/texts.js';
export type { PluginInfo, PluginSummary } from './registry/plugin-info.js';
export type { Project } from './registry/standing.js';
export type { ToolInfo } from './registry/tool-info.js';
export type { ReloadReport } from './reload/reloader.js';
export type { Completion, CompletionRequest } from './requests/complete.js';
export type { PromptResult } from './requests/prompts.js';
export type { ResourceResult } from './requests/resources.js';
export type { PluginSettings, SettingView } from './settings/plugin-settings.js';

// What a program may hand a host: a way to mount servers, a licence resolver, its config and its secrets.

export type { ConfigFile } from './config/format.js';
export type { LicenseConfig } from './config/license.js';
export type { Entitlement, EntitlementRequest, EntitlementResolver } from './entitlement/resolver.js';
export type { HttpAddress, Mount, Mounted, MountOptions, ProcessAddress, ServerSettings } from './servers/mount.js';
export { MASK, Secrets } from './settings/secrets.js';

// Finding plugins without running them, and finding the one at fault.

export { findPlugins, inspect } from './host/inspect.js';
export { trackPluginCode } from './lifecycle/attribution.js';
export { PROBLEM_CODES, type ProblemCode, TenonError } from './problems.js';
export { findHome } from './storage/home.js';
