// Gives the engine a screen, a speaker, storage and the mouse, and starts the game.

const canvas = document.getElementById('screen');
const fromBase64 = text => Uint8Array.from(atob(text), character => character.charCodeAt(0));
const toBase64 = bytes => btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''));
let engine;

// The picture is enlarged by whole factors here and the browser smooths the last small step, so that pixels are
// both sharp and even at any size.
const small = document.createElement('canvas');
let image = new ImageData(1, 1);

function resize(element, width, height) {
    if (element.width !== width || element.height !== height)
        Object.assign(element, { width, height });
}

function show(display) {
    const [pixels, width, height] = engine.view(Uint32Array, display, 3);
    if (image.width !== width || image.height !== height)
        image = new ImageData(width, height);
    const from = engine.view(Uint32Array, pixels, width * height), to = new Uint32Array(image.data.buffer);
    for (let i = 0; i < to.length; i++)
        to[i] = from[i] & 0xFF00FF00 | from[i] >> 16 & 0xFF | (from[i] & 0xFF) << 16;
    resize(small, width, height);
    small.getContext('2d').putImageData(image, 0, 0);

    const multiple = (size, shown) => size * Math.max(1, Math.ceil(shown * devicePixelRatio / size));
    resize(canvas, multiple(width, canvas.clientWidth), multiple(height, canvas.clientHeight));
    const context = canvas.getContext('2d');
    context.imageSmoothingEnabled = false;
    context.drawImage(small, 0, 0, canvas.width, canvas.height);
}

// Browsers allow sound only once the player has done something.
let audio;
const voices = new Map();

function allowSound() {
    audio ??= new AudioContext();
    audio.resume();
}

function page_play_sound(channel, samples, count, rate) {
    if (!audio)
        return;
    const buffer = audio.createBuffer(1, count, rate);
    buffer.getChannelData(0).set(Float32Array.from(engine.view(Int16Array, samples, count), level => level / 32768));
    voices.get(channel)?.stop();
    voices.set(channel, new AudioBufferSourceNode(audio, { buffer }));
    voices.get(channel).connect(audio.destination);
    voices.get(channel).start();
}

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

// A browser locks the pointer only just after a click or a key, so a refusal is tried again at the next click.
let wantsLock = false;

function applyLock() {
    if (!wantsLock)
        document.exitPointerLock?.();
    else if (!document.pointerLockElement && !document.body.classList.contains('touched'))
        canvas.requestPointerLock?.()?.catch(() => {});
}

function page_capture_mouse(captured) {
    wantsLock = Boolean(captured);
    applyLock();
}

// The Esc that ends a lock is kept by the browser, so the engine is told of it here.
function noticeLostLock() {
    if (wantsLock && !document.pointerLockElement)
        for (const type of ['keydown', 'keyup'])
            dispatchEvent(new KeyboardEvent(type, { code: 'Escape' }));
}

async function unpack(id) {
    const compressed = new Blob([fromBase64(document.getElementById(id).textContent)]).stream();
    return new Uint8Array(await new Response(compressed.pipeThrough(new DecompressionStream('deflate'))).arrayBuffer());
}

async function start() {
    const [module, game] = await Promise.all(['engine', 'game'].map(unpack));
    const page = { page_capture_mouse, page_play_sound, page_store, page_fetch };
    engine = await Engine.load(await WebAssembly.compile(module), game, page);
    engine.check(engine.call.web_start());

    for (const type of ['keydown', 'pointerdown', 'pointerup'])
        addEventListener(type, allowSound, { capture: true });
    canvas.addEventListener('click', applyLock);
    document.addEventListener('pointerlockchange', noticeLostLock);
    listenToKeys(engine);
    listenToPointer(engine, canvas);
    listenToTouch(engine);
    const pollGamepad = watchGamepad(engine);
    requestAnimationFrame(function frame(now) {
        pollGamepad();
        show(engine.call.web_frame(now));
        requestAnimationFrame(frame);
    });
    window.focus();
}

const message = document.getElementById('message');
message.textContent = '';
start().catch(error => message.textContent = 'The game cannot start: ' + error.message);
