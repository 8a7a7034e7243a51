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

      # The Action is the base branch's copy, which the pull request cannot change.
      - name: Make room for the base branch
        run: rm -rf .fluentgen-base
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: .fluentgen-base
          submodules: true
          persist-credentials: false

      - uses: ./.fluentgen-base/.github/actions/fluentgen
        with:
          # Use `breaking` or `never` if the SDK is regenerated after the merge.
          fail-on: stale
