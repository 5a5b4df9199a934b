// What api.yaml says about where the official bindings differ from the headers. A pxd that stands
// in for the bindings follows it, and the extern form ignores it.
#ifndef OUTPUT_CYTHON_DEVIATIONS_H
#define OUTPUT_CYTHON_DEVIATIONS_H

#include "output/cython/pxd.h"

// The releases of the pxd in which the bindings differ from the headers in this way.
ReleaseSet pxd_deviating_releases(const Pxd *pxd, DeviationKind kind, const char *name);
// The releases in which a declaration exists, and the bindings don't leave it out.
ReleaseSet pxd_kept_releases(const Pxd *pxd, const Decl *decl);
// The releases in which the bindings export a prototype's symbol, whatever mode declares it.
ReleaseSet pxd_exported_releases(const Pxd *pxd, const Decl *decl);

typedef struct {
    ReleaseSet releases;
    Signature signature;
    bool raises_always; // an exception may come with any result
    bool is_retyped;    // it is not the header's
} SignatureVariant;

// The ways in which the bindings spell an entry point's signature in these releases.
SignatureVariant *pxd_signature_variants(const Pxd *pxd, const Decl *prototype,
                                         ReleaseSet releases);

#endif
