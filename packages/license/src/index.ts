export { activateLicense, deactivateLicense } from './activate.js';
export { type IssueOptions, issueLicense, makeKeyPair } from './issue.js';
export { type CheckOptions, checkLicense, type LicenseStatus, resolveLicense } from './resolve.js';
export { LICENSE_TIERS, type License, type LicenseTier } from './verify.js';
