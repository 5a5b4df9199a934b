// The pieces that the views are made of. Text from the spec only ever becomes a text node or an
// attribute's value, so nothing in it can be taken for markup.
'use strict';

// element('a.name', {href}, 'text', child): the attributes are optional, and children may be nested
// lists. Those that are false, null or undefined are left out.
function element(selector, ...contents) {
    const [tag, ...classes] = selector.split('.');
    const node = document.createElement(tag);
    if (classes.length) node.className = classes.join(' ');
    if (contents[0]?.constructor === Object)
        for (const [key, value] of Object.entries(contents.shift())) node.setAttribute(key, value);
    for (const child of contents.flat(Infinity))
        if (child || child === 0) node.append(child);
    return node;
}

const addressOf = (...steps) => `#${steps.map(encodeURIComponent).join('/')}`;
const nameLink = text => element('a.code', {href: addressOf(text)}, text);
const apiLink = api => element('a', {href: addressOf('', 'api', api.name)}, api.name);
const familyLink = family =>
    element('a', {href: addressOf('', 'api', family.api.name, family.name)}, family.name);

const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
const capitalized = text => text[0].toUpperCase() + text.slice(1);
const byText = (a, b) => a.text.localeCompare(b.text, 'en');

// Code in which each other name of the spec is a link.
function linkedCode(text, own) {
    const isLinked = word => !own.includes(word) && namesCalled(word).length;
    return text.split(/([A-Za-z_]\w*)/).map(word => isLinked(word) ? nameLink(word) : word);
}

function section(title, ...contents) {
    return element('section', element('h2', title), contents);
}

// A list of terms, from pairs whose second item is not empty.
function facts(pairs) {
    const given = pairs.filter(([, value]) => value);
    return given.length > 0 &&
           element('dl', given.map(([term, value]) => [element('dt', term), element('dd', value)]));
}

// ---- Strips of releases ----

// Each state has a mark and a pattern of its own, so that none is told by its colour alone.
const STATES = {
    present: {mark: '✓', label: 'exists'},
    changed: {mark: '◆', label: 'changes'},
    deprecated: {mark: '!', label: 'deprecated'},
    missing: {mark: '✕', label: 'missing'},
    unknown: {mark: '?', label: 'not known'},
};

function statesIn({api, releases, deprecated = [], changes = []}, release) {
    if (!api.known.includes(release)) return ['unknown'];
    if (!releases.includes(release)) return ['missing'];
    const states = [
        deprecated.includes(release) && 'deprecated', changes.includes(release) && 'changed'
    ].filter(Boolean);
    return states.length ? states : ['present'];
}

function strip(thing) {
    const used = new Set();
    const cells = ALL_RELEASES.map(release => {
        const states = statesIn(thing, release);
        const label = states.map(state => STATES[state].label).join(', ');
        states.forEach(state => used.add(state));
        return element(`li.${states.join('.')}`, {title: `${RELEASES[release]}: ${label}`},
                       element('span', RELEASES[release]),
                       element('b', {'aria-hidden': true}, states.map(state => STATES[state].mark)),
                       element('span.unseen', label));
    });
    const legend =
        Object.entries(STATES)
            .filter(([state]) => used.has(state))
            .map(([, {mark, label}]) => element('span', element('b', mark), ` ${label}`));
    const {announced} = thing.api;
    return [
        element('ol.strip', cells), element('p.legend', {'aria-hidden': true}, legend),
        announced.length > 0 &&
            element(
                'p.note',
                `The headers for ${announced.join(', ')} are only announced, and not imported yet.`)
    ];
}

// Stands beside the same in words.
function smallStrip(thing) {
    return element('span.small-strip', {'aria-hidden': true},
                   ALL_RELEASES.map(release => element(`i.${statesIn(thing, release)[0]}`)));
}

// A row for each name: what `describe` makes of it, and its releases.
function nameTable(names, describe = name => [nameLink(name.text), element('small', name.kind)]) {
    const row = name => element('li', element('span.subject', describe(name)), smallStrip(name),
                                element('span.releases', describeBriefly(name)));
    return element('ul.names', names.map(row));
}
