format: 1
doc: The CUDA driver API
library: libcuda.so.1
version_macro: CUDA_VERSION
prefixes: [cu, CU, PFN_cu]
common_family: core
toolkit: {package: cuda}
audit:
  comes_with_driver: true
  lookups: [cuGetProcAddress, cuGetProcAddress_v2]
  # The .version that each release's NVRTC writes.
  ptx: {11.8: 7.8, 12.0: 8.0, 12.1: 8.1, 12.2: 8.2, 12.3: 8.3, 12.4: 8.4, 12.5: 8.5, 12.6: 8.5,
        12.8: 8.7, 12.9: 8.8, 13.0: 9.0, 13.1: 9.1, 13.2: 9.2, 13.3: 9.3, 13.4: 9.4, 13.5: 9.5}

# File names and include guards are the toolkit's, so that its other headers accept ours.
headers:
  cuda.h:
    doc: The CUDA driver API.
    guard: __cuda_cuda_h__
    includes: [stdlib.h, stdint.h]
    pointers: cudaTypedefs.h
    prologue: |
      #ifdef CUDA_FORCE_API_VERSION
      #error "CUDA_FORCE_API_VERSION has no effect in these releases. Remove it."
      #endif

      #if defined(__GNUC__) && defined(__CUDA_API_PUSH_VISIBILITY_DEFAULT)
      #pragma GCC visibility push(default)
      #endif
    epilogue: |
      #if defined(__GNUC__) && defined(__CUDA_API_PUSH_VISIBILITY_DEFAULT)
      #pragma GCC visibility pop
      #endif
  cudaTypedefs.h:
    doc: A pointer type for each entry point of cuda.h.
    guard: CUDATYPEDEFS_H
    includes: [cuda.h]
  cudaProfiler.h:
    doc: The CUDA driver's profiler control.
    guard: cuda_profiler_H
    includes: [cuda.h]
    pointers: cudaProfilerTypedefs.h
    optional: true
  cudaProfilerTypedefs.h:
    doc: A pointer type for each entry point of cudaProfiler.h.
    guard: CUDAPROFILERTYPEDEFS_H
    includes: [cudaProfiler.h]
    optional: true
  cudaGL.h:
    doc: The CUDA driver's work with OpenGL.
    guard: CUDAGL_H
    includes: [cuda.h, GL/gl.h]
    pointers: cudaGLTypedefs.h
    optional: true
  cudaGLTypedefs.h:
    doc: A pointer type for each entry point of cudaGL.h.
    guard: CUDAGLTYPEDEFS_H
    includes: [GL/gl.h, cudaGL.h]
    optional: true
  cudaEGL.h:
    doc: The CUDA driver's work with EGL.
    guard: CUDAEGL_H
    includes: [cuda.h, EGL/egl.h, EGL/eglext.h]
    pointers: cudaEGLTypedefs.h
    optional: true
  cudaEGLTypedefs.h:
    doc: A pointer type for each entry point of cudaEGL.h.
    guard: CUDAEGLTYPEDEFS_H
    includes: [cudaEGL.h]
    optional: true
  cudaVDPAU.h:
    doc: The CUDA driver's work with VDPAU.
    guard: CUDAVDPAU_H
    includes: [cuda.h, vdpau/vdpau.h]
    pointers: cudaVDPAUTypedefs.h
    optional: true
  cudaVDPAUTypedefs.h:
    doc: A pointer type for each entry point of cudaVDPAU.h.
    guard: CUDAVDPAUTYPEDEFS_H
    includes: [vdpau/vdpau.h, cudaVDPAU.h]
    optional: true

# Other libraries' types, as stand-ins. Where cuda-bindings chose another, its pxd must have that.
external:
  GL/gl.h:
    GLenum: unsigned int
    GLuint: unsigned int
  EGL/egl.h:
    EGLint: {c: int32_t, cython: unsigned int}
  EGL/eglext.h:
    EGLImageKHR: void *
    EGLStreamKHR: void *
    EGLSyncKHR: void *
  vdpau/vdpau.h:
    VdpDevice: uint32_t
    VdpGetProcAddress: {c: 'int (uint32_t, uint32_t, void **)', cython: unsigned long long}
    VdpOutputSurface: uint32_t
    VdpVideoSurface: uint32_t

