// The wheel's scanner doesn't link libclang, whose name and place differ between systems. It opens
// the one that it finds when it runs.
//
// scripts/stage-wheel compiles the scanner's sources after this header, and after a line
// `#define clang_NAME FROM_LIBCLANG(clang_NAME)` for each function that they call.
#ifndef PACKAGING_WHEEL_LIBCLANG_H
#define PACKAGING_WHEEL_LIBCLANG_H

// Ends the program, with a message, if there is no libclang or if it lacks the function.
void *libclang_function(const char *name);

// Each call looks its function up once.
#define FROM_LIBCLANG(name)                                                                        \
    ({                                                                                             \
        static __typeof__(name) *function;                                                         \
        function ? function : (function = libclang_function(#name));                               \
    })

#endif
