// Passes keys to the engine, which decides what they mean.

// These go by what they do and not by their place: the keypad has them with NumLock off, and a layout may move them.
const namedKey = /^(Arrow.*|Escape|Enter|Tab|Backspace|Insert|Delete|Home|End|Page.*|Clear)$/;

function toggleFullScreen() {
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())
        .catch(() => {});
}

function listenToKeys() {
    const pass = event => {
        const down = event.type === 'keydown';
        if (down && event.altKey && event.key === 'Enter' && !event.repeat)
            toggleFullScreen();
        if (down && (event.ctrlKey || event.metaKey || event.altKey))
            return;
        const code = engine.put(new TextEncoder().encode(namedKey.test(event.key) ? event.key : event.code));
        const typed = /^[ -~]$/.test(event.key) ? event.key.charCodeAt(0) : 0;
        if (engine.call.web_key(down, code, typed, event.shiftKey, event.repeat))
            event.preventDefault();
    };
    addEventListener('keydown', pass);
    addEventListener('keyup', pass);
}
