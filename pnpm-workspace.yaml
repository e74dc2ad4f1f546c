packages:
  - packages/*
verifyDepsBeforeRun: install
allowBuilds:
  esbuild: false
permissions:
  "@reduxjs/toolkit":
    skills: false
