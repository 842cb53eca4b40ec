packages:
  - packages/*
  - examples/*
  - bench
  - test

# pnpm does not pick versions by `engines`; this refuses one that does not run on this Node.
engineStrict: true

allowBuilds:
  esbuild: false

# Locked while it was younger than the day that pnpm otherwise waits.
minimumReleaseAgeExclude:
  - zod@4.7.4

# These offer skills for coding agents, which the project does not take.
permissions:
  ai:
    skills: false
  arktype:
    skills: false
