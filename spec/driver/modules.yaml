family: modules
doc: Load compiled code into a context and find what it holds.
names: [cuModule*]
fallback: {return: CUDA_ERROR_NOT_SUPPORTED}

notes:
  cuModuleEnumerateFunctions: {fallback: {clear: 'functions[numFunctions]'}, hip: adapter}
  cuModuleGetFunctionCount: {fallback: {clear: count}, hip: adapter}

  # On HIP.
  cuModuleLoad: {hip: adapter}
  cuModuleLoadData: {hip: adapter}
  cuModuleLoadDataEx: {hip: adapter}
  cuModuleLoadFatBinary: {hip: {call: 'cuModuleLoadData(module, fatCubin)'}}
  cuModuleUnload: {hip: adapter}
  cuModuleGetFunction: {hip: adapter}
  cuModuleGetGlobal_v2: {hip: {to: hipModuleGetGlobal, optional: [dptr, bytes]}}
  cuModuleGetLoadingMode: {hip: adapter}

--- # import rewrites what follows
types:
  CUmoduleLoadingMode:
    tag: CUmoduleLoadingMode_enum
    enum:
      CU_MODULE_EAGER_LOADING: 0x1
      CU_MODULE_LAZY_LOADING: 0x2

functions:
  cuModuleEnumerateFunctions:
    since: 12.4
    abi: 12040
    params: [CUfunction *functions, unsigned int numFunctions, CUmodule mod]
  cuModuleGetFunction:
    abi: 2000
    params: [CUfunction *hfunc, CUmodule hmod, const char *name]
  cuModuleGetFunctionCount:
    since: 12.4
    abi: 12040
    params: [unsigned int *count, CUmodule mod]
  cuModuleGetGlobal:
    means: cuModuleGetGlobal_v2
    entries:
      cuModuleGetGlobal:
        retired: true
        abi: 2000
        params: [CUdeviceptr_v1 *dptr, unsigned int *bytes, CUmodule hmod, const char *name]
      cuModuleGetGlobal_v2:
        abi: 3020
        params: [CUdeviceptr *dptr, size_t *bytes, CUmodule hmod, const char *name]
  cuModuleGetLoadingMode:
    abi: 11070
    params: [CUmoduleLoadingMode *mode]
  cuModuleGetSurfRef:
    deprecated: 12.0
    abi: 3000
    params: [CUsurfref *pSurfRef, CUmodule hmod, const char *name]
  cuModuleGetTexRef:
    deprecated: 12.0
    abi: 2000
    params: [CUtexref *pTexRef, CUmodule hmod, const char *name]
  cuModuleLoad:
    abi: 2000
    params: [CUmodule *module, const char *fname]
  cuModuleLoadData:
    abi: 2000
    params: [CUmodule *module, const void *image]
  cuModuleLoadDataEx:
    abi: 2010
    params: [CUmodule *module, const void *image, unsigned int numOptions, CUjit_option *options,
             void **optionValues]
  cuModuleLoadFatBinary:
    abi: 2000
    params: [CUmodule *module, const void *fatCubin]
  cuModuleUnload:
    abi: 2000
    params: [CUmodule hmod]
