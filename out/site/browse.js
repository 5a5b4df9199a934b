/* Copied by cuspec from templates/site/browse.js. Do not edit. */
// The views for browsing: all APIs, an API's families, and a family's names.
'use strict';

const EXAMPLES =
    ['cuCtxCreate', 'cudaDeviceProp.clockRate', 'cuGreenCtxCreate', 'cuda_fp4.h', 'sm_70'];

const countNames = families => families.reduce((sum, family) => sum + family.names.length, 0);
const filledFamilies = api => [...api.families.values()].filter(family => family.names.length);

function tile(link, doc, ...footer) {
    return element('li.card', element('h3', link), element('p', doc), element('small', footer));
}

function apiTiles(title, apis) {
    const apiTile = api =>
        tile(apiLink(api), api.doc, counted(countNames(filledFamilies(api)), 'name'),
             api.present.length < RELEASES.length &&
                 ` · ${RELEASES[api.present[0]]} to ${RELEASES[api.present.at(-1)]}`);
    return apis.length > 0 && section(title, element('ul.tiles', apis.map(apiTile)));
}

function homeView() {
    const examples = EXAMPLES.filter(text => search(text)[0]?.text === text);
    return element(
        'article', element('h1', 'Which CUDA release has it?'),
        element('p.answer', `Search ${counted(SEARCHED.length, 'name')} and fields, in ${
                                counted(RELEASES.length, 'release')}.`),
        examples.length > 0 &&
            element('p.examples', 'Try ', examples.map(text => [nameLink(text), ' '])),
        apiTiles('APIs', APIS.filter(api => !api.isNamesOnly)),
        apiTiles('Names only, without their declarations', APIS.filter(api => api.isNamesOnly)));
}

function apiView(api) {
    const familyTile = family =>
        tile(familyLink(family), family.doc, counted(family.names.length, 'name'));
    return element('article', element('h1', api.name), element('p.kind', api.doc),
                   strip({api, releases: api.present}),
                   section('Families', element('ul.tiles', filledFamilies(api).map(familyTile))));
}

const KIND_GROUPS = {
    function: 'Functions',
    macro: 'Constants and macros',
    enumerator: 'Constants and macros',
    file: 'Files'
};

function familyView(family) {
    const groups =
        new Map(['Functions', 'Types', 'Constants and macros', 'Files'].map(title => [title, []]));
    for (const name of [...family.names].sort(byText))
        groups.get(KIND_GROUPS[name.kind] ?? 'Types').push(name);
    return element(
        'article', element('p.trail', apiLink(family.api)), element('h1', family.name),
        element('p.kind', family.doc),
        [...groups].map(([title, names]) => names.length > 0 && section(title, nameTable(names))));
}
