// Keys go to the editor as they are pressed. Their text comes by way of an unseen text box, which lets the browser
// see to dead keys and input methods.

const keyboard = document.getElementById('keyboard');
const SHIFT = 1 << 8, CTRL = 1 << 9, ALT = 1 << 10; // Modifiers
const onMac = /^(Mac|iP)/.test(navigator.platform);

// AltGr is not Alt, and on Windows comes with a Ctrl that nobody pressed. On a Mac, Command is Ctrl.
function modifiersOf(event) {
    const plain = onMac || !event.getModifierState('AltGraph');
    return (event.shiftKey && SHIFT) | (plain && (event.ctrlKey || onMac && event.metaKey) && CTRL) |
           (plain && event.altKey && ALT);
}

// Returns whether the editor knows the key.
function passKey(event, down = event.type === 'keydown') {
    const [code, typed] = keyOf(event);
    return act(() => engine.call.studio_key(down, engine.putText(code), typed, modifiersOf(event), event.repeat));
}

function isPaste(event) {
    const letter = /^[a-z]$/i.test(event.key) ? 'Key' + event.key.toUpperCase() : event.code;
    return modifiersOf(event) === CTRL ? letter === 'KeyV' : modifiersOf(event) === SHIFT && event.key === 'Insert';
}

// A Mac types with Option. The editor drops the text of a key that did a job.
const mayType = event => !(modifiersOf(event) & (onMac ? CTRL : CTRL | ALT)) &&
                         (event.key === 'Dead' || [...event.key].length === 1);

let pasteKey; // which waits for the browser to hand over the clipboard

function passPasteKey() {
    if (pasteKey)
        passKey(pasteKey);
    pasteKey = undefined;
}

function takeKey(event) {
    passPasteKey();
    const down = event.type === 'keydown';
    if (down && (event.isComposing || event.keyCode === 229))
        return;
    if (down && !gameHasPointer && isPaste(event))
        pasteKey = event;
    else if (passKey(event) && (gameHasPointer || !mayType(event)))
        event.preventDefault();
    if (down && onMac && event.metaKey && !pasteKey) // no release comes while Command is held
        passKey(event, false);
}

function takeText(event) {
    if (event.isComposing || !keyboard.value)
        return;
    const text = keyboard.value;
    keyboard.value = '';
    act(() => engine.call.studio_text(engine.putText(text)));
}

function listenToKeyboard() {
    keyboard.onkeydown = keyboard.onkeyup = takeKey;
    keyboard.oninput = takeText;
    keyboard.addEventListener('compositionend', takeText);
    keyboard.onpaste = event => {
        event.preventDefault();
        clipboard = event.clipboardData.getData('text/plain');
        passPasteKey();
    };
    addEventListener('focus', () => keyboard.focus());
    keyboard.focus();
}
