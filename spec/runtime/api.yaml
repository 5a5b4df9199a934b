format: 1
doc: The host side of the CUDA runtime API
library: libcudart.so
soname:
  - {name: libcudart.so.11.0, symbol_version: true, before: 12.0}
  - {name: libcudart.so.MAJOR, symbol_version: true, since: 12.0}
version_macro: CUDART_VERSION
late:
  - in: 13.0
    names: [cudaEmulationMantissaControl, cudaEmulationMantissaControl_t,
            CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC, CUDA_EMULATION_MANTISSA_CONTROL_FIXED,
            cudaEmulationSpecialValuesSupport, cudaEmulationSpecialValuesSupport_t,
            CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT, CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN,
            CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY, CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE]
prefixes: [cuda, CUDA, cuComplex, cuFloatComplex, cuDoubleComplex]
common_family: core
toolkit:
  static: cudart_static
  empty: [cudadevrt, culibos]
  # CMake's FindCUDA looks for the first. Our headers would take the second from any other toolkit.
  empty_headers: [device_functions.h, crt/host_defines.h]
  package: cudart
  component: cuda_cudart
audit:
  needs_driver: true
  lookups: [cudaGetDriverEntryPoint, cudaGetDriverEntryPoint_ptsz, cudaGetDriverEntryPointByVersion,
            cudaGetDriverEntryPointByVersion_ptsz]
  static_mark: /cudart.shm.
  undeclared:  # the code that nvcc writes calls these
    __cudaGetKernel: {since: 12.0}
    __cudaGetProcAddress: {since: 13.0}
    __cudaInitModule: true
    __cudaLaunchKernel: {since: 12.0}
    __cudaLaunchKernel_ptsz: {since: 12.0}
    __cudaPopCallConfiguration: true
    __cudaPushCallConfiguration: true
    __cudaRegisterFatBinary: true
    __cudaRegisterFatBinaryEnd: true
    __cudaRegisterFunction: true
    __cudaRegisterHostVar: true
    __cudaRegisterManagedVar: true
    __cudaRegisterSurface: {before: 12.0}
    __cudaRegisterTexture: {before: 12.0}
    __cudaRegisterUnifiedTable: {since: 12.0}
    __cudaRegisterVar: true
    __cudaUnregisterFatBinary: true

