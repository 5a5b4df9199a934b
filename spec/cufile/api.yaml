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

loader:
  own_folder: true
  no_library: CU_FILE_DRIVER_NOT_INITIALIZED

--- # import rewrites what follows
releases: [12.6, 12.8, 12.9, 13.0, 13.1, 13.2, 13.3, 13.4, 13.5]
unprefixed: [IS_CUDA_ERR, IS_CUFILE_ERR, sockaddr, sockaddr_t]
