doc: A page to look names up in, which opens from a file. It is about all releases of whole APIs.
pages:
  - {path: index.html, template: index, each: [reference, is_whole]}
  - {path: data.js, template: data, each: [reference, is_whole]}
  - {copy: '*.js', each: [reference, is_whole], heading: copied}
  - {copy: '*.css', each: [reference, is_whole], heading: copied}
