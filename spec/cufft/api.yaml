format: 1
doc: cuFFT, Fourier transforms
library: libcufft.so
soname:
  - {name: libcufft.so.10, symbol_version: true, before: 12.0}
  - {name: libcufft.so.11, symbol_version: true, since: 12.0, before: 13.0}
  - {name: libcufft.so.12, symbol_version: true, since: 13.0}
own_version_macro: CUFFT_VERSION
updated: {since: 12.0}
uses: [runtime]
prefixes: [cufft, CUFFT, cudaLibXt, cudaXt]
own_folder: true
common_family: core
toolkit: {static: [cufft_static, cufft_static_nocallback], package: cufft}
audit:
  needs_driver: true
  undeclared: {cufftXtSetJITCallback: {since: 12.6, before: 13.0}}  # inline in those headers

headers:
  cufft.h:
    doc: cuFFT, Fourier transforms.
    main: true
    guard: _CUFFT_H_
    includes: [driver_types.h, library_types.h, cuComplex.h]
  cudalibxt.h:
    doc: Data that is spread over several GPUs.
    guard: _CUDA_LIB_XT_H_
    includes: [cuda_runtime.h]
  cufftXt.h:
    doc: Transforms on several GPUs, of any type, and with callbacks.
    guard: _CUFFTXT_H_
    includes: [cudalibxt.h, cufft.h]

switches:
  windows: {if: defined(_WIN32), flags: [-D_WIN32, -D_WIN64, -fdeclspec]}
  no-inline:
    if: defined(CUFFT_NO_INLINE) || defined(CUSPEC_ALL_SYMBOLS)
    flags: [-DCUFFT_NO_INLINE]
modes: [[windows], [no-inline], [windows, no-inline]]

unexported:
  cufftXtSetJITCallback: {before: 12.3}
  cufftXtSetSubformatDefault: {before: 12.4}

functions:
  returns: cufftResult
  conventions: [CUFFTAPI]

loader:
  own_folder: true
  in_toolkit: true
  windows_library:
    - {name: cufft64_10.dll, before: 12.0}
    - {name: cufft64_11.dll, since: 12.0, before: 13.0}
    - {name: cufft64_12.dll, since: 13.0}
  no_library: CUFFT_SETUP_FAILED

--- # import rewrites what follows
releases: [11.8, 12.0, 12.1, 12.2, 12.3, 12.4, 12.5, 12.6, 12.8, 12.9, 13.0, 13.1, 13.2, 13.3, 13.4,
           13.5]
unprefixed: [CUDA_XT_DESCRIPTOR_VERSION, LIB_FORMAT_CUFFT, LIB_FORMAT_UNDEFINED,
             LIB_XT_COPY_DEVICE_TO_DEVICE, LIB_XT_COPY_DEVICE_TO_HOST, LIB_XT_COPY_HOST_TO_DEVICE,
             MAX_CUDA_DESCRIPTOR_GPUS, MAX_CUFFT_ERROR, MAX_SHIM_RANK,
             NVFFT_PLAN_PROPERTY_INT64_BLUESTEIN_ONLY, NVFFT_PLAN_PROPERTY_INT64_DISABLE_FMA,
             NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS, NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT,
             __cufftXtSetJITCallback_12_7, libFormat, libFormat_t]
