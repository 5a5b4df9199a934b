#include "check/code/declarations.h"

#include "check/code/ambiguity.h"
#include "check/code/chains.h"
#include "check/code/declare.h"
#include "check/code/function_types.h"
#include "check/code/functions.h"
#include "check/source/name_facts.h"

enum { LONGEST_TYPE = 200 };

// The name that is declared here, after any stars and qualifiers, or null. The mark after the name
// must be one that can follow a declarator.
static const Lexeme *declarator_after(const Lexeme *next, Variable *variable) {
    for (; is_one_of(next, " * & && ") || next->name->role == WORD_QUALIFIER; next++)
        variable->is_pointer |= is(next, "*");
    bool is_name = next->kind == LEXEME_NAME && !is_statement_keyword(next) &&
                   next->name->role != WORD_TYPE_OF;
    return is_name && is_one_of(next + 1, " ; , = ) [ ( { : ") ? next : NULL;
}

static void declare_next(Scopes *scopes, const Lexeme *next, Variable variable) {
    const Lexeme *declarator = declarator_after(next, &variable);
    if (declarator)
        declare_variable(scopes, declarator, variable);
}

// `auto a = b.c;` and `for (auto &a : b)`.
static Variable deduced(const Scopes *scopes, const Lexeme *declarator) {
    if (!is_one_of(declarator + 1, " = : "))
        return (Variable){0};
    Variable value = value_of_expression(scopes, declarator + 2, may_reach(scopes, declarator));
    if (is(declarator + 1, "="))
        return value;
    // The elements of an array or of a standard container have a known type, and those of a
    // project's own class don't.
    return (Variable){value.is_held != value.is_pointer && !is(declarator + 3, "(") ? value.type
                                                                                    : NULL,
                      .is_pointer = true};
}

// The value may have another type in each branch of a guard.
static void deduce_by_release(Scopes *scopes, const Lexeme *declarator) {
    bool is_guarded = arrlen(symbol_of(declarator[2].name)->globals) > 1;
    EACH_BIT (release, is_guarded ? may_reach(scopes, declarator) : 0) {
        Variable value = value_of_expression(scopes, declarator + 2, BIT(release));
        if (value.type)
            declare_local(
                scopes, declarator->name,
                (Variable){value.type, BIT(release), value.is_pointer, .is_held = value.is_held});
    }
}

static void step_type_name(Scopes *scopes, const Lexeme *type) {
    Variable variable = {type->name};
    const Lexeme *declarator = declarator_after(type + 1, &variable);
    if (!declarator || names_member(type) || is_statement_keyword(type) ||
        type->name->role == WORD_QUALIFIER || !is_declaration(scopes, type, declarator))
        return;
    // In a namespace or a class, a name of the API's is another type.
    if ((is_qualified(type) && facts_of(scopes->project, type->name)->api) ||
        may_reach(scopes, declarator) & ~may_reach(scopes, type))
        variable.type = NULL;
    declare_variable(scopes, declarator, is(type, "auto") ? deduced(scopes, declarator) : variable);
    if (!is(type, "auto"))
        return;
    scopes->declaring = (Variable){0};
    if (is(declarator + 1, "=") && arrlast(scopes->blocks).kind == SCOPE_BLOCK)
        deduce_by_release(scopes, declarator);
}

static void note_base(Name *record, const Lexeme *colon) {
    const Lexeme *base = colon + 1;
    while (is_one_of(base, " public protected private virtual ") ||
           (base->kind == LEXEME_NAME && is(base + 1, "::")) || is(base, "::"))
        base++;
    ProjectSymbol *symbol = own_symbol(record);
    if (base->kind != LEXEME_NAME || base->name == record)
        return;
    symbol->base = symbol->base && symbol->base != base->name ? nameless_type() : base->name;
    add_holder(base->name, record);
}

