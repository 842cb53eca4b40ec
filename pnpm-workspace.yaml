packages:
  - packages/*
  - examples/*
  - bench
  - test

# pnpm does not pick versions by `engines`; this refuses one that does not run on this Node.
engineStrict: true

allowBuilds:
  esbuild: false

minimumReleaseAgeExclude:
  - zod@4.7.4

permissions:
  ai:
    skills: false
  arktype:
    skills: false
