/* Copied by cuspec from templates/site/name.js. Do not edit. */
// The view of one name, and that of a GPU target.
'use strict';

function describeKind(name) {
    if (name.isSymbol) return ['Symbol of ', nameLink(name.parent.text)];
    if (!name.parent) return capitalized(name.kind);
    const kind = name.isField ? 'Field' : name.kind === 'enumerator' ? 'Enumerator' : 'Tag';
    return [`${kind} of `, nameLink(name.parent.text)];
}

// The releases, and then what has happened to the name.
function answer(name) {
    const {api, releases, deprecated} = name;
    if (!releases.length)
        return element('p.answer', 'No release has this name, but only its versioned symbols.');
    const next = releases.at(-1) + 1;
    const events = [
        deprecated.length > 0 && (deprecated.length === releases.length
                                      ? 'Deprecated.'
                                      : `Deprecated in ${describeReleases(api, deprecated)}.`),
        name.changes.length > 0 && `Changes in ${name.changes.map(r => RELEASES[r]).join(', ')}.`,
        name.byMode ? `By mode: ${name.byMode}.`
                    : api.known.includes(next) && `Removed in ${RELEASES[next]}.`,
    ];
    return element('p.answer', element('strong', `${capitalized(describeWhere(name))}.`), ' ',
                   events.filter(Boolean).join(' '));
}

// ---- Guards ----

function copyButton(code) {
    const button = element('button', {type: 'button'}, 'Copy');
    button.addEventListener('click', async () => {
        try {
            await navigator.clipboard.writeText(code.textContent);
            button.textContent = 'Copied';
        } catch {
            // Browsers refuse the clipboard to a page from plain HTTP.
            getSelection().selectAllChildren(code);
            button.textContent = 'Selected';
        }
    });
    return button;
}

function snippet(language, lines) {
    const code = element('pre', lines.filter(Boolean).join('\n'));
    return element('figure', element('figcaption', language, copyButton(code)), code);
}

// "0" admits nothing, which is so where only the last update of a release has the name.
const isUsable = test => Boolean(test) && test !== 'True' && !test.startsWith('0');

// `branches` has a guard and a line of C and of Cython for each way in which the name is used.
function snippets(branches) {
    const inC = branches.filter(({guard, isLast}) => isLast || isUsable(guard.c));
    const inCython = branches.filter(({guard, isLast}) => !isLast && isUsable(guard.cython));
    const includes = new Set(inC.map(({guard}) => guard.include).filter(Boolean));
    const directive = (test, index) => test ? `#${index ? 'elif' : 'if'} ${test}` : '#else';
    const cLines = inC.map(({guard, c}, index) => `${directive(guard.c, index)}\n${c}`);
    const cythonLines = inCython.map(
        ({guard, cython}, index) => `${index ? 'ELIF' : 'IF'} ${guard.cython}:\n    ${cython}`);
    return [
        inC.some(({isLast}) => !isLast) &&
            snippet('C',
                    [[...includes].map(file => `#include <${file}>`), cLines, '#endif'].flat()),
        inCython.length > 0 && snippet('Cython', cythonLines),
    ].filter(Boolean);
}

const branch = (guard, use) => ({guard, c: `/* use ${use} */`, cython: `pass  # use ${use}`});

// A function whose parameters have changed gets a branch for each list of them. An update between
// two known ones may have either, and must not lose the call in silence.
function branchesOf(name) {
    const byGuard = new Map();
    for (const {guard, releases} of name.forms.filter(form => form.guard).reverse())
        byGuard.set(guard.c,
                    {guard, releases: [...releases, ...byGuard.get(guard.c)?.releases ?? []]});
    if (!byGuard.size) return [branch(name.guard, name.text)];
    const branches = [...byGuard.values()].map(
        ({guard, releases}) =>
            branch(guard, `${name.text} (${describeReleases(name.api, releases)})`));
    if (name.changes.some(release => name.api.updated.includes(RELEASES[release])))
        branches.push({
            guard: name.guard,
            isLast: true,
            c: `#error "this update may have either form of ${name.text}"`
        });
    return branches;
}

