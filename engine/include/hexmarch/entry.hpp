#pragma once

// The engine's largest functions are declared in its public headers and defined under `impl/`.
// Normally each header includes its definitions. A program that defines
// HEXMARCH_SEPARATE_COMPILATION compiles each file of `impl/` once instead, so that editing a rule
// rebuilds one file.
#ifdef HEXMARCH_SEPARATE_COMPILATION
#define HEXMARCH_ENTRY
#else
#define HEXMARCH_ENTRY inline
#endif