# What a `when` can test. Import reads the headers by default and in each of the `modes`.
switches:
  per-thread:
    if: defined(CUDA_API_PER_THREAD_DEFAULT_STREAM)
    flags: [-DCUDA_API_PER_THREAD_DEFAULT_STREAM]
  internal:
    if: defined(__CUDA_API_VERSION_INTERNAL)
    flags: [-D__CUDA_API_VERSION_INTERNAL]
  odr:
    if: defined(__CUDA_API_VERSION_INTERNAL_ODR)
    flags: [-D__CUDA_API_VERSION_INTERNAL_ODR]
  windows:
    if: defined(_WIN32)
    flags: [-D_WIN32]
  32-bit:
    unless: defined(_WIN64) || defined(__LP64__)
    flags: [--target=i686-linux-gnu]
modes:
  - [per-thread]
  - [internal]
  - [internal, per-thread]
  - [internal, odr]
  - [windows]
  - [32-bit]

undeprecated: defined(CUDA_ENABLE_DEPRECATED) || defined(__CUDA_API_VERSION_INTERNAL)

functions:
  returns: CUresult
  conventions: [CUDAAPI, CUDA_CB]
  per_thread_suffixes: [_ptds, _ptsz]
  pointer_prefix: PFN_

loader:
  windows_library: nvcuda.dll
  no_library: CUDA_ERROR_SHARED_OBJECT_INIT_FAILED
  version_function: cuDriverGetVersion

# The coverage table has a column for each of these.
hip: {versions: [5.2, 5.6, 6.0, 7.1]}

cython:
  module: cuda.bindings.cydriver
  packages: [cuda-bindings, cuda-python]  # up to 12.6, cuda-python held the module
  error: CUDA_ERROR_NOT_FOUND
  major: CUDA_CORE_BUILD_MAJOR
  minor: CUDA_CORE_BUILD_MINOR
  # Where the last patch of a release of the bindings differs from that release's headers. One
  # deviation is not followed: 12.9.11 gives RESOURCE_ABI_EXTERNAL_BYTES as 42, and cuda.h as 48.
  deviations:
    - releases: {since: 12.0}
      lacks: [cuGraphInstantiateWithFlags]  # they call it cuGraphInstantiate
    - releases: [{before: 12.9}, {since: 13.0, before: 13.4}]
      lacks: [cuGLCtxCreate, cuGLInit, cuGLMapBufferObject, cuGLMapBufferObjectAsync,
              cuGLRegisterBufferObject, cuGLSetBufferObjectMapFlags, cuGLUnmapBufferObject,
              cuGLUnmapBufferObjectAsync, cuGLUnregisterBufferObject]
    - releases: [{since: 12.0, before: 12.9}, {since: 13.0, before: 13.4}]
      lacks: [cuProfilerInitialize]
    - releases: [{before: 12.0}, {since: 12.9, before: 13.0}, {since: 13.4}]
      unmangled: [CUoutput_mode]
    - releases: {since: 13.4}
      exports: [cuCtxCreate_v2, cuCtxCreate_v3, cuStreamGetCaptureInfo_v2]
      constants: {RESOURCE_ABI_EXTERNAL_BYTES: 42, RESOURCE_ABI_VERSION: 1}

--- # import rewrites what follows
releases: [11.8, 12.0, 12.1, 12.2, 12.3, 12.4, 12.5, 12.6, 12.8, 12.9, 13.0, 13.1, 13.2, 13.3, 13.4,
           13.5]

pointer_macros: {before: 13.0}
unprefixed: [CIG_DATA_TYPE_D3D12_COMMAND_QUEUE, CIG_DATA_TYPE_NV_BLOB, HGPUNV, MAX_PLANES,
             NVCL_CTX_SCHED_AUTO, NVCL_CTX_SCHED_BLOCKING_SYNC, NVCL_CTX_SCHED_SPIN,
             NVCL_CTX_SCHED_YIELD, NVCL_EVENT_SCHED_AUTO, NVCL_EVENT_SCHED_BLOCKING_SYNC,
             NVCL_EVENT_SCHED_SPIN, NVCL_EVENT_SCHED_YIELD, PFN_GraphConditionalHandleCreate,
             RESOURCE_ABI_EXTERNAL_BYTES, RESOURCE_ABI_VERSION,
             STREAM_CIG_DATA_TYPE_D3D12_COMMAND_LIST,
             STREAM_CIG_DATA_TYPE_VULKAN_COMMAND_BUFFER_HANDLE_NV, __API_TYPEDEF_PTDS,
             __API_TYPEDEF_PTSZ, __CUDA_API_PER_THREAD_DEFAULT_STREAM, __CUDA_API_PTDS,
             __CUDA_API_PTSZ, cl_context_flags, cl_context_flags_enum, cl_event_flags,
             cl_event_flags_enum]
