- id: fluentgen-check
  name: fluentgen check
  description: Fails if the SDK is not what its spec gives.
  entry: fluentgen check
  language: python
  pass_filenames: false
  always_run: true

- id: fluentgen-generate
  name: fluentgen generate
  description: Regenerates the SDK, so that the commit fails until the result is staged.
  entry: fluentgen generate
  language: python
  pass_filenames: false
  always_run: true
