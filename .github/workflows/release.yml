name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  # With changesets waiting, this keeps a pull request that applies them. Once that is merged, it publishes.
  release:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v4
        with:
          # Changesets looks up the commit of each change.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      # The action needs Changesets installed.
      - run: node scripts/prepare.js
      # The file gets the variable's name, so the token itself is never on disk.
      - name: Log in to the registry
        run: |
          registry=$(npm config get registry)
          echo "${registry#https:}:_authToken=\${NPM_TOKEN}" >> ~/.npmrc
      - uses: changesets/action@v2
        with:
          version-script: npm run release:version
          publish-script: npm run release:publish
          pr-title: Version the packages
          commit-message: Version the packages
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
