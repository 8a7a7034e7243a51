# Fails a pull request whose SDK is out of date, and comments on what changes for users.
# Copy it to .github/workflows/. It expects fluentgen's source, as a submodule or a copy,
# in .github/actions/fluentgen.
name: Check the SDK

on: pull_request

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          submodules: true
          persist-credentials: false

      - uses: ./.github/actions/fluentgen
        with:
          # Use `breaking` or `never` if the SDK is regenerated after the merge.
          fail-on: stale
