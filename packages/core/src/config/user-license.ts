import { TenonError } from '../problems.js';
import { homeLayout } from '../storage/home.js';
import { editConfig } from './edit-config.js';
import { fileLayer } from './layer.js';
import { type LicenseConfig, licenseConfig } from './license.js';

/** The `license` keys of the user's config, for a program that runs no host. Throws if that does not parse. */
export function userLicenseConfig(home: string): LicenseConfig {
  const { values, fault } = fileLayer(homeLayout.config(home));
  if (fault) throw new TenonError(fault);
  return licenseConfig(values.license);
}

export function setLicenseKey(home: string, publicKey: string): Promise<void> {
  return editConfig(homeLayout.config(home), [[['license', 'publicKey'], publicKey]]);
}
