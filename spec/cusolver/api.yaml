format: 1
doc: cuSOLVER, factorizations and eigenvalues
library: libcusolver.so
soname:
  - {name: libcusolver.so.11, symbol_version: true, before: 13.0}
  - {name: libcusolver.so.12, symbol_version: true, since: 13.0}
own_version_macro: CUSOLVER_VERSION
updated: {since: 12.0}
uses: [cublas, cusparse]
prefixes: [cusolver, CUSOLVER]
own_folder: true
common_family: core
toolkit:
  static: cusolver_static
  empty: [cusolver_lapack_static, cusolver_metis_static]
  package: cusolver
audit: {needs_driver: true}

headers:
  cusolver_common.h:
    doc: What the parts of cuSOLVER share.
    guard: CUSOLVER_COMMON_H_
    includes: [inttypes.h, library_types.h]
  cusolverDn.h:
    doc: cuSOLVER for dense matrices.
    main: true
    guard: CUSOLVERDN_H_
    includes: [stdio.h, cublas_v2.h, cusolver_common.h]
  cusolverSp.h:
    doc: cuSOLVER for sparse matrices.
    guard: CUSOLVERSP_H_
    includes: [cusparse.h, cublas_v2.h, cusolver_common.h]
  cusolverSp_LOWLEVEL_PREVIEW.h:
    doc: The single steps of cuSOLVER's sparse factorizations.
    guard: CUSOLVERSP_LOWLEVEL_PREVIEW_H_
    includes: [cusolverSp.h]
  cusolverRf.h:
    doc: Refactorization of sparse matrices with one pattern.
    guard: CUSOLVERRF_H_
    includes: [driver_types.h, cuComplex.h, cusolver_common.h]

external:
  cuda_fp16.h: {__half: struct __half}
  cuda_bf16.h: {__nv_bfloat16: struct __nv_bfloat16}
ignored_macros: [CUSOLVER_DEPRECATED*, CUSOLVER_CPP_VERSION]
undeprecated: defined(DISABLE_CUSOLVER_DEPRECATED)

unexported: {cusolverDnLogger*: true}

functions:
  returns: cusolverStatus_t
  conventions: [CUSOLVERAPI]

loader:
  own_folder: true
  in_toolkit: true
  windows_library:
    - {name: cusolver64_11.dll, before: 13.0}
    - {name: cusolver64_12.dll, since: 13.0}
  no_library: CUSOLVER_STATUS_NOT_INITIALIZED

--- # import rewrites what follows
releases: [11.8, 12.0, 12.1, 12.2, 12.3, 12.4, 12.5, 12.6, 12.8, 12.9, 13.0, 13.1, 13.2, 13.3, 13.4,
           13.5]
unprefixed: [CUBLAS_DIRECT_BACKWARD, CUBLAS_DIRECT_FORWARD, CUBLAS_STOREV_COLUMNWISE,
             CUBLAS_STOREV_ROWWISE, DISABLE_CUSOLVER_DEPRECATED, csrcholInfo, csrcholInfoHost,
             csrcholInfoHost_t, csrcholInfo_t, csrluInfoHost, csrluInfoHost_t, csrqrInfo,
             csrqrInfoHost, csrqrInfoHost_t, csrqrInfo_t, gesvdjInfo, gesvdjInfo_t, syevjInfo,
             syevjInfo_t]
