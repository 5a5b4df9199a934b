format: 1
doc: NVRTC, the compiler as a library
library: libnvrtc.so
soname:
  - {name: libnvrtc.so.11.2, symbol_version: true, before: 12.0}
  - {name: libnvrtc.so.MAJOR, symbol_version: true, since: 12.0}
prefixes: [nvrtc, NVRTC]
common_family: core
toolkit:
  static: nvrtc_static
  empty: [nvptxcompiler_static, nvrtc-builtins, nvrtc-builtins_static]
  package: nvrtc
  component: cuda_nvrtc

# nvrtc.h doesn't tell its release, so that is taken from the toolkit's other headers.
headers:
  nvrtc.h:
    doc: NVRTC, which compiles CUDA C++ at run time.
    guard: __NVRTC_H__
    includes: [stdlib.h]

functions:
  returns: nvrtcResult

cython:
  module: cuda.bindings.cynvrtc
  packages: [cuda-bindings, cuda-python]  # up to 12.6, cuda-python held the module
  error: NVRTC_ERROR_INVALID_INPUT
  major: CUDA_CORE_BUILD_MAJOR
  minor: CUDA_CORE_BUILD_MINOR
  # Where the last patch of a release of the bindings differs from that release's header.
  deviations:
    - params:  # no pointer is const itself
        nvrtcAddNameExpression: [const char *name_expression]
        nvrtcCompileProgram: [const char **options]
        nvrtcCreateProgram: [const char **headers, const char **includeNames]
        nvrtcGetLoweredName: [const char *name_expression]
    - releases: {since: 12.8}
      params: {nvrtcSetFlowCallback: [void *callback]}
    - releases: {since: 12.9, before: 13.0}
      lacks: [nvrtcGetNVVM, nvrtcGetNVVMSize]
      constants:
        NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS: 0
        NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE: 1
        NVRTC_INSTALL_HEADERS_NO_WAIT: 2

loader:
  own_folder: true
  in_toolkit: true
  windows_library:
    - {name: nvrtc64_112_0.dll, before: 12.0}
    - {name: nvrtc64_MAJOR0_0.dll, since: 12.0}
  no_library: NVRTC_ERROR_INTERNAL_ERROR

--- # import rewrites what follows
releases: [11.8, 12.0, 12.1, 12.2, 12.3, 12.4, 12.5, 12.6, 12.8, 12.9, 13.0, 13.1, 13.2, 13.3, 13.4,
           13.5]
unprefixed: [_nvrtcProgram]
