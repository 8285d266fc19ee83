// Passes keys to the engine, which decides what they mean.

// These go by what they do and not by their place: the keypad has them with NumLock off, and a layout may move them.
const namedKey = /^(Arrow.*|Escape|Enter|Tab|Backspace|Insert|Delete|Home|End|Page.*|Clear)$/;

// Returns the key's code, and the ASCII character that it types or 0.
const keyOf = event => [namedKey.test(event.key) ? event.key : event.code,
                        /^[ -~]$/.test(event.key) ? event.key.charCodeAt(0) : 0];

function toggleFullScreen() {
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.())
        ?.catch(() => {});
}

function listenToKeys() {
    const pass = event => {
        const down = event.type === 'keydown';
        if (down && event.altKey && event.key === 'Enter' && !event.repeat)
            toggleFullScreen();
        if (down && (event.ctrlKey || event.metaKey || event.altKey))
            return;
        const [code, typed] = keyOf(event);
        if (engine.call.web_key(down, engine.putText(code), typed, event.shiftKey, event.repeat))
            event.preventDefault();
    };
    addEventListener('keydown', pass);
    addEventListener('keyup', pass);
}
