// Keeps saved positions in the browser, and saves the game whenever the player may not come back.

function fromBase64(text) {
    const characters = atob(text);
    return new Uint8Array(characters.length).map((_, i) => characters.charCodeAt(i));
}

// Returns the bytes that are compressed in an element of the page.
async function unpack(id, format) {
    const element = document.getElementById(id);
    if (element.dataset.base)
        return unpackDense(element);
    const compressed = new Blob([fromBase64(element.textContent)]).stream();
    return new Uint8Array(await new Response(compressed.pipeThrough(new DecompressionStream(format))).arrayBuffer());
}

const toBase64 = bytes => btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''));
const storageKey = name => 'vrstudio-' + engine.string(name);

function page_store(name, data, size) {
    try {
        localStorage.setItem(storageKey(name), toBase64(engine.view(Uint8Array, data, size)));
        return true;
    } catch {
        return false;
    }
}

function page_fetch(name) {
    try {
        const bytes = fromBase64(localStorage.getItem(storageKey(name)) ?? '');
        engine.put(bytes);
        return bytes.length;
    } catch {
        return 0;
    }
}

const page_date = () => Date.now() / 1000;

// The Swedish way of writing a date is the international one.
const page_spell_date = date => engine.putText(new Date(date * 1000).toLocaleString('sv').slice(0, 16));

// A phone may end a hidden page without another word.
function watchLeaving() {
    const leave = () => {
        engine.call.web_focus_lost();
        engine.call.web_put_by();
    };
    addEventListener('blur', leave);
    addEventListener('pagehide', leave);
    document.addEventListener('visibilitychange', () => document.hidden && leave());
}
