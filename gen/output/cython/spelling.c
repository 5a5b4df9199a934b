#include "output/cython/spelling.h"

#include "model/token.h"

// Cython takes `bool`, but a module that cimports it loses Python's.
static const char *const reserved[] = {
    "DEF",   "ELIF",   "ELSE",     "IF",    "and",     "assert", "bool",   "cdef",     "cimport",
    "class", "cpdef",  "ctypedef", "def",   "del",     "elif",   "except", "exec",     "finally",
    "from",  "global", "import",   "in",    "include", "is",     "lambda", "nonlocal", "not",
    "or",    "pass",   "print",    "raise", "try",     "with",   "yield"};

static bool is_reserved(Token token) {
    for (size_t i = 0; token.kind == TOKEN_WORD && i < COUNT(reserved); i++)
        if (*token.start == *reserved[i] && token_is(token, reserved[i]))
            return true;
    return false;
}

bool is_cython_name(const char *text) {
    return is_identifier(text) && !is_keyword(text) && !is_reserved(first_token(text));
}

const char *pxd_member_name(const char *name) {
    return is_reserved(first_token(name)) ? format("%s_ \"%s\"", name, name) : name;
}

static bool is_dropped(Token before, Token token) {
    return tag_of(token.start) || token_is(token, "restrict") ||
           (token_is(before, "(") && token_is(token, "void") && token_is(next_token(token), ")"));
}

const char *pxd_declare(Pxd *pxd, const Declarator *type, const char *name) {
    table_put(&pxd->mentioned, type->base, type->base);
    EACH (const char *, mentioned, names_after(type))
        table_put(&pxd->mentioned, mentioned, mentioned);
    Buffer text = {0};
    Token before = first_token("");
    for (Token token = first_token(declare(type, name)), next; token.kind; token = next) {
        next = next_token(token);
        if (!is_dropped(before, token)) {
            const char *end = token.start + token.length;
            put_bytes(&text, token.start, token.length);
            put(&text, is_reserved(token) ? "_" : "");
            put_bytes(&text, end, (size_t)(next.start - end));
        }
        before = token;
    }
    return take(&text);
}

Value pxd_signature(Pxd *pxd, const Signature *signature) {
    Value *params = NULL;
    EACH (Declarator, param, signature->params)
        arrput(params, text_value(pxd_declare(pxd, &param, param.name)));
    return RECORD({"returns", text_value(pxd_declare(pxd, &signature->returns, ""))},
                  {"params", list_value(params)});
}
