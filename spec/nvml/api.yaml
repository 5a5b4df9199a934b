format: 1
doc: NVML, which monitors and manages GPUs
library: libnvidia-ml.so.1
# NVML_API_VERSION tells only the major, so it is no 'own_version_macro'.
updated: [{since: 12.0, before: 12.1}, {since: 12.2, before: 12.4}, {since: 12.8, before: 12.9},
          {since: 13.0, before: 13.3}, {since: 13.5}]
late: {in: 12.3, names: NVML_VGPU_SCHEDULER_ARR_DEFAULT}  # 12.2 has it too
prefixes: [nvml, NVML]
own_folder: true
common_family: core
toolkit: {static: nvidia-ml, package: nvidia-ml, component: cuda_nvml_dev}
audit: {comes_with_driver: true}

headers:
  nvml.h:
    doc: NVML, which monitors and manages GPUs.
    guard: __nvml_nvml_h__

switches:
  internal:
    if: defined(NVML_NO_UNVERSIONED_FUNC_DEFS)
    flags: [-DNVML_NO_UNVERSIONED_FUNC_DEFS]
modes: [[internal]]

functions:
  returns: nvmlReturn_t

cython:
  module: cuda.bindings.cynvml
  packages: [cuda-bindings, cuda-python]
  error: _NVMLRETURN_T_INTERNAL_LOADING_ERROR
  major: CUDA_CORE_BUILD_MAJOR
  minor: CUDA_CORE_BUILD_MINOR
  own_types: true
  macros: false
  plain_names: false
  # The module came with 12.9's and 13.2's bindings, and declares the newest release of its day.
  declares: {release: 13.5, before: 13.2}
  deviations:
    - enumerators: {nvmlReturn_t: {_NVMLRETURN_T_INTERNAL_LOADING_ERROR: -42}}
      types:
        nvmlComputeInstance_t: void *
        nvmlDevice_t: void *
        nvmlEventSet_t: void *
        nvmlGpmSample_t: void *
        nvmlGpuInstance_t: void *
        nvmlSystemEventSet_t: void *
        nvmlUnit_t: void *
      lacks: [nvmlDeviceFreezeNvLinkUtilizationCounter, nvmlDeviceGetApplicationsClock,
              nvmlDeviceGetCurrentClocksThrottleReasons, nvmlDeviceGetDefaultApplicationsClock,
              nvmlDeviceGetDetailedEccErrors, nvmlDeviceGetGpuFabricInfo,
              nvmlDeviceGetGpuInstanceProfileInfo, nvmlDeviceGetMemoryInfo,
              nvmlDeviceGetNvLinkUtilizationControl, nvmlDeviceGetNvLinkUtilizationCounter,
              nvmlDeviceGetPowerManagementMode, nvmlDeviceGetSupportedClocksThrottleReasons,
              nvmlDeviceGetTemperature, nvmlDeviceGetViolationStatus,
              nvmlDeviceResetApplicationsClocks, nvmlDeviceResetNvLinkUtilizationCounter,
              nvmlDeviceSetApplicationsClocks, nvmlDeviceSetGpcClkVfOffset,
              nvmlDeviceSetMemClkVfOffset, nvmlDeviceSetNvLinkUtilizationControl,
              nvmlDeviceSetPowerManagementLimit, 'nvmlDeviceWorkloadPowerProfile*',
              nvmlGpmMetricsGet, nvmlGpmMigSampleGet, nvmlGpmQueryDeviceSupport,
              nvmlGpmQueryIfStreamingEnabled, nvmlGpmSampleAlloc, nvmlGpmSampleFree,
              nvmlGpmSampleGet, nvmlGpmSetStreamingEnabled,
              nvmlGpuInstanceGetComputeInstanceProfileInfo]
    - releases: [{before: 13.2}, {since: 13.5}]
      lacks: [nvmlDeviceGetGpuFabricInfo_v5]
    - releases: {since: 13.2, before: 13.3}
      lacks: [nvmlDeviceGetGraphicsRunningProcesses_v3, nvmlDeviceVgpuForceGspUnload,
              'nvml*etVgpuScheduler*_v2']
    - releases: {since: 13.2, before: 13.4}
      lacks: [nvmlDeviceGetRemappedRows_v2]
    - releases: {since: 13.3, before: 13.4}
      lacks: [nvmlDeviceGetAccountingStats_v2, nvmlDeviceGetBBXTimeData_v1, nvmlSystemGetCPER_v1]

loader:
  own_folder: true
  windows_library: nvml.dll
  no_library: NVML_ERROR_LIBRARY_NOT_FOUND

--- # import rewrites what follows
releases: [11.8, 12.0, 12.1, 12.2, 12.3, 12.4, 12.5, 12.6, 12.8, 12.9, 13.0, 13.1, 13.2, 13.3, 13.4,
           13.5]
unprefixed: [DECLDIR, DEPRECATED, INVALID_GPU_INSTANCE_ID, INVALID_GPU_INSTANCE_PROFILE_ID,
             MAX_CLK_DOMAINS]
