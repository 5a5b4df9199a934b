format: 1
doc: nvJitLink, which links device code at run time
library: libnvJitLink.so
soname: {name: libnvJitLink.so.MAJOR, symbol_version: true}
absent: {before: 12.0}
prefixes: [nvJitLink, NVJITLINK, __nvJitLink]
own_folder: true
common_family: core
toolkit:
  static: nvJitLink_static
  empty: nvptxcompiler_static
  package: nvjitlink
  component: libnvjitlink
audit:
  undeclared:  # the library had these before its header could declare them
    nvJitLinkAddData: {since: 12.3}
    nvJitLinkAddFile: {since: 12.3}
    nvJitLinkComplete: {since: 12.3}
    nvJitLinkCreate: {since: 12.3}
    nvJitLinkDestroy: {since: 12.3}
    nvJitLinkGetErrorLog: {since: 12.3}
    nvJitLinkGetErrorLogSize: {since: 12.3}
    nvJitLinkGetInfoLog: {since: 12.3}
    nvJitLinkGetInfoLogSize: {since: 12.3}
    nvJitLinkGetLinkedCubin: {since: 12.3}
    nvJitLinkGetLinkedCubinSize: {since: 12.3}
    nvJitLinkGetLinkedLTOIR: {since: 13.2}
    nvJitLinkGetLinkedLTOIRSize: {since: 13.2}
    nvJitLinkGetLinkedPtx: {since: 12.3}
    nvJitLinkGetLinkedPtxSize: {since: 12.3}

headers:
  nvJitLink.h:
    doc: nvJitLink, which links device code at run time.
    guard: nvJitLink_INCLUDED
    includes: [stdint.h, stdlib.h]

# Each function is an inline call of a symbol that carries the release, so that a program doesn't
# start on an older library.
switches:
  internal: {if: defined(CUSPEC_ALL_SYMBOLS)}
  no-inline:
    if: defined(NVJITLINK_NO_INLINE) || defined(CUSPEC_ALL_SYMBOLS)
    flags: [-DNVJITLINK_NO_INLINE]
modes: [[no-inline]]

functions:
  returns: nvJitLinkResult
  kept_within_major: true

cython:
  module: cuda.bindings.cynvjitlink
  packages: [cuda-bindings, cuda-python]
  error: _NVJITLINKRESULT_INTERNAL_LOADING_ERROR
  major: CUDA_CORE_BUILD_MAJOR
  minor: CUDA_CORE_BUILD_MINOR
  own_types: true
  # The module declares the newest release of its day. Toolkits before 12.6 take 12.9's bindings.
  declares:
    - {release: 13.5, before: 12.6}
    - {release: 13.5, since: 12.9, before: 13.0}
  deviations:
    - lacks: ['__nvJitLink*']
      enumerators: {nvJitLinkResult: {_NVJITLINKRESULT_INTERNAL_LOADING_ERROR: -42}}
      types: {nvJitLinkHandle: void *}
    - releases: {since: 12.6, before: 12.9}
      except_any: ['*']
    - releases: {since: 13.3, before: 13.4}
      lacks: [nvJitLinkGetLinkedLTOIR, nvJitLinkGetLinkedLTOIRSize]

loader:
  own_folder: true
  in_toolkit: true
  windows_library: nvJitLink_MAJOR0_0.dll
  no_library: NVJITLINK_ERROR_INTERNAL

--- # import rewrites what follows
releases: [12.0, 12.1, 12.2, 12.3, 12.4, 12.5, 12.6, 12.8, 12.9, 13.0, 13.1, 13.2, 13.3, 13.4, 13.5]
