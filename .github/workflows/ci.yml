name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # The script installs its browsers and PostgreSQL from Debian's packages.
    container:
      image: node:22-bookworm
      options: --shm-size=2g
    steps:
      - uses: actions/checkout@v4
        with:
          # Some tests build the earlier releases from their commits.
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
