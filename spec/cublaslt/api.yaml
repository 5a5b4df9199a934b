format: 1
doc: cuBLASLt, matrix products with a choice of algorithm
library: libcublasLt.so
soname: {name: libcublasLt.so.MAJOR, symbol_version: true}
own_version_macro: CUBLAS_VERSION
updated: {since: 12.0}
uses: [cublas]
prefixes: [cublasLt, CUBLASLT]
own_folder: true
common_family: core
toolkit: {static: cublasLt_static}
audit: {needs_driver: true}

headers:
  cublasLt.h:
    doc: cuBLASLt, matrix products with a choice of algorithm.
    guard: CUSPEC_CUBLASLT_H
    includes: [stddef.h, stdint.h, stdio.h, cublas_api.h]

external:
  cuda_fp16.h: {__half: struct __half}
  cuda_bf16.h: {__nv_bfloat16: struct __nv_bfloat16}

unexported: {cublasLtDisableCpuInstructionsSetMask: true}

functions:
  returns: cublasStatus_t
  conventions: [CUBLASWINAPI]

loader:
  own_folder: true
  in_toolkit: true
  windows_library: cublasLt64_MAJOR.dll
  no_library: CUBLAS_STATUS_NOT_INITIALIZED

--- # import rewrites what follows
releases: [11.8, 12.0, 12.1, 12.2, 12.3, 12.4, 12.5, 12.6, 12.8, 12.9, 13.0, 13.1, 13.2, 13.3, 13.4,
           13.5]
unprefixed: [CUBLASAPI]
