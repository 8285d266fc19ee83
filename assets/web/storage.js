// Keeps saved positions in the browser, and saves the game whenever the player may not come back.

const fromBase64 = text => Uint8Array.from(atob(text), character => character.charCodeAt(0));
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
const page_spell_date = date =>
    engine.put(new TextEncoder().encode(new Date(date * 1000).toLocaleString('sv').slice(0, 16)));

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
