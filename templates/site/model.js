// Turns the rows of data.js into objects, and has the words for sets of releases.
// A release is an index into RELEASES, and a set of releases is a sorted list of those.
'use strict';

const RELEASES = DATA.releases;
const ALL_RELEASES = RELEASES.map((_, index) => index);

const indexesOf = names => names.map(name => RELEASES.indexOf(name));

// Reads ranges such as "-12.4 13.0-". They cover only the releases in which the API is known.
function readRanges(api, text = '') {
    if (!api.rangeCache.has(text)) {
        const ranges = text.split(' ').filter(Boolean).map(range => indexesOf(range.split('-')));
        const covers = release =>
            ranges.some(([since, before]) => release >= since && (before < 0 || release < before));
        api.rangeCache.set(text, api.known.filter(covers));
    }
    return api.rangeCache.get(text);
}

// A form's text has an @ for the name's last word, and its ranges only if they aren't the name's.
function readForm(name, [text, ...rest]) {
    const ranges = rest.find(item => typeof item === 'string');
    const form = Object.assign({}, ...rest.filter(item => typeof item === 'object'));
    form.text = text.replace('@', () => name.word);
    form.releases = ranges === undefined ? name.releases : readRanges(name.api, ranges);
    if (name.kind === 'function') {
        form.symbol ??= name.text;
        form.fallback ??= form.isInline ? null : name.family.fallback;
        form.retired = readRanges(name.api, form.retired);
        form.exported = form.exported ? readRanges(name.api, form.exported) : form.releases;
    }
    return form;
}

// A function, type, constant or file, or a part of one: a symbol, tag, field or enumerator.
class Name {
    constructor(family, parent, [text, kind, ranges, formRows, details, partRows = []]) {
        const api = family.api;
        Object.assign(this, {api, family, parent, text, kind, formRows});
        this.isField = kind !== 'file' && text.includes('.');
        this.word = this.isField ? text.slice(text.lastIndexOf('.') + 1) : text;
        this.releases = readRanges(api, ranges);
        this.deprecated = readRanges(api, details.deprecated);
        this.changes = indexesOf(details.changes ?? []);
        this.header = details.header ?? parent?.header ?? api.header;
        this.doc = details.doc;
        this.when = details.when;
        this.byMode = details.byMode;
        this.guard = api.guards.get(`${ranges} ${details.guard ?? 0}`);
        this.parts = partRows.map(row => new Name(family, this, row));
    }

    get isSymbol() {
        return this.kind === 'function' && this.parent !== null;
    }

    // A symbol has those of its function's forms that declare it.
    get forms() {
        if (!this.isSymbol) return this.formRows.map(row => readForm(this, row));
        const asTwin = form => ({
            ...form,
            text: form.text.replace(`${form.symbol}(`, `${form.twin}(`),
            abi: form.twinAbi,
            twin: null,
            twinOf: form.symbol
        });
        return this.parent.forms.filter(form => [form.symbol, form.twin].includes(this.text))
            .map(form => ({
                     ...form.twin === this.text ? asTwin(form) : form,
                     guard: null,
                     releases: form.exported.filter(release => this.releases.includes(release))
                 }));
    }
}

function readApi(row) {
    const api = {...row, present: indexesOf(row.present), rangeCache: new Map()};
    api.known =
        ALL_RELEASES.filter(release => [...row.present, ...row.absent].includes(RELEASES[release]));
    api.guards =
        new Map(row.guards.map(([ranges, variant, guard]) => [`${ranges} ${variant}`, guard]));
    api.families = new Map(
        row.families.map(([name, doc, fallback]) => [name, {api, name, doc, fallback, names: []}]));
    api.names = new Map();
    for (const [familyName, ...nameRow] of row.names) {
        const family = api.families.get(familyName);
        const name = new Name(family, null, nameRow);
        family.names.push(name);
        for (const each of [name, ...name.parts]) api.names.set(each.text, each);
    }
    api.changes = row.changes.map(([release, kind, name, change, breaks, details]) => ({
                                      release: RELEASES.indexOf(release),
                                      kind,
                                      name,
                                      change,
                                      breaksSource: breaks.includes('s'),
                                      breaksBinaries: breaks.includes('b'),
                                      ...details,
                                  }));
    return api;
}

// The toolkit's base comes first, then the libraries, then what is names only.
const precedence = api => api.isNamesOnly ? 2 : Number(api.hasOwnFolder);
const APIS = DATA.apis.map(readApi).sort((a, b) => precedence(a) - precedence(b));
const TARGETS =
    DATA.targets.map(([text, kind, toolchain, features, runsOn, mayRunOn]) =>
                         ({text, word: text, kind, toolchain, features, runsOn, mayRunOn}));

// Several APIs may have one name.
const namesCalled = text => APIS.flatMap(api => api.names.get(text) ?? []);

// The data has each field under its own type. A path such as A.b.c may lead through several types,
// and this gives the field that it takes in each, or null if it leads nowhere.
function fieldsAlong(path) {
    const direct = namesCalled(path).find(name => name.isField);
    if (direct) return [direct];
    for (let dot = path.lastIndexOf('.'); dot > 0; dot = path.lastIndexOf('.', dot - 1)) {
        const outer = namesCalled(path.slice(0, dot)).find(name => name.isField);
        if (!outer) continue;
        const words = outer.forms.at(-1).text.match(/\w+/g).filter(word => word !== outer.word);
        const types = words.flatMap(namesCalled).map(type => type.parent ?? type);
        const rest = types.map(type => fieldsAlong(type.text + path.slice(dot))).find(Boolean);
        return rest ? [outer, ...rest] : null;
    }
    return null;
}

// Such as "up to 12.9" or "12.0 to 12.4, 13.1 and later", in the words of `cuspec show`.
function describeReleases(api, releases) {
    const runs = [];
    for (const [index, release] of api.known.entries()) {
        if (!releases.includes(release)) continue;
        if (!releases.includes(api.known[index - 1])) runs.push([]);
        runs.at(-1).push(release);
    }
    const describeRun = run => {
        const [first, last] = [RELEASES[run[0]], RELEASES[run.at(-1)]];
        const fromOldest = run[0] === api.known[0];
        if (run.at(-1) === api.known.at(-1))
            return fromOldest ? 'every known release' : `${first} and later`;
        if (fromOldest) return `up to ${last}`;
        return first === last ? first : `${first} to ${last}`;
    };
    return runs.map(describeRun).join(', ') || 'no release';
}

function describeWhere(name) {
    const releases = describeReleases(name.api, name.releases);
    return name.when && !name.byMode ? `${releases}, when ${name.when}` : releases;
}

// For a row of a list, which has no room for the releases of a change or a deprecation.
function describeBriefly(name) {
    const remarks = [
        name.changes.length && 'changes', name.deprecated.length && 'deprecated',
        name.byMode && 'depends on the mode'
    ];
    return [describeWhere(name), ...remarks].filter(Boolean).join('; ');
}
