// What Tenon's other packages share with the host. It is not for embedders, and may change in any release.

// Managing a home or a project, with no host running.

export { type Manifest, manifestFor, readManifestFile } from './catalogue/manifest-file.js';
export { isSwitchedOff, setPluginEnabled } from './config/edit-config.js';
export { setLicenseKey, userLicenseConfig } from './config/user-license.js';
export { namesIn, packageFoldersIn } from './discovery/package-folders.js';
export { type PackageJson, readPackageJson } from './discovery/package-json.js';
export { type PluginFolder, readPluginFolder } from './discovery/read-plugin-folder.js';
export { forgetPlugin, hasCredentials } from './host/forget-plugin.js';
export { disablePlugin, enablePlugin, pluginWithId, withSettings } from './host/manage-plugin.js';
export { notifyPlugin, tryPlugin } from './host/try-plugin.js';
export { findProject, holdsHome, projectAt } from './project/find-project.js';
export { isInstalledBy, isTrusted, setTrusted } from './project/trust.js';
export { resolvePluginName, shortForms } from './registry/plugin-names.js';
export { requestReload } from './reload/request-reload.js';
export { serverNameFrom } from './servers/server-entry.js';
export { addServer, removeServer, type ServerStore, storedServers } from './servers/store-servers.js';
export { expandTilde, homeLayout } from './storage/home.js';

// Raising problems, and the words for them.

export {
  describeThrown,
  explain,
  fail,
  failUnwritable,
  problem,
  problemOf,
  sentence,
} from './problems.js';

// Plumbing.

export { messageShape } from './agent-blocks/outputs.js';
export { flagName } from './commands/flag-name.js';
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
export { blank } from './support/blank.js';
export { ChurnMap, ChurnSet } from './support/churn-map.js';
export { copyJson, sortedJson, toJson } from './support/json.js';
export { shapeKeeper } from './support/keep-shape.js';
export { isLoopback, isSecureUrl } from './support/loopback.js';
export { isInside, realPathOf, statOf, upwardFrom } from './support/paths.js';
export { checkShape, closedObject } from './support/shape.js';
export { linkedController, unlessAborted } from './support/signals.js';
export { isRecord, once } from './support/values.js';