// `struct Name : Base {`, `enum class Name {` or `struct {`.
static void step_tag_keyword(Scopes *scopes, const Lexeme *keyword) {
    bool is_scoped = is_one_of(keyword + 1, " class struct ");
    const Lexeme *name = keyword + 1 + is_scoped;
    while (name->kind == LEXEME_NAME && name[1].kind == LEXEME_NAME && !is(name + 1, "final") &&
           is_one_of(name + 2, " { : "))
        name++; // an export macro
    bool is_named = name->kind == LEXEME_NAME;
    const Lexeme *after = name + is_named + is(name + 1, "final");
    bool is_defined = is_one_of(after, " { : ") ||
                      (file_of(keyword)->language == LANGUAGE_CYTHON && is(after, "("));
    if (is_named && (is(name + 1, ";") || is(keyword - 1, "typedef")) && !is(keyword, "enum"))
        add_owner(scopes, name); // a forward declaration: the fields are still the API's
    if (is(keyword - 1, "enum") || !is_defined)
        return;
    if (is_named)
        declare_own(scopes, name);
    if (is_named && !is(after, "{") && !is(keyword, "enum"))
        note_base(name->name, after);
    scopes->next_block = (Block){is(keyword, "enum") ? SCOPE_ENUM : SCOPE_RECORD,
                                 is_named ? name->name : nameless_type(), is_scoped};
}

// The T of `vector<T>`, `array<T, 4>`, `map<int, T>` and the like, or null.
static Name *element_of(const Lexeme *holder) {
    const Lexeme *type = holder + 2;
    bool is_map = is_one_of(holder, " map unordered_map ");
    bool is_holder =
        is_one_of(holder, " array deque list optional shared_ptr span unique_ptr vector ");
    while (is_map && (type->kind == LEXEME_NAME || is_one_of(type, " :: * ")))
        type++;
    is_holder |= is_map && is(type++, ",");
    while (type->name->role == WORD_QUALIFIER || type->name->role == WORD_TAG)
        type++;
    return is_holder && type->kind == LEXEME_NAME && is_one_of(type + 1, " > , * [ ") ? type->name
                                                                                      : NULL;
}

// Whether the template, which may be qualified as `std::vector` is, is an argument of another.
static bool is_inner_template(const Lexeme *name) {
    return is_one_of(name - 1, " < , ") || is_one_of(name - 3, " < , ");
}

static void step_type_of(Scopes *scopes, const Lexeme *keyword) {
    if (scopes->type_end || !is(keyword + 1, "("))
        return;
    scopes->type_end = after_brackets(keyword + 1) - 1;
    scopes->operand_type = type_of_operand(scopes->project, keyword);
}

// `using name = type;`
static void step_using(Scopes *scopes, const Lexeme *name) {
    Span type = {name + 2, name + 2};
    while (type.end->kind != LEXEME_END && !is(type.end, ";") && type.end - name < LONGEST_TYPE)
        type.end = after_brackets(type.end);
    declare_typedef(scopes, name, spelled_type(scopes->project, type));
    if (scopes->purpose == TO_COLLECT)
        add_alias(name->name, type.end == type.start + 1 ? type.start->name : NULL);
}

// The `b` of `namespace a::b`.
static const Name *last_of_namespace(const Lexeme *name) {
    while (is(name + 1, "::"))
        name += 2;
    return name->name;
}

static void step_name(Scopes *scopes, const Lexeme *word) {
    const Block *block = &arrlast(scopes->blocks);
    bool is_listed =
        block->kind == SCOPE_ENUM && is_one_of(word - 1, " { , ; ") && !scopes->parentheses;
    if (is_listed && block->is_qualified) {
        scopes->declarator = word;
    } else if (is_listed) {
        declare_own(scopes, word);
    } else if (block->kind == SCOPE_ENUM || word == scopes->declarator) {
        return;
    } else if (is(word, "typedef")) {
        scopes->in_typedef = true;
    } else if (word->name->role == WORD_TAG) {
        step_tag_keyword(scopes, word);
    } else if (word->name->role == WORD_TYPE_OF) {
        step_type_of(scopes, word);
    } else if (is(word, "namespace") ||
               (is(word, "extern") && word[1].kind == LEXEME_STRING && is(word + 2, "{"))) {
        scopes->next_block = (Block){
            SCOPE_FILE, .is_qualified = word[1].kind == LEXEME_NAME && !is(word - 1, "inline"),
            .space = word[1].kind == LEXEME_NAME ? last_of_namespace(word + 1) : NULL,
            .has_c_linkage = is(word + 1, "\"C\"")};
    } else if (is(word, "using") && is(word + 2, "=")) {
        step_using(scopes, word + 1);
    } else if (is(word, "extern")) {
        scopes->has_c_linkage = is(word + 1, "\"C\"");
    } else if (is_one_of(word, " const constexpr ")) {
        scopes->is_constant = true;
    } else if (is(word, "static")) {
        scopes->is_static = true;
    } else if (is(word + 1, "<")) {
        scopes->element = is_inner_template(word) ? NULL : element_of(word);
    } else {
        step_type_name(scopes, word);
    }
}

