doc: The answer of `cuspec show --format json`, which shares its objects with cuspec.json.
pages:
  - {path: show.json, template: show}
