format: 1
doc: nvFatbin, which builds fat binaries at run time
library: libnvfatbin.so
soname:
  - {name: libnvfatbin.so.MAJOR, before: 13.5}
  - {name: libnvfatbin.so.MAJOR, symbol_version: true, since: 13.5}
absent: {before: 12.4}
prefixes: [nvFatbin, NVFATBIN]
own_folder: true
common_family: core
toolkit: {static: nvfatbin_static, package: nvfatbin, component: libnvfatbin}

headers:
  nvFatbin.h:
    doc: nvFatbin, which builds fat binaries at run time.
    guard: nvFatbin_INCLUDED
    includes: [stddef.h]

functions:
  returns: nvFatbinResult

loader:
  own_folder: true
  in_toolkit: true
  windows_library: nvfatbin_MAJOR0_0.dll
  no_library: NVFATBIN_ERROR_INTERNAL

--- # import rewrites what follows
releases: [12.4, 12.5, 12.6, 12.8, 12.9, 13.0, 13.1, 13.2, 13.3, 13.4, 13.5]
unprefixed: [_nvFatbinHandle]