static void end_statement(Scopes *scopes) {
    scopes->next_block = (Block){SCOPE_BLOCK};
    scopes->in_typedef = scopes->in_initializer = false;
    scopes->is_static = scopes->is_constant = scopes->has_c_linkage = false;
    scopes->declaring = (Variable){0};
    scopes->element = NULL;
    drop_locals(scopes);
}

static void open_block(Scopes *scopes, const Lexeme *brace) {
    Block block = scopes->next_block;
    block.is_conditional = follows_condition(scopes, brace);
    block.in_typedef = scopes->in_typedef;
    block.parentheses = scopes->parentheses;
    arrput(scopes->blocks, block);
    scopes->parentheses = 0;
    end_statement(scopes);
}

// What follows a record declares things of its type. If nothing does, and it has no name, its
// members are its parent's.
static void close_block(Scopes *scopes, const Lexeme *brace) {
    if (arrlen(scopes->blocks) == 1)
        return;
    Block block = arrpop(scopes->blocks);
    const Block *outer = &arrlast(scopes->blocks);
    scopes->parentheses = block.parentheses;
    if (block.function && !enclosing_function(scopes))
        scopes->tested = 0;
    if (!block.parentheses)
        end_statement(scopes);
    if (block.kind < SCOPE_RECORD || file_of(brace)->language == LANGUAGE_CYTHON)
        return;
    Table members = symbol_of(block.record)->members;
    scopes->in_typedef = block.in_typedef;
    declare_next(scopes, brace + 1, (Variable){block.record});
    if (is(brace + 1, ";") && !*block.record->text && outer->kind == SCOPE_RECORD)
        EACH (const char *, name, table_keys(members))
            EACH (Variable, member, table_get(members, name))
                add_member(outer->record, name, member);
}

// The branches of a guard may each open or close the same bracket. The first opens it, the last
// closes it, and the others are repeats.
static bool is_repeated_bracket(Scopes *scopes, const Lexeme *mark) {
    ReleaseSet releases = may_reach(scopes, mark);
    ReleaseSet *innermost = arrlen(scopes->brackets) ? &arrlast(scopes->brackets) : NULL;
    if (is(mark, "(") || is(mark, "{")) {
        bool is_repeat = innermost && !(*innermost & releases);
        if (is_repeat)
            *innermost |= releases;
        else
            arrput(scopes->brackets, releases);
        return is_repeat;
    }
    if (!innermost || !(is(mark, ")") || is(mark, "}")))
        return false;
    *innermost &= ~releases;
    bool is_repeat = *innermost != 0;
    if (!is_repeat)
        (void)arrpop(scopes->brackets);
    return is_repeat;
}

static void close_template(Scopes *scopes, const Lexeme *mark) {
    Variable variable = {is(mark, ">") ? scopes->element : NULL};
    const Lexeme *declarator = declarator_after(mark + 1, &variable);
    variable.is_held = variable.type;
    scopes->element = NULL;
    if (declarator && is_declaration(scopes, mark, declarator))
        declare_variable(scopes, declarator, variable);
}

