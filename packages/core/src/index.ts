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

// What a program may hand a host: a way to mount servers, a licence resolver, and its secrets.

export type { Entitlement, EntitlementRequest, EntitlementResolver } from './entitlement/resolver.js';
export type { HttpAddress, Mount, Mounted, MountOptions, ProcessAddress, ServerSettings } from './servers/mount.js';
export { MASK, Secrets } from './settings/secrets.js';

// Managing a home or a project, with no host running.

export { type Manifest, manifestFor, readManifestFile } from './catalogue/manifest-file.js';
export { isSwitchedOff, setPluginEnabled } from './config/edit-config.js';
export type { ConfigFile } from './config/format.js';
export type { LicenseConfig } from './config/license.js';
export { setLicenseKey, userLicenseConfig } from './config/user-license.js';
export { type PackageJson, readPackageJson } from './discovery/package-json.js';
export { type PluginFolder, readPluginFolder } from './discovery/read-plugin-folder.js';
export { forgetPlugin, hasCredentials } from './host/forget-plugin.js';
export { findPlugins, inspect } from './host/inspect.js';
export { disablePlugin, enablePlugin, pluginWithId, withSettings } from './host/manage-plugin.js';
export { notifyPlugin, tryPlugin } from './host/try-plugin.js';
export { findProject, holdsHome, projectAt } from './project/find-project.js';
export { isInstalledBy, isTrusted, setTrusted } from './project/trust.js';
export { resolvePluginName, shortForms } from './registry/plugin-names.js';
export { requestReload } from './reload/request-reload.js';
export { serverNameFrom } from './servers/server-entry.js';
export { addServer, removeServer, type ServerStore, storedServers } from './servers/store-servers.js';
export { findHome, homeLayout } from './storage/home.js';

// Problems, and the words for them.

export {
  describeThrown,
  explain,
  fail,
  failUnwritable,
  PROBLEM_CODES,
  type ProblemCode,
  problem,
  problemOf,
  sentence,
  TenonError,
} from './problems.js';

// Plumbing that Tenon's other packages share.

export { messageShape } from './agent-blocks/outputs.js';
export { flagName } from './commands/flag-name.js';
export { trackPluginCode } from './lifecycle/attribution.js';
export { errorResult, textResult } from './pipeline/results.js';
export { flushFile, flushFolder } from './storage/flush.js';
export { parseJsonc } from './storage/jsonc.js';
export { appendJsonc, isEmptyJsonc, type JsonPath, removeJsonc, setJsonc } from './storage/jsonc-edit.js';
export type { Claim } from './storage/lock.js';
export { decodeText, readText } from './storage/read-text.js';
export {
  claimFile,
  editFile,
  parseStored,
  readStored,
  type StoredFormat,
  updateStored,
  withLock,
} from './storage/stored-file.js';
export { bearerToken, tokenMatcher } from './support/bearer.js';
export { copyJson, sortedJson, toJson } from './support/json.js';
export { shapeKeeper } from './support/keep-shape.js';
export { isLoopback, isSecureUrl } from './support/loopback.js';
export { isInside, realPathOf, statOf, upwardFrom } from './support/paths.js';
export { checkShape, closedObject } from './support/shape.js';
export { linkedController, unlessAborted } from './support/signals.js';
export { isRecord, once } from './support/values.js';
