#include "output/cython/deviations.h"

#include <fnmatch.h>

static bool is_pattern(const char *name) {
    return strpbrk(name, "*?[");
}

static bool is_about(Deviation deviation, const char *name) {
    return is_pattern(deviation.name) ? !fnmatch(deviation.name, name, 0)
                                      : same(deviation.name, name);
}

ReleaseSet pxd_deviating_releases(const Pxd *pxd, DeviationKind kind, const char *name) {
    ReleaseSet releases = 0;
    EACH (Deviation, deviation, pxd->module->deviations)
        if (deviation.kind == kind && is_about(deviation, name))
            releases |= deviation.releases;
    return releases & pxd->context.releases;
}

ReleaseSet pxd_kept_releases(const Pxd *pxd, const Decl *decl) {
    return pxd_releases(pxd, decl->where) &
           ~pxd_deviating_releases(pxd, BINDINGS_LACK, without_keyword(decl->name));
}

ReleaseSet pxd_exported_releases(const Pxd *pxd, const Decl *decl) {
    return pxd_deviating_releases(pxd, BINDINGS_EXPORT, decl->name) &
           releases_declaring(pxd->module, decl->where.releases);
}

// The parameter as the bindings have it in the variant's first release. The variant is narrowed to
// the releases in which they have it the same way.
static Declarator variant_param(const Pxd *pxd, const char *symbol, Declarator param,
                                SignatureVariant *variant) {
    ReleaseSet first = BIT(first_bit(variant->releases));
    EACH (Deviation, each, pxd->module->deviations) {
        if (each.kind != BINDINGS_RETYPE || !same(each.name, symbol) ||
            !same(each.type.name, param.name))
            continue;
        variant->releases &= each.releases & first ? each.releases : ~each.releases;
        if (each.releases & first) {
            variant->is_retyped = true;
            return each.type;
        }
    }
    return param;
}

SignatureVariant *pxd_signature_variants(const Pxd *pxd, const Decl *prototype,
                                         ReleaseSet releases) {
    ReleaseSet raising = pxd_deviating_releases(pxd, BINDINGS_RAISE, prototype->name);
    SignatureVariant *variants = NULL;
    while (releases) {
        bool raises = raising & BIT(first_bit(releases));
        SignatureVariant variant = {
            releases & (raises ? raising : ~raising), {prototype->signature.returns}, raises};
        EACH (Declarator, param, prototype->signature.params)
            arrput(variant.signature.params, variant_param(pxd, prototype->name, param, &variant));
        arrput(variants, variant);
        releases &= ~variant.releases;
    }
    return variants;
}