// The name in `(*name)(` or `(CUDAAPI *name)(`, which declare a pointer to a function. Or null.
static const Lexeme *function_pointer_at(const Lexeme *open) {
    const Lexeme *star = open + 1 + (open[1].kind == LEXEME_NAME);
    bool follows_type = open[-1].kind == LEXEME_NAME ? !is_statement_keyword(open - 1)
                                                     : is_one_of(open - 1, " * & > ");
    return follows_type && is(star, "*") && star[1].kind == LEXEME_NAME && is(star + 2, ")") &&
                   is(star + 3, "(")
               ? star + 1
               : NULL;
}

static void declare_function_pointer(Scopes *scopes, const Lexeme *name) {
    declare_variable(
        scopes, name,
        (Variable){type_with_parameters(scopes->project, name + 2), .is_pointer = true});
    scopes->declaring = (Variable){0};
}

// `Class::method(`, `Class<T>::~Class(` or `Class::operator`, outside the class.
static void step_qualifier(Scopes *scopes, const Lexeme *colons) {
    const Lexeme *record = colons - 1;
    bool is_method = colons[1].kind == LEXEME_NAME && is(colons + 2, "(");
    if (arrlast(scopes->blocks).kind != SCOPE_FILE || scopes->next_block.record ||
        !(is_method || is_one_of(colons + 1, " ~ operator ")))
        return;
    record = opening_angle(record) ? opening_angle(record) - 1 : record;
    if (record->kind != LEXEME_NAME || !is_qualified(colons + 1))
        return;
    scopes->next_block = (Block){SCOPE_BLOCK, record->name};
    if (is_method && !scopes->in_initializer && !scopes->parentheses) {
        note_declarator(scopes, colons + 1);
        start_function(scopes, colons + 1, colons + 2);
    }
}

// `auto [a, b]` and a lambda's `[a = b]` declare names whose types we don't know.
static void step_square_bracket(Scopes *scopes, const Lexeme *open) {
    bool is_binding = is(open - 1 - is_one_of(open - 1, " & && "), "auto");
    bool is_capture = is_one_of(open - 1, " ( , = return ");
    const Lexeme *end = is_binding || is_capture ? after_brackets(open) : open;
    if (is(open - 1, "=") && open - 2 == scopes->declarator && is(end, "("))
        start_function(scopes, open - 2, end);
    for (const Lexeme *word = open + 1; word < end; word++)
        if (word->kind == LEXEME_NAME && (is_binding || is(word + 1, "=")))
            declare_local(scopes, word->name, (Variable){NULL, may_reach(scopes, word)});
}

// The marks that declare something only in C++.
static void step_cxx_mark(Scopes *scopes, const Lexeme *mark) {
    if (is_one_of(mark, " > >> "))
        close_template(scopes, mark);
    else if (is(mark, "::"))
        step_qualifier(scopes, mark);
    else if (is(mark, "["))
        step_square_bracket(scopes, mark);
}

static void step_mark(Scopes *scopes, const Lexeme *mark) {
    Language language = file_of(mark)->language;
    if (is(mark, "{"))
        open_block(scopes, mark);
    else if (is(mark, "}"))
        close_block(scopes, mark);
    else if (is(mark, ";") && !scopes->parentheses)
        end_statement(scopes);
    else if (is(mark, "=") && !scopes->parentheses)
        scopes->in_initializer = true;
    else if (is(mark, "(") && function_pointer_at(mark))
        declare_function_pointer(scopes, function_pointer_at(mark));
    else if (is(mark, ",") && scopes->declaring.type && !scopes->parentheses)
        declare_next(scopes, mark + 1, scopes->declaring);
    else if (language == LANGUAGE_CXX || language == LANGUAGE_CUDA)
        step_cxx_mark(scopes, mark);
    scopes->parentheses += is(mark, "(") - (scopes->parentheses && is(mark, ")"));
}

void step_declarations(Scopes *scopes, const Lexeme *lexeme) {
    if (lexeme->kind == LEXEME_NAME)
        step_name(scopes, lexeme);
    else if (lexeme->kind == LEXEME_MARK && !is_repeated_bracket(scopes, lexeme))
        step_mark(scopes, lexeme);
    if (lexeme == scopes->type_end) {
        scopes->type_end = NULL;
        declare_next(scopes, lexeme + 1, (Variable){scopes->operand_type});
    }
}
