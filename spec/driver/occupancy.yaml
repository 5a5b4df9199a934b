family: occupancy
doc: Work out how many blocks of a kernel fit on a device.
names: [cuOccupancy*]
fallback: {return: CUDA_ERROR_NOT_SUPPORTED}

notes:
  # On HIP.
  cuOccupancyMaxActiveBlocksPerMultiprocessor: {hip: adapter}
  cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
    hip:
      call: cuOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, func, blockSize, dynamicSMemSize)
      if: flags == CU_OCCUPANCY_DEFAULT
  cuOccupancyMaxPotentialBlockSize: {hip: adapter}
  cuOccupancyMaxPotentialBlockSizeWithFlags:
    hip:
      call: cuOccupancyMaxPotentialBlockSize(minGridSize, blockSize, func, blockSizeToDynamicSMemSize,
                                             dynamicSMemSize, blockSizeLimit)
      if: flags == CU_OCCUPANCY_DEFAULT

--- # import rewrites what follows
types:
  CUoccupancyB2DSize:
    returns: size_t
    convention: CUDA_CB
    callback: [int blockSize]
  CUoccupancy_flags:
    tag: CUoccupancy_flags_enum
    enum:
      CU_OCCUPANCY_DEFAULT: 0x0
      CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE: 0x1

functions:
  cuOccupancyAvailableDynamicSMemPerBlock:
    abi: 10020
    params: [size_t *dynamicSmemSize, CUfunction func, int numBlocks, int blockSize]
  cuOccupancyMaxActiveBlocksPerMultiprocessor:
    abi: 6050
    params: [int *numBlocks, CUfunction func, int blockSize, size_t dynamicSMemSize]
  cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags:
    abi: 7000
    params: [int *numBlocks, CUfunction func, int blockSize, size_t dynamicSMemSize,
             unsigned int flags]
  cuOccupancyMaxActiveClusters:
    abi: 11070
    params: [int *numClusters, CUfunction func, const CUlaunchConfig *config]
  cuOccupancyMaxPotentialBlockSize:
    abi: 6050
    params: [int *minGridSize, int *blockSize, CUfunction func,
             CUoccupancyB2DSize blockSizeToDynamicSMemSize, size_t dynamicSMemSize,
             int blockSizeLimit]
  cuOccupancyMaxPotentialBlockSizeWithFlags:
    abi: 7000
    params: [int *minGridSize, int *blockSize, CUfunction func,
             CUoccupancyB2DSize blockSizeToDynamicSMemSize, size_t dynamicSMemSize,
             int blockSizeLimit, unsigned int flags]
  cuOccupancyMaxPotentialClusterSize:
    abi: 11070
    params: [int *clusterSize, CUfunction func, const CUlaunchConfig *config]
