/* Copied by cuspec from templates/site/search.js. Do not edit. */
// Search as you type, as a combobox: the arrow keys choose, Enter opens and Escape closes.
'use strict';

const MOST_RESULTS = 40;

const SEARCHED = [...APIS.flatMap(api => [...api.names.values()]), ...TARGETS].map(
    thing => ({thing, text: thing.text.toLowerCase(), word: thing.word.toLowerCase()}));

// Lower is better: the name itself, then a name that starts so, then any other. Among equals, one
// that stands alone comes before a part of another, and a short one before a long one.
function rank({thing, text, word}, query) {
    const lower = query.toLowerCase();
    const fits =
        [thing.text === query, text === lower, word === lower, text.startsWith(lower), true];
    return 10000 * fits.indexOf(true) + (thing.isField || thing.isSymbol ? 1000 : 0) +
           (thing.api?.isNamesOnly || text.startsWith('pfn_') ? 2000 : 0) + text.length;
}

// A name matches if it has each word of the query. Stars and brackets part words as spaces do, so
// that a pattern or a pasted call finds something too.
function search(query) {
    const words = query.toLowerCase().split(/[\s*();,]+/).filter(Boolean);
    const trimmed = query.replace(/^[\s*]+|[\s*();,]+$/g, '');
    return SEARCHED.filter(({text}) => words.length && words.every(word => text.includes(word)))
        .map(entry => ({thing: entry.thing, rank: rank(entry, trimmed)}))
        .sort((a, b) => a.rank - b.rank)
        .map(({thing}) => thing);
}

// What a query finds, or else the path that it spells out through several types.
function resultsFor(query) {
    const found = search(query);
    return found.length || !fieldsAlong(query.trim()) ? found
                                                      : [{text: query.trim(), kind: 'path'}];
}

function resultRow(thing, index) {
    const row = element('li', {id: `result-${index}`, role: 'option', 'data-name': thing.text});
    const kind = thing.runsOn ? 'GPU target' : thing.kind;
    row.append(element('span.code', thing.text),
               element('small', kind, thing.api && ` · ${thing.api.name}`));
    if (thing.api) row.append(element('span.releases', describeBriefly(thing)));
    return row;
}

class SearchBox {
    constructor(open) {
        [this.input, this.popup, this.list, this.count] =
            ['query', 'popup', 'results', 'count'].map(id => document.getElementById(id));
        this.open = open;
        this.input.addEventListener('input', () => this.update());
        this.input.addEventListener('focus', () => this.update());
        this.input.addEventListener('blur', () => this.setShown(false));
        this.input.addEventListener('keydown', event => this.onKey(event));
        // Otherwise the box would lose the focus, and close, before the click arrives.
        this.popup.addEventListener('mousedown', event => event.preventDefault());
        this.list.addEventListener('click', event => this.choose(event.target.closest('li')));
        document.addEventListener('keydown', event => this.onShortcut(event));
    }

    setShown(isShown) {
        this.popup.hidden = !isShown;
        this.input.setAttribute('aria-expanded', isShown);
    }

    update() {
        const found = resultsFor(this.input.value);
        this.list.replaceChildren(...found.slice(0, MOST_RESULTS).map(resultRow));
        this.count.textContent =
            found.length > MOST_RESULTS
                ? `The first ${MOST_RESULTS} of ${counted(found.length, 'name')}`
                : counted(found.length, 'name');
        this.setShown(this.input.value.trim() !== '');
        this.select(0);
    }

    select(index) {
        const rows = this.list.children;
        this.selected?.removeAttribute('aria-selected');
        this.index = (index + rows.length) % rows.length;
        this.selected = rows[this.index];
        this.selected?.setAttribute('aria-selected', true);
        this.selected?.scrollIntoView({block: 'nearest'});
        this.input.setAttribute('aria-activedescendant', this.selected?.id ?? '');
    }

    choose(row) {
        if (row) this.open(addressOf(row.dataset.name));
    }

    onKey(event) {
        const step = {ArrowDown: 1, ArrowUp: -1}[event.key];
        if (this.popup.hidden && (step || event.key === 'Enter'))
            this.update();
        else if (step)
            this.select(this.index + step);
        else if (event.key === 'Enter')
            this.choose(this.selected);
        else if (event.key === 'Escape')
            this.setShown(false);
        else
            return;
        event.preventDefault();
    }

    onShortcut(event) {
        if (event.key !== '/' || event.target === this.input || event.ctrlKey || event.metaKey)
            return;
        event.preventDefault();
        this.input.focus();
        this.input.select();
    }
}
