/* Copied by cuspec from templates/site/app.js. Do not edit. */
// Shows the view that the address names:
//
//     #cuInit                    a name or a GPU target
//     #/api/driver[/streams]     an API, or one of its families
//     #/compare[/12.9/13.0]      two releases; by default the newest two
'use strict';

const main = document.getElementById('main');

function notFoundView(text) {
    const near = search(text).filter(thing => thing.api).slice(0, MOST_RESULTS);
    return element('article', element('h1', 'Not found'),
                   element('p.answer', 'This page has no ', element('code', text), '.'),
                   near.length > 0 && section('Similar names', nameTable(near)));
}

function listViews([view, first, second]) {
    if (view === 'compare') {
        const releases =
            first ? indexesOf([first, second]) : [ALL_RELEASES.at(-2) ?? 0, ALL_RELEASES.at(-1)];
        return releases.includes(-1) ? [] : [compareView(...releases)];
    }
    const api = view === 'api' && APIS.find(each => each.name === first);
    if (!api || !second) return api ? [apiView(api)] : [];
    return api.families.has(second) ? [familyView(api.families.get(second))] : [];
}

function viewsOf(address) {
    if (!address) return [homeView()];
    if (address.startsWith('/')) return listViews(address.split('/').slice(1));
    const text = address.replace(/^(struct|union|enum) /, '');
    const targets = TARGETS.filter(target => target.text === text);
    const views = [...namesCalled(text).map(nameView), ...targets.map(targetView)];
    const fields = !views.length && fieldsAlong(text);
    return fields ? pathViews(text, fields) : views;
}

// Unlike decodeURIComponent(), this takes a stray % as it is.
const decoded = text =>
    new URLSearchParams(`a=${text.replace(/[&+]/g, encodeURIComponent)}`).get('a');

function showAddress() {
    const address = decoded(location.hash.slice(1));
    const views = viewsOf(address);
    main.replaceChildren(...views.length ? views : [notFoundView(address)]);
    document.title = `${main.querySelector('h1').textContent} · cuspec`;
    scrollTo(0, 0);
}

// The focus goes to the new view, unless that has the control again which had it.
function navigate() {
    const focused = document.activeElement.id;
    showAddress();
    (main.querySelector(`select[id="${CSS.escape(focused)}"]`) ?? main).focus({
        preventScroll: true
    });
}

const searchBox = new SearchBox(address => {
    if (address === location.hash)
        navigate();
    else
        location.hash = address;
});
addEventListener('hashchange', navigate);
showAddress();
if (!location.hash) searchBox.input.focus();
