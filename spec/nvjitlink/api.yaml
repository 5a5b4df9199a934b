format: 1
doc: nvJitLink, which links device code at run time
library: libnvJitLink.so
soname: {name: libnvJitLink.so.MAJOR, symbol_version: true}
absent: {before: 12.0}
prefixes: [nvJitLink, NVJITLINK, __nvJitLink]
own_folder: true
common_family: core
toolkit:
  static: nvJitLink_static
  empty: nvptxcompiler_static
  package: nvjitlink
  component: libnvjitlink

headers:
  nvJitLink.h:
    doc: nvJitLink, which links device code at run time.
    guard: nvJitLink_INCLUDED
    includes: [stdint.h, stdlib.h]

# Each function is an inline call of a symbol that carries the release, so that a program doesn't
# start on an older library.
switches:
  internal: {if: defined(CUSPEC_ALL_SYMBOLS)}
  no-inline:
    if: defined(NVJITLINK_NO_INLINE) || defined(CUSPEC_ALL_SYMBOLS)
    flags: [-DNVJITLINK_NO_INLINE]
modes: [[no-inline]]

functions:
  returns: nvJitLinkResult
  kept_within_major: true

loader:
  own_folder: true
  in_toolkit: true
  windows_library: nvJitLink_MAJOR0_0.dll
  no_library: NVJITLINK_ERROR_INTERNAL

--- # import rewrites what follows
releases: [12.0, 12.1, 12.2, 12.3, 12.4, 12.5, 12.6, 12.8, 12.9, 13.0, 13.1, 13.2, 13.3, 13.4, 13.5]
