#include "spec/fallback.h"

#include "model/token.h"
#include "spec/read.h"

bool parse_call(const char *text, Call *call) {
    Token name = first_token(text);
    Token token = next_token(name);
    if (name.kind != TOKEN_WORD || !token_is(token, "("))
        return false;
    call->target = token_text(name);
    token = next_token(token);
    const char *start = token.start;
    for (int depth = 0; token.kind; token = next_token(token)) {
        bool is_last = !depth && token_is(token, ")");
        if (is_last || (!depth && token_is(token, ","))) {
            size_t length = (size_t)(token.start - start);
            while (length && start[length - 1] == ' ')
                length--;
            if (length)
                arrput(call->arguments, slice(start, length));
            if (is_last || !length)
                return is_last && (length || !call->arguments) && !next_token(token).kind;
            start = next_token(token).start;
        } else if (token.kind == TOKEN_MARK) {
            depth += (strchr("([{", *token.start) != NULL) - (strchr(")]}", *token.start) != NULL);
        }
    }
    return false;
}

static void load_call(Fallback *fallback, const Node *node, const Node *condition) {
    const char *text = read_c(node);
    if (!text)
        return;
    Call call = {node->at, read_c(condition)};
    if (!parse_call(text, &call)) {
        error_at(node->at, "cannot read '%s' as a call", text);
        hint("write it as in C, and quote it inside {}: 'symbol(a, b)'");
    } else if (fallback->calls && !arrlast(fallback->calls).condition) {
        error_at(node->at, "this call is never reached");
        hint("give the call before it an 'if'");
    } else {
        arrput(fallback->calls, call);
    }
}

static void load_calls(Fallback *fallback, const Node *map) {
    const Node *calls = field(map, "call");
    const Node *condition = field(map, "if");
    if (calls && calls->kind != NODE_LIST) {
        load_call(fallback, calls, condition);
        return;
    }
    if (condition) {
        error_at(condition->at, "this 'if' belongs to no call");
        hint("write it beside a 'call' that isn't a list");
    }
    EACH (const Node *, item, read_items(calls))
        if (check_keys(item, "call if"))
            load_call(fallback, required(item, "call"), field(item, "if"));
}

// Reads "name" or "name[count]".
static void load_cleared(Fallback *fallback, const Node *node) {
    const char *text = read_c(node);
    if (!text)
        return;
    const char *open = strchr(text, '[');
    if (open && ends_with(text, "]") && open[1] != ']')
        arrput(fallback->cleared, ((Cleared){slice(text, (size_t)(open - text)), node->at,
                                             slice(open + 1, strlen(open) - 2)}));
    else if (read_identifier(node))
        arrput(fallback->cleared, ((Cleared){text, node->at}));
}

static void check_reached(const Node *node, bool is_reached) {
    if (node && !is_reached) {
        error_at(node->at, "this is never reached");
        hint("a call without an 'if' always returns, and so does 'emulate'");
    }
}

// A helper's name may be written as a block, which YAML ends with a line break.
static const char *read_body(const Node *node) {
    const char *text = read_text(node);
    const char **words = text ? split(text, " \t\n") : NULL;
    return arrlen(words) == 1 && is_identifier(words[0]) ? words[0] : text;
}

const Fallback *load_fallback(const Node *node) {
    int errors = error_count();
    if (!check_keys(node, "clear call if emulate return"))
        return NULL;
    const Node *code = field(node, "return");
    const Node *body = field(node, "emulate");
    Fallback *fallback =
        NEW(Fallback, (code ? code : node)->at, read_identifier(code), read_body(body));
    fallback->body_at = body ? body->at : NOWHERE;
    EACH (const Node *, output, read_items(field(node, "clear")))
        load_cleared(fallback, output);
    load_calls(fallback, node);
    bool goes_on = !fallback->calls || arrlast(fallback->calls).condition;
    check_reached(body, goes_on);
    check_reached(code, goes_on && !body);
    return error_count() == errors ? fallback : NULL;
}

const Fallback *load_default_fallback(const Node *node) {
    const Node *code = check_keys(node, "return") ? required(node, "return") : NULL;
    return code && read_identifier(code) ? NEW(Fallback, code->at, code->text) : NULL;
}
