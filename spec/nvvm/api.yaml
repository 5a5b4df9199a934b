format: 1
doc: libNVVM, which compiles NVVM IR to PTX
library: libnvvm.so
soname: libnvvm.so.4
prefixes: [nvvm, NVVM]
own_folder: true
common_family: core
toolkit: {folder: nvvm}

headers:
  nvvm.h:
    doc: libNVVM, which compiles NVVM IR to PTX.
    guard: NVVM_H
    includes: [stdlib.h]

functions:
  returns: nvvmResult

cython:
  module: cuda.bindings.cynvvm
  packages: [cuda-bindings, cuda-python]
  error: _NVVMRESULT_INTERNAL_LOADING_ERROR
  major: CUDA_CORE_BUILD_MAJOR
  minor: CUDA_CORE_BUILD_MINOR
  own_types: true
  # The module declares the newest release of its day. Toolkits from 12.0 take 12.9's bindings.
  declares:
    - {release: 12.8, before: 12.0}
    - {release: 13.5, since: 12.0, before: 13.0}
  deviations:
    - enumerators: {nvvmResult: {_NVVMRESULT_INTERNAL_LOADING_ERROR: -42}}
      types: {nvvmProgram: void *}
    - releases: {before: 12.0}
      lacks: [nvvmGetErrorString]
      except_any: ['*']
    - releases: {since: 13.1, before: 13.3}
      lacks: [nvvmLLVMVersion]

loader:
  own_folder: true
  in_toolkit: true
  windows_library: nvvm64_40_0.dll
  no_library: NVVM_ERROR_PROGRAM_CREATION_FAILURE

--- # import rewrites what follows
releases: [11.8, 12.0, 12.1, 12.2, 12.3, 12.4, 12.5, 12.6, 12.8, 12.9, 13.0, 13.1, 13.2, 13.3, 13.4,
           13.5]
unprefixed: [_nvvmProgram]