# File names and include guards are the toolkit's, so that its other headers accept ours.
headers:
  cuspec/host_defines.h:
    doc: The toolkit's annotations, which mean nothing in host code.
    guard: CUSPEC_HOST_DEFINES_H
    template: host_defines
  device_types.h:
    doc: Rounding modes.
    guard: __DEVICE_TYPES_H__
    includes: [cuspec/host_defines.h]
  vector_types.h:
    doc: Short vectors, and the dimensions of a launch.
    guard: __VECTOR_TYPES_H__
    includes: [cuspec/host_defines.h]
    undeprecated: defined(__NV_NO_VECTOR_DEPRECATION_DIAG)
    prologue: |
      /* From 13.0 the toolkit's other headers, such as cuda_fp8.h, expect these here. */
      #define __NV_SILENCE_HOST_DEPRECATION_BEGIN CUSPEC_QUIET_BEGIN
      #define __NV_SILENCE_HOST_DEPRECATION_END CUSPEC_QUIET_END
      #define __NV_SILENCE_DEPRECATION_BEGIN CUSPEC_QUIET_BEGIN
      #define __NV_SILENCE_DEPRECATION_END CUSPEC_QUIET_END
  driver_types.h:
    doc: The types of the CUDA runtime API.
    guard: __DRIVER_TYPES_H__
    includes: [limits.h, stddef.h, vector_types.h]
  surface_types.h:
    doc: The types of surfaces.
    guard: __SURFACE_TYPES_H__
    includes: [driver_types.h]
  texture_types.h:
    doc: The types of textures.
    guard: __TEXTURE_TYPES_H__
    includes: [driver_types.h]
  builtin_types.h:
    doc: All types of the CUDA runtime API.
    includes: [device_types.h, driver_types.h, surface_types.h, texture_types.h, vector_types.h]
  library_types.h:
    doc: The types that the CUDA libraries share.
    guard: __LIBRARY_TYPES_H__
  cuda_runtime_api.h:
    doc: The host functions of the CUDA runtime API.
    main: true
    guard: __CUDA_RUNTIME_API_H__
    includes: [builtin_types.h]
    prologue: |
      #define __CUDART_API_VERSION CUDART_VERSION
  channel_descriptor.h:
    doc: The channel formats of C++ types.
    guard: __CHANNEL_DESCRIPTOR_H__
    includes: [cuda_runtime_api.h]
    template: channel_descriptor
  driver_functions.h:
    doc: Constructors for the structs that describe a copy.
    guard: __DRIVER_FUNCTIONS_H__
    includes: [builtin_types.h]
    template: driver_functions
  vector_functions.h:
    doc: Constructors for the short vectors.
    guard: __VECTOR_FUNCTIONS_H__
    includes: [cuda_runtime_api.h]
    template: vector_functions
  cuda_runtime.h:
    doc: The CUDA runtime API for host code, with typed overloads in C++.
    guard: __CUDA_RUNTIME_H__
    includes: [library_types.h, cuda_runtime_api.h, channel_descriptor.h, driver_functions.h,
               vector_functions.h]
    template: cuda_runtime
  cuda_profiler_api.h:
    doc: The CUDA runtime's profiler control.
    guard: __CUDA_PROFILER_API_H__
    includes: [driver_types.h]
    undeprecated: defined(CUDA_ENABLE_DEPRECATED) || defined(__CUDA_API_VERSION_INTERNAL)
    optional: true
  cuda_gl_interop.h:
    doc: The CUDA runtime's work with OpenGL.
    guard: __CUDA_GL_INTEROP_H__
    includes: [cuda_runtime_api.h]
    optional: true
    prologue: |
      /* On Arm a program may use OpenGL ES, so one that has chosen its own header keeps it. */
      #if defined(CUSPEC_STAND_INS) || ((defined(__arm__) || defined(__aarch64__)) && defined(GL_VERSION))
      #elif defined(__APPLE__)
      #include <OpenGL/gl.h>
      #else
      #include <GL/gl.h>
      #endif
  cudart_platform.h:
    doc: Whether the platform has EGL.
    guard: __CUDART_PLATFORM_H__
    optional: true
    prologue: |
      #if (defined(__linux__) || defined(__QNX__)) && \
          (defined(__arm__) || defined(__aarch64__) || defined(__x86_64__))
      #define isEglSupported 1
      #endif
  cuspec/whole_runtime.h:
    doc: Marks a folder that has the whole runtime API, and not a fragment.
    template: whole_runtime
  cuda_egl_interop.h:
    doc: The CUDA runtime's work with EGL.
    guard: __CUDA_EGL_INTEROP_H__
    includes: [cuda_runtime_api.h, cudart_platform.h, EGL/egl.h, EGL/eglext.h]
    optional: true
    prologue: |
      /* Like NVIDIA's, this brings in cuda_runtime.h, but not in a fragment, which lacks it. */
      #ifdef __has_include
      #if __has_include("cuspec/whole_runtime.h")
      #include "cuda_runtime.h"
      #endif
      #endif
  cuda_vdpau_interop.h:
    doc: The CUDA runtime's work with VDPAU.
    guard: __CUDA_VDPAU_INTEROP_H__
    includes: [cuda_runtime_api.h, vdpau/vdpau.h]
    optional: true
  cuComplex.h:
    doc: Complex numbers.
    guard: CU_COMPLEX_H_
    includes: [vector_types.h]
    template: complex
    optional: true

# Other libraries' types, as stand-ins.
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

# Device code is out of scope: its compilers get the toolkit's headers, and its declarations and
# the toolkit's private switches are not imported. nvcc's last pass over a .cu file, which is the
# host compiler's, can be told only by the list of architectures.
yields_if: defined(__NVCC__) || defined(__CUDACC__) || defined(__CUDA__) || defined(__CUDA_ARCH_LIST__)
# cuda_egl_interop.h also brings in what is written by hand here, which import must pass over.
outside: [crt/host_config.h, crt/host_defines.h, cuda_device_runtime_api.h, driver_functions.h,
          vector_functions.h]
ignored_macros: [__NV_*, __CUDART_API_VERSION, isEglSupported, __CHANNEL_DESCRIPTOR_H__,
                 __CUDA_RUNTIME_H__]
# That last pass includes the types again, after their preprocessed text.
reread_if: defined(__CUDA_INTERNAL_COMPILATION__)

switches:
  per-thread:
    if: defined(CUDA_API_PER_THREAD_DEFAULT_STREAM)
    flags: [-DCUDA_API_PER_THREAD_DEFAULT_STREAM]
  internal:
    if: defined(__CUDA_API_VERSION_INTERNAL)
    flags: [-D__CUDA_API_VERSION_INTERNAL]
  windows:
    if: defined(_WIN32)
    flags: [-D_WIN32, -D_WIN64, -fdeclspec]
modes:
  - [per-thread]
  - [internal]
  - [internal, per-thread]
  - [windows]

undeprecated: defined(CUDA_ENABLE_DEPRECATED)

functions:
  returns: cudaError_t
  conventions: [CUDARTAPI, CUDART_CB]
  per_thread_suffixes: [_ptds, _ptsz]
  default_arguments: true

