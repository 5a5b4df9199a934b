format: 1
doc: nvPTXCompiler, which compiles PTX without a driver
library: libnvptxcompiler_static.so
prefixes: [nvPTXCompil, NVPTXCOMPILE]
own_folder: true
common_family: core
toolkit: {shared: false, empty: nvptxcompiler_static}

headers:
  nvPTXCompiler.h:
    doc: nvPTXCompiler, which compiles PTX without a driver.
    guard: nvPTXCompiler_INCLUDED
    includes: [stddef.h]

functions:
  returns: nvPTXCompileResult

--- # import rewrites what follows
releases: [11.8, 12.0, 12.1, 12.2, 12.3, 12.4, 12.5, 12.6, 12.8, 12.9, 13.0, 13.1, 13.2, 13.3, 13.4,
           13.5]
