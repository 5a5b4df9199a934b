doc: The spec's facts as one JSON file, for binding generators and other tools.
pages:
  - {path: cuspec.json, template: data, each: reference}
  - {copy: cuspec.schema.json}
