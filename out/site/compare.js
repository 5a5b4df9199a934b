/* Copied by cuspec from templates/site/compare.js. Do not edit. */
// Compares two releases. The data has what `cuspec diff` finds from each release to the next, and
// this keeps those of the changes that still matter to code which is written for the first.
'use strict';

const CHANGE_WORDS = {
    removed: 'removed',
    signature: 'new signature',
    rebound: 'stands for another name',
    layout: 'new layout',
    retyped: 'new type',
    value: 'new value',
    deprecated: 'deprecated',
};

// A library keeps a symbol for some time after its headers have dropped it, and not for ever.
function hasLostSymbol(api, change, from, to) {
    const name = api.names.get(change.name);
    const old = name?.kind === 'function' && name.forms.find(form => form.releases.includes(from));
    if (!old || old.isInline) return false;
    const keeps = form => form.symbol === old.symbol && form.exported.includes(to);
    return !(name.parent ?? name).forms.some(keeps);
}

// The change as it bears on code that goes straight from one release to the other, or null.
function netChange(api, change, from, to) {
    const name = api.names.get(change.name);
    const undoes = other => other.change === 'added' && other.name === change.name &&
                            other.release > change.release && other.release <= to;
    if (change.change === 'added') return null;
    if (!name) return change;
    if (!name.releases.includes(from)) return null;
    if (change.when && change.when !== name.when) return api.changes.some(undoes) ? null : change;
    const isRemoval = change.change === 'removed';
    if (isRemoval && name.releases.includes(to)) {
        const differs = name.changes.some(release => release > change.release && release <= to);
        return differs ? {...change, detail: 'it comes back in another form'} : null;
    }
    if (!isRemoval && !name.releases.includes(to)) return null;
    if ((isRemoval || change.change === 'rebound') && !change.breaksBinaries &&
        hasLostSymbol(api, change, from, to))
        return {
            ...change,
            breaksBinaries: true,
            detail: `the library of ${RELEASES[to]} lacks the old symbol`
        };
    return change;
}

// Whether a name's changes end where they began, as a value does that goes from 1 to 2 and back.
function cancelOut(changes) {
    const ends = ({change, detail, before, after}) =>
        change === 'value' && detail ? detail.split(' to ') : [before, after];
    const [start, end] = [ends(changes[0])[0], ends(changes.at(-1))[1]];
    return start !== undefined && start === end &&
           changes.every(({change}) => change === changes[0].change);
}

// An item for each name, with its changes in order.
function changedNames(api, from, to) {
    const items = new Map();
    for (const step of api.changes.filter(({release}) => release > from && release <= to)) {
        const change = netChange(api, step, from, to);
        if (change) items.set(change.name, [...items.get(change.name) ?? [], change]);
    }
    return [...items]
        .filter(([, changes]) => changes.length === 1 || !cancelOut(changes))
        .map(([text, changes]) => ({
                 text,
                 changes,
                 breaksSource: changes.some(change => change.breaksSource),
                 breaksBinaries: changes.some(change => change.breaksBinaries),
             }))
        .sort(byText);
}

// A new name stands for its parts. A typedef's fields are listed under their own record.
function addedNames(api, from, to) {
    const isNew = name => name.releases.includes(to) && !name.releases.includes(from);
    const isCovered = name => name.parent && (isNew(name.parent) || name.parent.kind === 'typedef');
    return [...api.names.values()].filter(name => isNew(name) && !isCovered(name)).sort(byText);
}

function compare(from, to) {
    const isKnown = api => api.known.includes(from) && api.known.includes(to);
    const results = APIS.filter(isKnown).map(api => {
        const changed = changedNames(api, from, to);
        const breaks = item => item.breaksSource || item.breaksBinaries;
        return {
            api,
            breaking: changed.filter(breaks),
            other: changed.filter(item => !breaks(item)),
            added: addedNames(api, from, to)
        };
    });
    return {results, unknown: APIS.filter(api => !isKnown(api))};
}

// ---- The view ----

function changeLines(change) {
    const words = [
        RELEASES[change.release], ': ', CHANGE_WORDS[change.change],
        change.when && `, when ${change.when}`, change.detail && ` (${change.detail})`
    ];
    return element('div.change', words,
                   change.before && element('pre', element('del', '− ', change.before), '\n',
                                            element('ins', '+ ', change.after)));
}

function changeList(api, items) {
    const row = item =>
        element('li',
                element('span.subject',
                        api.names.has(item.text) ? nameLink(item.text) : element('code', item.text),
                        element('small', item.changes[0].kind),
                        item.breaksSource && element('span.badge', 'breaks source'),
                        item.breaksBinaries && element('span.badge', 'breaks binaries')),
                item.changes.map(changeLines));
    return element('ul.changes', items.map(row));
}

// A comparison can have thousands of rows, so an API's are made when it is first opened.
function foldedList(api, count, isOpen, makeList) {
    const details = element(
        'details', element('summary', element('b', api.name), ` ${counted(count, 'name')}`));
    const fill = () => details.children.length === 1 && details.append(makeList());
    details.addEventListener('toggle', fill);
    details.open = isOpen;
    if (isOpen) fill();
    return details;
}

function resultSection(title, results, key, makeList) {
    const filled = results.filter(result => result[key].length);
    const total = filled.reduce((sum, result) => sum + result[key].length, 0);
    const fold = (result, index) =>
        foldedList(result.api, result[key].length, key === 'breaking' && index === 0,
                   () => makeList(result.api, result[key]));
    return section(`${title}: ${total ? total.toLocaleString('en') : 'none'}`, filled.map(fold));
}

function releasePicker(from, to) {
    const menu = (label, chosen) =>
        element('select', {id: label.toLowerCase()},
                RELEASES.map((name, release) => element(
                                 'option', release === chosen ? {selected: ''} : {}, name)));
    const menus = [menu('From', from), menu('To', to)];
    const form = element('form.picker', element('label', 'From ', menus[0]),
                         element('label', 'to ', menus[1]));
    form.addEventListener('change', () => {
        location.hash = addressOf('', 'compare', ...menus.map(each => each.value));
    });
    return form;
}

function compareView(first, second) {
    const [from, to] = [Math.min(first, second), Math.max(first, second)];
    const {results, unknown} = compare(from, to);
    const notes = [
        first > second && `This shows the way from ${RELEASES[from]} to ${
                              RELEASES[to]}. On the way back, what is new here is missing.`,
        unknown.length > 0 && `Left out, since the spec doesn't know them in both releases: ${
                                  unknown.map(api => api.name).join(', ')}.`,
    ];
    return element('article', element('h1', `From ${RELEASES[from]} to ${RELEASES[to]}`),
                   releasePicker(first, second),
                   notes.filter(Boolean).map(note => element('p.note', note)),
                   resultSection('Breaking changes', results, 'breaking', changeList),
                   resultSection('Other changes', results, 'other', changeList),
                   resultSection('New', results, 'added', (_, names) => nameTable(names)));
}
