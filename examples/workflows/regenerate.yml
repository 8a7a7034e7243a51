# Keeps one pull request open, with an SDK commit for each new spec commit.
# Copy it to .github/workflows/. It expects fluentgen's source, as a submodule or a copy,
# in .github/actions/fluentgen.
name: Regenerate the SDK

on:
  push:
    branches: [main]
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write

concurrency: regenerate-sdk

env:
  BASE: ${{ github.ref_name }}
  # Each run replaces this branch, so keep no work of your own on it.
  BRANCH: fluentgen/sync

jobs:
  regenerate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          submodules: true

      # For a spec in another repository, with `spec: api/openapi.yaml` in fluentgen.yaml:
      # - uses: actions/checkout@v4
      #   with: {repository: OWNER/NAME, path: api, fetch-depth: 0}

      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"

      - name: Install fluentgen
        # From a copy, since a build leaves files behind and `sync` wants a clean tree.
        run: |
          cp -R .github/actions/fluentgen "$RUNNER_TEMP/fluentgen"
          pip install --quiet "$RUNNER_TEMP/fluentgen"

      - name: Regenerate
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git switch --create "$BRANCH"
          fluentgen sync

      - name: Open the pull request
        env:
          GITHUB_TOKEN: ${{ github.token }}
        run: |
          if ! git diff --quiet "$GITHUB_SHA" HEAD; then
            git push --force origin "$BRANCH"
            fluentgen github pull-request --base="$BASE" --head="$BRANCH"
          fi
