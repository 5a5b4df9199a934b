format: 1
doc: cuFile, which moves data between storage and GPU memory
library: libcufile.so
soname: libcufile.so.0
updated: {since: 13.4, before: 13.5}
uses: [driver]
prefixes: [cuFile, CUfile, CUFile, cufile, CUFILE, CU_FILE]
own_folder: true
common_family: core
toolkit:
  static: cufile_static
  empty: [cufile_rdma, cufile_rdma_static, culibos]
  package: cufile

headers:
  cufile.h:
    doc: cuFile, which moves data between storage and GPU memory.
    guard: __CUFILE_H_
    includes: [stdbool.h, stdlib.h, arpa/inet.h, sys/socket.h, sys/types.h, cuda.h]

# This one is the vendor's own text for each error.
ignored_macros: [CUFILEOP_STATUS_ENTRIES]

functions:
  returns: CUfileError_t

cython:
  module: cuda.bindings.cycufile
  packages: [cuda-bindings, cuda-python]
  error: CUFILE_LOADING_ERROR
  major: CUDA_CORE_BUILD_MAJOR
  minor: CUDA_CORE_BUILD_MINOR
  macros: false
  declares: {release: 12.6, before: 12.6}  # older toolkits have a cufile.h too, but no wheel of it
  prologue: |
    cimport cuda.bindings.cydriver
    from cuda.bindings.cydriver cimport CUresult
    from libc.time cimport time_t

    cdef extern from "<time.h>":
        cdef struct timespec:
            time_t tv_sec
            long tv_nsec

    cdef extern from "<sys/socket.h>":
        cdef struct sockaddr:
            unsigned short sa_family
            char sa_data[14]

    cdef extern from "cufile.h":
        ctypedef void *CUstream
  replacements:
    CUfileError_t: |
      # Cython compares each result with the error by ==, so a module must be C++.
      cdef extern from "cufile.h":
          """
          static const CUfileError_t CUFILE_LOADING_ERROR = {CUfileOpError(-1), CUresult(-1)};
          inline bool operator==(const CUfileError_t &a, const CUfileError_t &b) {
              return a.err == b.err && a.cu_err == b.cu_err;
          }
          """
          ctypedef struct CUfileError_t:
              CUfileOpError err
              CUresult cu_err
          const CUfileError_t CUFILE_LOADING_ERROR
    IS_CUDA_ERR: |
      cdef extern from "cufile.h" nogil:
          bint IS_CUDA_ERR(CUfileError_t status)
    IS_CUFILE_ERR: |
      cdef extern from "cufile.h" nogil:
          bint IS_CUFILE_ERR(CUfileOpError error)
    cufileop_status_error: |
      cdef extern from "cufile.h" nogil:
          const char *cufileop_status_error(CUfileOpError error)
  deviations:
    - exports: [cuFileDriverClose_v2]
      constants: {_CUFILEERROR_T_INTERNAL_LOADING_ERROR: -42}
    - releases: {since: 13.1}
      lacks: [cuFileDriverGetP2PFlags, cuFileDriverSetP2PFlags]
    - releases: {since: 13.2}
      lacks: [cuFileExportPCIeTopology, cuFileGetParameterGpuBounceBufferSlabArray,
              cuFileSetParameterGpuBounceBufferSlabArray]

loader:
  own_folder: true
  no_library: CU_FILE_DRIVER_NOT_INITIALIZED

--- # import rewrites what follows
releases: [12.6, 12.8, 12.9, 13.0, 13.1, 13.2, 13.3, 13.4, 13.5]
unprefixed: [IS_CUDA_ERR, IS_CUFILE_ERR, sockaddr, sockaddr_t]
