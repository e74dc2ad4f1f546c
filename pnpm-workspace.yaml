packages:
  - packages/*
verifyDepsBeforeRun: install
allowBuilds:
  esbuild: false
