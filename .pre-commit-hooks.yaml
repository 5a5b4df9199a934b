- id: cuspec-check
  name: cuspec check
  description: Finds wrong CUDA version guards, for all releases at once.
  language: python
  entry: python -I -m cuspec._pre_commit
  files: (^|/)\.cuspec\.ya?ml$|\.(c|cc|cpp|cxx|c\+\+|C|mm|cu|cuh|h|hh|hpp|hxx|h\+\+|H|inl|inc|ipp|tpp|tcc|pyx|pxd|pxi)$
  pass_filenames: false
