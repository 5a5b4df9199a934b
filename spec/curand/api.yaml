format: 1
doc: The host side of cuRAND, random numbers
library: libcurand.so
soname: {name: libcurand.so.10, symbol_version: true}
own_version_macro: CURAND_VERSION
updated: {since: 12.0}
uses: [runtime]
prefixes: [curand, CURAND]
own_folder: true
common_family: core
toolkit: {static: curand_static, package: curand}
audit: {needs_driver: true}

headers:
  curand.h:
    doc: The host side of cuRAND, random numbers.
    guard: CURAND_H_
    includes: [cuda_runtime.h]

unexported: {curandGenerateBinomial*: true}

functions:
  returns: curandStatus_t
  conventions: [CURANDAPI]

loader:
  own_folder: true
  in_toolkit: true
  windows_library: curand64_10.dll
  no_library: CURAND_STATUS_INITIALIZATION_FAILED

--- # import rewrites what follows
releases: [11.8, 12.0, 12.1, 12.2, 12.3, 12.4, 12.5, 12.6, 12.8, 12.9, 13.0, 13.1, 13.2, 13.3, 13.4,
           13.5]
