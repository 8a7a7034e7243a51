version: 1
spec: library.yaml
output: ../generated/library
package: library
