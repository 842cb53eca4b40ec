/** Says what is wrong with a Node version, if anything. A test keeps this in step with package.json#engines. */
export function nodeVersionProblem(version) {
  const [major, minor] = version.split('.').map(Number);
  if (major > 26 || (major === 26 && minor >= 1)) return undefined;
  return `Tenon needs Node 26.1 or later, and this is Node ${version}. Install a newer one: https://nodejs.org`;
}
