name: fluentgen check
description: >-
  Checks that an SDK is what its spec gives, and tells the pull request what changes for
  the SDK's users.

inputs:
  config:
    description: The configuration file. By default, fluentgen.yaml.
  spec:
    description: The spec, if the configuration does not name it.
  output:
    description: The SDK's folder, if the configuration does not name it.
  fail-on:
    description: >-
      When the step fails. One of stale, breaking, either and never. With any but
      never, a pull request that cannot be compared with its base fails too.
    default: stale
  token:
    description: The token that comments. It needs write access to pull requests.
    default: ${{ github.token }}

outputs:
  bump:
    description: One of major, minor, patch and none; empty if nothing was compared.
    value: ${{ steps.check.outputs.bump }}
  stale:
    description: Whether `fluentgen generate` would change the SDK; true or false.
    value: ${{ steps.check.outputs.stale }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.13"
        update-environment: false

    - name: Install fluentgen
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      # Without -I, Python would prefer a venv.py or pip.py in the checkout to its own.
      working-directory: ${{ runner.temp }}
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/fluentgen"
        "$RUNNER_TEMP/fluentgen/bin/python" -I -m pip install --quiet "$GITHUB_ACTION_PATH"

    - id: check
      name: Check the SDK
      shell: bash
      # Inputs reach the shell as variables, and never as part of the script.
      env:
        CONFIG: ${{ inputs.config }}
        SPEC: ${{ inputs.spec }}
        OUTPUT: ${{ inputs.output }}
        FAIL_ON: ${{ inputs.fail-on }}
        GITHUB_TOKEN: ${{ inputs.token }}
      run: |
        "$RUNNER_TEMP/fluentgen/bin/python" -I -m fluentgen github check \
          --config="$CONFIG" --output="$OUTPUT" --fail-on="$FAIL_ON" -- ${SPEC:+"$SPEC"}
