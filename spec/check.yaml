# How projects write version guards, for `cuspec check`. Macros and headers are shell patterns.

floor: 12.0 # where neither --min nor the sources give one

# Macros that builds set to the release, beside each API's own version macro.
versions: ['*_CUDA_VERSION']
majors: [CUDA_CORE_BUILD_MAJOR, CUDA_MAJOR, CUDA_VERSION_MAJOR, CUDA_MAJOR_VERSION, '*_CUDA_MAJOR']
minors: [CUDA_CORE_BUILD_MINOR, CUDA_MINOR, CUDA_VERSION_MINOR, CUDA_MINOR_VERSION, '*_CUDA_MINOR']
# Macros that builds define to compare it with (major, minor) or (major, minor, update).
comparers: {'>=': ['*CUDA_VERSION_GE', '*CUDA_VERSION_AT_LEAST', '*CUDA_AT_LEAST'], '>': ['*CUDA_VERSION_GT'],
            '<=': ['*CUDA_VERSION_LE'], '<': ['*CUDA_VERSION_LT'], '==': ['*CUDA_VERSION_EQ']}

compiler:
  major: __CUDACC_VER_MAJOR__
  minor: __CUDACC_VER_MINOR__
  marks: [__CUDACC__, __NVCC__]
  includes: cuda_runtime.h
  target: __CUDA_ARCH__
  common_targets: [750, 800, 860, 890, 900] # a test that only later GPUs pass also tells the release
  overloads: {cudaGraphExecUpdate: [4]} # beside those below

# What a macro that the project doesn't define is taken to be in a build for CUDA.
always: [CUDA, CUDA_ENABLED, '*USE_CUDA', '*WITH_CUDA', '*HAVE_CUDA', '*HAS_CUDA', '*ENABLE_CUDA',
         '*_CUDA_ENABLED', GOOGLE_CUDA, '*USE_GPU', '*WITH_GPU', __HIP_PLATFORM_NV*, '*HAVE_CUDA_H',
         '*HAVE_CUDA_RUNTIME*', '*HAVE_CUDA_SUPPORT', __has_include]
never: ['*ROCM*', '*_HIP', '*_HIP_VERSION', HIP_VERSION*, __HIP__, __HIPCC__, __HIP_DEVICE_COMPILE__,
        __HIP_PLATFORM_AMD__, __HIP_PLATFORM_HCC__, '*NO_CUDA', '*CPU_ONLY', __CUDACC_RTC__,
        '*DOXYGEN*', '*USE_MUSA']
either: [__cplusplus, __STDC*, __cpp_*, __GNUC*, __clang*, _MSC_*, __CUDACC__, __NVCC__, _WIN32, _WIN64,
         WIN32, __linux*, __unix*, __APPLE__, __x86_64__, __aarch64__, __powerpc*, __PPC*, __LP64__,
         NDEBUG, DEBUG, _DEBUG, UNAME_*, __has_attribute, __has_builtin, __has_cpp_attribute,
         __has_feature, HAVE_CONFIG_H, LINUX_VERSION_CODE, KERNEL_VERSION, '__GLIBC*', 'PY_*VERSION*',
         '*_OPENMP', '*_MPI', '*_FP32', '*_FP64', '*_PRECISION']
# Where those pick a macro's definition, conditions follow the system that lacks these.
unusual: [_MSC_*, _WIN32, _WIN64, WIN32, __APPLE__, __aarch64__, __powerpc*, __PPC*, __clang*]

# These may tell of a feature, which a build would set by the release. So they hide what they guard,
# either way. An opt-out among them, and any other macro, is taken to be undefined.
probes: ['*HAVE*', '*HAS_*', '*_HAS', '*SUPPORT*', '*AVAIL*', '*FOUND*', '*PRESENT*', '*USE_*', '*USING_*',
         '*ENABLE*', '*WITH_*', '*FEATURE*', '*CUDA*', '*CUBLAS*', '*CUSPARSE*', '*CUSOLVER*', '*CUFFT*',
         '*CUPTI*', 'CU_*', '*_CU_*', '*CTK*', '*NVCC*', '*NVML*', '*NVRTC*', '*VERSION*', '*_VER', '*_VER_*', '*MAJOR*',
         '*MINOR*', '*OLD*', '*NEW*', '*LEGACY*', '*COMPAT*', '*LACK*', '*MISSING*', '*_API*', '*[0-9]*',
         '*[a-z]*']
opt_outs: ['NO_*', '*_NO_*', '*DISABLE*', '*WITHOUT*', '*SKIP_*', '*OMIT_*', '*EXCLUDE*', '*_ONLY',
           '*_INTERNAL']
# A macro that guards the include of a CUDA header is taken to be set, unless it names a feature.
features: ['*HAVE_CUDA_*', '*HAS_CUDA_*', '*HAVE_CU_*', '*HAVE_DECL_*', '*VERSION*', '*_VER', '*_VER_*', '*[0-9][0-9]_[0-9]*']

# Headers that bring no version macro.
plain_headers: [assert.h, ctype.h, dlfcn.h, errno.h, fcntl.h, float.h, inttypes.h, limits.h, math.h,
                pthread.h, sched.h, signal.h, std*.h, string.h, strings.h, time.h, unistd.h, windows.h,
                sys/*, linux/*, algorithm, array, atomic, cassert, chrono, climits, cmath, cstd*,
                cstring, fstream, functional, iostream, limits, list, map, memory, mutex, optional, set,
                sstream, stdexcept, string, thread, tuple, type_traits, unordered_*, utility, vector]

# Other vendors' libraries, which have types of the same names, such as csrsv2Info_t.
rival_headers: ['*hipsparse*', '*hipsolver*', '*hipblas*']

# The other modules of cuda-bindings follow its date, and not the release.
cython_modules: [cuda.bindings.cydriver, cuda.bindings.cyruntime, cuda.bindings.cynvrtc,
                 cuda.bindings.cycufile, cuspec.*]

# What cuda_runtime.h lets C++ call by these names as well: numbers of arguments, and symbols.
overloads:
  cudaGraphInstantiate: [5]
  cudaMemAdvise: [cudaMemAdvise_v2]
  cudaMemPrefetchAsync: [cudaMemPrefetchAsync_v2]
  cudaMemcpyBatchAsync: [{form: 7, before: 13.0}, {form: 6, since: 13.0}]

# Functions that look an entry point up by its name, with the positions of their arguments. One with
# an `api` finds that API's functions by version, and asks for the toolkit's if it takes none. A
# pointer or a function with such a name in its own, as pfn_cuGetProcAddress has, counts as the same.
lookups:
  dlsym: {name: 2}
  dlvsym: {name: 2}
  GetProcAddress: {name: 2}
  cuGetProcAddress: {api: driver, name: 1, result: 2, version: 3}
  cudaGetDriverEntryPoint: {api: driver, name: 1, result: 2}
  cudaGetDriverEntryPointByVersion: {api: driver, name: 1, result: 2, version: 3}

# From this release, a driver refuses a look-up at a version above its own. That of 12.9 answers.
lookups_bounded_since: 13.0

# Functions that tell a version at run time, with what each argument gets. Pointers count as above.
version_queries:
  cuDriverGetVersion: [version]
  cudaDriverGetVersion: [version]
  cudaRuntimeGetVersion: [version]
  nvmlSystemGetCudaDriverVersion: [version]
  nvrtcVersion: [major, minor]
  nvJitLinkVersion: [major, minor]
# Beyond one function, such a version is followed only under these names, in small letters.
version_holders: ['*cuda*', '*driver*', '*drv*', '*runtime*', '*nvrtc*', '*nvjitlink*']