cython:
  module: cuda.bindings.cyruntime
  packages: [cuda-bindings, cuda-python]
  error: cudaErrorCallRequiresNewerDriver
  major: CUDA_CORE_BUILD_MAJOR
  minor: CUDA_CORE_BUILD_MINOR
  includes: [cuda_runtime.h]
  # Where the last patch of a release of the bindings differs from that release's headers.
  deviations:
    - lacks: ['cuda*Symbol', 'cuda*SymbolAsync', cudaGetSymbolAddress, cudaGetSymbolSize,
              'cudaLaunchCooperativeKernel*', cudaLaunchKernel, cudaLaunchKernelExC,
              cudaOccupancyMaxActiveClusters, cudaOccupancyMaxPotentialClusterSize,
              cudaSetValidDevices, 'cudaGL*BufferObject*', cudaGLSetGLDevice,
              'char?', 'uchar?', 'short?', 'ushort?', 'int?', 'uint?', 'long?', 'ulong?', 'float?',
              'longlong?', 'ulonglong?', 'double?', '*4_16a', '*4_32a', 'cu*Complex']
      types:  # the header has macros
        cudaKernelNodeAttrID: cudaLaunchAttributeID
        cudaKernelNodeAttrValue: cudaLaunchAttributeValue
        cudaStreamAttrID: cudaLaunchAttributeID
        cudaStreamAttrValue: cudaLaunchAttributeValue
      params:
        cudaGraphKernelNodeGetAttribute: [cudaKernelNodeAttrID attr, cudaKernelNodeAttrValue *value_out]
        cudaGraphKernelNodeSetAttribute: [cudaKernelNodeAttrID attr, const cudaKernelNodeAttrValue *value]
        cudaStreamGetAttribute: [cudaStreamAttrID attr, cudaStreamAttrValue *value_out]
        cudaStreamSetAttribute: [cudaStreamAttrID attr, const cudaStreamAttrValue *value]
      functions:
        getLocalRuntimeVersion: {params: [int *runtimeVersion], calls: cudaRuntimeGetVersion}
        make_cudaExtent: {returns: struct cudaExtent, params: [size_t w, size_t h, size_t d]}
        make_cudaPitchedPtr:
          returns: struct cudaPitchedPtr
          params: [void *d, size_t p, size_t xsz, size_t ysz]
        make_cudaPos: {returns: struct cudaPos, params: [size_t x, size_t y, size_t z]}
    - releases: {before: 12.0}
      lacks: ['cudaBind*', cudaGetSurfaceReference, cudaGetTextureAlignmentOffset,
              cudaGetTextureReference, cudaUnbindTexture]
    - releases: {before: 13.0}
      lacks: [cudaSetDoubleForDevice, cudaSetDoubleForHost, cudaThreadExit, 'cudaThread?etCacheConfig',
              'cudaThread?etLimit', cudaThreadSynchronize]
    - releases: [{before: 12.9}, {since: 13.0, before: 13.4}]
      lacks: [cudaFuncGetName, cudaFuncGetParamInfo]
    - releases: {since: 12.9}
      params: {cudaMemcpyBatchAsync: [const void **dsts]}
    - releases: {since: 13.0}
      params: {cudaMemcpyBatchAsync: [const void **srcs]}

loader:
  own_folder: true
  in_toolkit: true
  windows_library:
    - {name: cudart64_110.dll, before: 12.0}
    - {name: cudart64_MAJOR.dll, since: 12.0}
  no_library: cudaErrorSharedObjectInitFailed
  version_function: cudaRuntimeGetVersion

--- # import rewrites what follows
releases: [11.8, 12.0, 12.1, 12.2, 12.3, 12.4, 12.5, 12.6, 12.8, 12.9, 13.0, 13.1, 13.2, 13.3, 13.4,
           13.5]
unprefixed: [CU_UUID_HAS_BEEN_DEFINED, CUdevResourceDesc_st, CUeglStreamConnection_st, CUevent_st,
             CUexternalMemory_st, CUexternalSemaphore_st, CUfunc_st, CUgraphDeviceUpdatableNode_st,
             CUgraphExec_st, CUgraphNode_st, CUgraph_st, CUkern_st, CUlib_st,
             CUlogsCallbackEntry_st, CUmemPoolHandle_st, CUstream_st, CUuserObject_st, CUuuid,
             CUuuid_st, HGPUNV, MAJOR_VERSION, MINOR_VERSION, PATCH_LEVEL,
             __CUDART_API_PER_THREAD_DEFAULT_STREAM, __CUDART_API_PTDS, __CUDART_API_PTSZ, char1,
             char2, char3, char4, dim3, double1, double2, double3, double4, double4_16a,
             double4_32a, float1, float2, float3, float4, int1, int2, int3, int4,
             libraryPropertyType, libraryPropertyType_t, long1, long2, long3, long4, long4_16a,
             long4_32a, longlong1, longlong2, longlong3, longlong4, longlong4_16a, longlong4_32a,
             short1, short2, short3, short4, surfaceReference, textureReference, uchar1, uchar2,
             uchar3, uchar4, uint1, uint2, uint3, uint4, ulong1, ulong2, ulong3, ulong4, ulong4_16a,
             ulong4_32a, ulonglong1, ulonglong2, ulonglong3, ulonglong4, ulonglong4_16a,
             ulonglong4_32a, ushort1, ushort2, ushort3, ushort4]
