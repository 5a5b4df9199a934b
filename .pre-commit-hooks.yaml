- id: cuspec-check
  name: cuspec check
  description: Finds wrong CUDA version guards, for all releases at once.
  language: python
  entry: python -I -m cuspec._pre_commit
  files: (?i)(^|/)\.cuspec\.ya?ml$|\.(c|cc|cp|cpp|cxx|c\+\+|mm|cppm|ccm|cxxm|ixx|cu|hip|cuh|h|hh|hpp|hxx|h\+\+|inl|inc|ipp|tpp|txx|tcc|pyx|pxd|pxi)(\.in)?$
  pass_filenames: false
