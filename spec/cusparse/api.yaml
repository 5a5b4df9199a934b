format: 1
doc: cuSPARSE, sparse linear algebra
library: libcusparse.so
soname:
  - {name: libcusparse.so.11, symbol_version: true, before: 12.0}
  - {name: libcusparse.so.12, symbol_version: true, since: 12.0}
own_version_macro: CUSPARSE_VERSION
updated: {since: 12.0}
uses: [runtime, fp16]
prefixes: [cusparse, CUSPARSE]
own_folder: true
common_family: core
toolkit: {static: cusparse_static, package: cusparse}
audit: {needs_driver: true}

headers:
  cusparse.h:
    doc: cuSPARSE, sparse linear algebra.
    guard: CUSPARSE_H_
    includes: [stdint.h, stdio.h, cuda_runtime_api.h, library_types.h, cuComplex.h, cuda_fp16.h]
  cusparse_v2.h:
    doc: Another name for cusparse.h.
    guard: CUSPARSE_V2_H_
    includes: [cusparse.h]

external:
  cuda_fp16.h: {__half: struct __half}
ignored_macros: [CUSPARSE_DEPRECATED*, CUSPARSE_CPP_VERSION]
undeprecated: defined(DISABLE_CUSPARSE_DEPRECATED)

# Functions on half-precision numbers are declared only in C++, and for a stub, which defines them.
switches:
  cxx: {if: defined(__cplusplus) || defined(CUSPEC_ALL_SYMBOLS)}
  experimental:
    if: defined(CUSPARSE_ENABLE_EXPERIMENTAL_API) || defined(CUSPEC_ALL_SYMBOLS)
    flags: [-DCUSPARSE_ENABLE_EXPERIMENTAL_API]
modes: [[cxx], [experimental], [cxx, experimental]]

unexported:
  cusparse?bsr*_bufferSizeExt: true
  cusparse?csr2gebsr_bufferSizeExt: true
  cusparse?csri*02_bufferSizeExt: true
  cusparse?csrsv2_bufferSizeExt: true
  cusparse?etColorAlgs: true
  cusparse?gebsr2gebs?_bufferSizeExt: true
  cusparseCopyMatDescr: true
  cusparseXgebsr2csr: true

functions:
  returns: cusparseStatus_t
  conventions: [CUSPARSEAPI]

loader:
  own_folder: true
  in_toolkit: true
  windows_library:
    - {name: cusparse64_11.dll, before: 12.0}
    - {name: cusparse64_12.dll, since: 12.0}
  no_library: CUSPARSE_STATUS_NOT_INITIALIZED

--- # import rewrites what follows
releases: [11.8, 12.0, 12.1, 12.2, 12.3, 12.4, 12.5, 12.6, 12.8, 12.9, 13.0, 13.1, 13.2, 13.3, 13.4,
           13.5]
unprefixed: [bsric02Info, bsric02Info_t, bsrilu02Info, bsrilu02Info_t, bsrsm2Info, bsrsm2Info_t,
             bsrsv2Info, bsrsv2Info_t, csrgemm2Info, csrgemm2Info_t, csric02Info, csric02Info_t,
             csrilu02Info, csrilu02Info_t, csrsm2Info, csrsm2Info_t, csrsv2Info, csrsv2Info_t,
             csru2csrInfo, csru2csrInfo_t, pruneInfo, pruneInfo_t]
