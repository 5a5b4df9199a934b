doc: Takes the place of -lcuda or another library, so that a program starts without it and runs on an older one.
plugin: loader
pages:
  - {path: '{{folder}}{{prefix}}.h', template: public, each: loader}
  - {path: '{{folder}}slots.h', template: slots, each: loader}
  - {path: '{{folder}}{{stem}}loader.c', template: loader, each: loader}
  - {path: '{{folder}}{{stem}}entries.c', template: entries, each: loader}
  - {path: '{{folder}}{{stem}}fields.c', template: fields, each: [loader, version_function]}
  - {path: '{{folder}}build.sh', template: build, each: loader}