function guardSection(name) {
    if (!name.guard) return null;
    const {api, releases} = name;
    const figures = snippets(branchesOf(name));
    const starts = releases.filter(release => !releases.includes(release - 1) ||
                                              name.changes.includes(release));
    const updated =
        starts.map(release => RELEASES[release]).filter(text => api.updated.includes(text));
    const notes = [
        !figures.length && (name.guard.c ? 'No guard is safe.' : 'No known release needs one.'),
        updated.length > 0 && (figures.length > 0 || name.guard.c) &&
            `Earlier updates of ${
                updated.join(
                    ' and ')} may differ from the last, so a guard admits only what is sure.`,
        figures.some(figure => figure.textContent.startsWith('Cython')) &&
            'Cython reads its variables from compile_time_env, which cuspec.compile_time_env() fills.',
    ];
    return section('Guard', figures.length > 0 && element('div.snippets', figures),
                   notes.filter(Boolean).map(note => element('p.note', note)));
}

// ---- Forms and parts ----

function formCard(name, form) {
    const {api} = name;
    const own = [name.text, name.word, form.symbol];
    const releases = capitalized(describeReleases(api, form.releases));
    return element(
        'div.card', element('h3', releases, form.when && `, when ${form.when}`),
        element('pre', linkedCode(form.text, own)), facts([
            ['Fallback', form.fallback && linkedCode(form.fallback, own)],
            ['On HIP', form.hip && linkedCode(form.hip, own)],
            [
                'Inline',
                form.isInline && 'The header defines it, and the library has no such symbol.'
            ],
            ['Per-thread twin', form.twin && !form.hidesTwin && nameLink(form.twin)],
            ['Per-thread twin of', form.twinOf && nameLink(form.twinOf)],
            ['ABI version', form.abi],
            [
                'Only in the library',
                form.retired?.length > 0 && describeReleases(api, form.retired)
            ],
        ]));
}

// A function's other symbols are listed with its parts.
function formSection(name) {
    const forms = name.forms.filter(form => form.releases.length || name.kind !== 'function' ||
                                            name.isSymbol);
    return forms.length > 0 &&
           section(
               forms.length > 1 ? 'Forms' : 'Form',
               forms.reverse().map(form => formCard(name, form)),
               forms.some(form => form.fallback) &&
                   element(
                       'p.note',
                       'A fallback is what a call through cuspec\'s loader does where the library lacks the function.'));
}

// A field or an enumerator is shown in its newest form.
function describeMember(member) {
    const newest = member.forms.reduce((a, b) => b.releases.at(-1) > a.releases.at(-1) ? b : a);
    const [before, ...after] =
        newest.text.split(new RegExp(`\\b${member.word}\\b(?=\\W*$|\\s*[[=:()])`));
    const path = member.text.slice(member.isField ? member.text.indexOf('.') + 1 : 0);
    return element('code', before, element('a', {href: addressOf(member.text)}, path),
                   after.join(member.word));
}

function partSections({parts}) {
    const isMember = part => part.formRows.length > 0;
    const groups = [
        ['Fields', parts.filter(part => part.isField), describeMember],
        [
            'Enumerators', parts.filter(part => isMember(part) && part.kind === 'enumerator'),
            describeMember
        ],
        ['Symbols', parts.filter(part => part.isSymbol), part => nameLink(part.text)],
        [
            'Tags',
            parts.filter(part => !part.isField && !part.isSymbol && part.kind !== 'enumerator')
        ],
    ];
    return groups.map(([title, names, describe]) =>
                          names.length > 0 && section(title, nameTable(names, describe)));
}

function nameView(name) {
    const place = name.kind !== 'file' && [' in ', element('code', name.header)];
    return element('article', element('p.trail', apiLink(name.api), ' / ', familyLink(name.family)),
                   element('h1.code', name.text), element('p.kind', describeKind(name), place),
                   answer(name), strip(name), name.doc && element('p', capitalized(name.doc)),
                   guardSection(name), formSection(name), partSections(name));
}

function pathViews(path, fields) {
    const opening = element(
        'article', element('h1.code', path),
        element(
            'p.answer',
            'This path leads through the fields below. A use needs the guards of all of them.'));
    return [opening, ...fields.map(nameView)];
}

function targetView(target) {
    const links = names =>
        names.length > 0 && names.map((name, index) => [index > 0 && ', ', nameLink(name)]);
    return element(
        'article', element('h1.code', target.text),
        element('p.kind', `GPU target (${target.kind})`),
        element('p.answer',
                element('strong',
                        `Built by ${target.toolchain ?? 'every known toolchain of its vendor'}.`)),
        facts([
            ['Runs on', links(target.runsOn)],
            ['May run on', links(target.mayRunOn)],
            ['Features', target.features.join(', ')],
        ]));
}
