const { default: standard } = require('@changesets/cli/changelog');

module.exports = {
  getReleaseLine: (changeset, type) => standard.getReleaseLine({ ...changeset, commit: undefined }, type),
  // All the packages share one version, so a list of the updated ones would say nothing.
  getDependencyReleaseLine: async () => '',
};
