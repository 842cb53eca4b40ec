packages:
  - packages/*
  - examples/*
  - bench
  - test

# pnpm does not pick versions by `engines`; this refuses one that drops Node 20.
engineStrict: true

allowBuilds:
  esbuild: false

overrides:
  # MCP SDK 1 accepts either major; 2.2 needs Node 22.
  "@modelcontextprotocol/sdk>@hono/node-server": ^1.19.9
  # Later ones bring content-type 3, which needs Node 22.
  "@octokit/graphql": 9.0.4
  "@octokit/request": 10.0.14
  # 5.1 needs Node 22.
  "knip>strip-json-comments": 5.0.3
