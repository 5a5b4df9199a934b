# This is no output.yaml, because `cuspec toolkit` writes these pages and `cuspec gen` doesn't.
doc: The files by which build systems know a toolkit, and the libraries that need no compiler.
pages:
  - {path: version.txt, template: version-txt}
  - {path: version.json, template: version-json}
  - {path: bin/nvcc, template: nvcc, each: has_nvcc}
  - {path: 'pkgconfig/{{package}}.pc', template: package, each: parts | with package}
  - {path: 'pkgconfig/{{package}}-{{release.name}}.pc', template: package, each: parts | with package}
  - {path: 'include/{{header}}', template: empty-header, each: [parts, empty_headers]}
  - {path: 'lib64/lib{{.}}.a', template: empty-archive, each: parts.empty_libraries}
  - {path: 'lib64/lib{{link_name}}.so', template: link-loader, each: [links_loaders, parts | with link_name]}
