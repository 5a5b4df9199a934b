format: 1
doc: nvFatbin, which builds fat binaries at run time
library: libnvfatbin.so
soname:
  - {name: libnvfatbin.so.MAJOR, before: 13.5}
  - {name: libnvfatbin.so.MAJOR, symbol_version: true, since: 13.5}
absent: {before: 12.4}
prefixes: [nvFatbin, NVFATBIN]
own_folder: true
common_family: core
toolkit: {static: nvfatbin_static, package: nvfatbin, component: libnvfatbin}

headers:
  nvFatbin.h:
    doc: nvFatbin, which builds fat binaries at run time.
    guard: nvFatbin_INCLUDED
    includes: [stddef.h]

functions:
  returns: nvFatbinResult

cython:
  module: cuda.bindings.cynvfatbin
  packages: [cuda-bindings, cuda-python]
  error: _NVFATBINRESULT_INTERNAL_LOADING_ERROR
  major: CUDA_CORE_BUILD_MAJOR
  minor: CUDA_CORE_BUILD_MINOR
  own_types: true
  # The module came with 12.9's and 13.2's bindings, and declares the newest release of its day.
  declares: {release: 13.5, before: 13.2}
  deviations:
    - enumerators: {nvFatbinResult: {_NVFATBINRESULT_INTERNAL_LOADING_ERROR: -42}}
      types: {nvFatbinHandle: void *}
    - releases: {since: 13.2, before: 13.3}
      lacks: [nvFatbinAddIndex]

loader:
  own_folder: true
  in_toolkit: true
  windows_library: nvfatbin_MAJOR0_0.dll
  no_library: NVFATBIN_ERROR_INTERNAL

--- # import rewrites what follows
releases: [12.4, 12.5, 12.6, 12.8, 12.9, 13.0, 13.1, 13.2, 13.3, 13.4, 13.5]
unprefixed: [_nvFatbinHandle]
