/* Loaded modules and their functions. HIP crashes on one unless its device is the current one. */
#ifndef CUSPEC_HIP_FUNCTIONS_H
#define CUSPEC_HIP_FUNCTIONS_H

#include "records.h"

#include "signatures.h"

typedef struct {
    Record record;
    bool has_signatures;
    Signature *signatures;
    struct Function *functions; /* that the program has asked for */
} Module;

typedef struct Function {
    Record record;
    Module *module;
    const Signature *signature; /* null if the module has none */
    int most_threads, most_shared_bytes;
    struct Function *next;
    char name[];
} Function;

#pragma GCC visibility push(hidden)

/* In the current context. It unloads the module if that fails. */
CUresult cuspec_add_module(hipModule_t loaded, const void *image, CUmodule *handle);
CUresult cuspec_find_function(CUfunction handle, Function **function);
/* These also make its device HIP's current one. */
CUresult to_hip_CUmodule(CUmodule handle, hipModule_t *module);
CUresult to_hip_CUfunction(CUfunction handle, hipFunction_t *function);

#pragma GCC visibility pop

#endif
