format: 1
doc: cuBLAS, dense linear algebra
library: libcublas.so
soname: {name: libcublas.so.MAJOR, symbol_version: true}
own_version_macro: CUBLAS_VERSION
updated: {since: 12.0}
uses: [runtime, fp16, bf16]
prefixes: [cublas, CUBLAS]
own_folder: true
common_family: core
toolkit: {static: cublas_static, package: cublas}
audit: {needs_driver: true}

headers:
  cublas_api.h:
    doc: The types and symbols of cuBLAS.
    guard: CUBLAS_API_H_
    includes: [stdint.h, driver_types.h, library_types.h, cuComplex.h, cuda_fp16.h, cuda_bf16.h]
    renames: cublas_v2.h
    epilogue: |
      #ifdef __cplusplus
      /* Older code gives the type of the computation as a cudaDataType. */
      static inline cublasStatus_t cublasGemmEx(
          cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
          int k, const void *alpha, const void *A, cudaDataType Atype, int lda, const void *B,
          cudaDataType Btype, int ldb, const void *beta, void *C, cudaDataType Ctype, int ldc,
          cudaDataType computeType, cublasGemmAlgo_t algo) {
          cublasComputeType_t migrated = CUBLAS_COMPUTE_32F;
          cublasStatus_t status = cublasMigrateComputeType(handle, computeType, &migrated);
          return status ? status : cublasGemmEx(
              handle, transa, transb, m, n, k, alpha, A, Atype, lda, B, Btype, ldb, beta, C,
              Ctype, ldc, migrated, algo);
      }

      static inline cublasStatus_t cublasGemmBatchedEx(
          cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
          int k, const void *alpha, const void *const Aarray[], cudaDataType Atype, int lda,
          const void *const Barray[], cudaDataType Btype, int ldb, const void *beta,
          void *const Carray[], cudaDataType Ctype, int ldc, int batchCount,
          cudaDataType computeType, cublasGemmAlgo_t algo) {
          cublasComputeType_t migrated = CUBLAS_COMPUTE_32F;
          cublasStatus_t status = cublasMigrateComputeType(handle, computeType, &migrated);
          return status ? status : cublasGemmBatchedEx(
              handle, transa, transb, m, n, k, alpha, Aarray, Atype, lda, Barray, Btype, ldb,
              beta, Carray, Ctype, ldc, batchCount, migrated, algo);
      }

      static inline cublasStatus_t cublasGemmStridedBatchedEx(
          cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
          int k, const void *alpha, const void *A, cudaDataType Atype, int lda, long long strideA,
          const void *B, cudaDataType Btype, int ldb, long long strideB, const void *beta,
          void *C, cudaDataType Ctype, int ldc, long long strideC, int batchCount,
          cudaDataType computeType, cublasGemmAlgo_t algo) {
          cublasComputeType_t migrated = CUBLAS_COMPUTE_32F;
          cublasStatus_t status = cublasMigrateComputeType(handle, computeType, &migrated);
          return status ? status : cublasGemmStridedBatchedEx(
              handle, transa, transb, m, n, k, alpha, A, Atype, lda, strideA, B, Btype, ldb,
              strideB, beta, C, Ctype, ldc, strideC, batchCount, migrated, algo);
      }

      #if CUSPEC_RELEASE >= 13000
      /* The libraries' common enum has the same values as cuBLAS's own. */
      static inline cublasStatus_t cublasSetEmulationStrategy(cublasHandle_t handle,
                                                              cudaEmulationStrategy common) {
          return cublasSetEmulationStrategy(handle, static_cast<cublasEmulationStrategy_t>(common));
      }

      static inline cublasStatus_t cublasGetEmulationStrategy(cublasHandle_t handle,
                                                              cudaEmulationStrategy *common) {
          return cublasGetEmulationStrategy(handle,
                                            reinterpret_cast<cublasEmulationStrategy_t *>(common));
      }
      #endif
      #endif
  cublas_v2.h:
    doc: cuBLAS, under the names that programs call.
    main: true
    guard: CUBLAS_V2_H_
    includes: [cublas_api.h]
  cublasXt.h:
    doc: cuBLASXt, which spreads work on host memory over several GPUs.
    guard: CUBLAS_XT_H_
    includes: [cublas_v2.h]

external:
  cuda_fp16.h: {__half: struct __half}
  cuda_bf16.h: {__nv_bfloat16: struct __nv_bfloat16}

# Functions on half-precision numbers are declared only in C++, and for a stub, which defines them.
switches:
  cxx: {if: defined(__cplusplus) || defined(CUSPEC_ALL_SYMBOLS)}
modes: [[cxx]]

functions:
  returns: cublasStatus_t
  conventions: [CUBLASWINAPI]

loader:
  own_folder: true
  in_toolkit: true
  windows_library: cublas64_MAJOR.dll
  no_library: CUBLAS_STATUS_NOT_INITIALIZED

--- # import rewrites what follows
releases: [11.8, 12.0, 12.1, 12.2, 12.3, 12.4, 12.5, 12.6, 12.8, 12.9, 13.0, 13.1, 13.2, 13.3, 13.4,
           13.5]
