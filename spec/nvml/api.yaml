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

loader:
  own_folder: true
  windows_library: nvml.dll
  no_library: NVML_ERROR_LIBRARY_NOT_FOUND

--- # import rewrites what follows
releases: [11.8, 12.0, 12.1, 12.2, 12.3, 12.4, 12.5, 12.6, 12.8, 12.9, 13.0, 13.1, 13.2, 13.3, 13.4,
           13.5]
unprefixed: [DECLDIR, DEPRECATED, INVALID_GPU_INSTANCE_ID, INVALID_GPU_INSTANCE_PROFILE_ID,
             MAX_CLK_DOMAINS]
