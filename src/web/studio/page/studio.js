// Starts the editor, and runs it only when there is something to do.

const AUTOSAVE_PAUSE_MS = 300; // after a key or a click; the editor's own autosave sees to work without a pause
const message = document.getElementById('message');
let engine, running, testing, gameHasPointer;
let frameRequest, restTimer, autosaveTimer, windowSize;

const warn = text => document.getElementById('warning').textContent = text;
const notice = text => act(() => engine.call.studio_notice(engine.putText(text)));
const autosave = () => act(() => engine.call.studio_autosave());

const page_set_full_screen = full => Boolean(full) === Boolean(document.fullscreenElement) || toggleFullScreen();

async function stop(why) {
    running = false;
    document.body.className = 'stopped';
    message.textContent = why + ' Reload the page to start it again.';
    await storing;
    for (const path of unkeptFiles())
        download(nameOf(path), files.get(path).bytes);
}

// The editor has run out of memory, or has a fault.
function rescue(error) {
    let outcome = 'The last autosave will be offered.';
    try {
        outcome = engine.string(engine.call.studio_rescue());
    } finally {
        stop(`The studio must stop (${error.message}). ${outcome}`);
    }
}

// Makes calls into the editor, and returns what `calls` does.
function run(calls) {
    if (!running)
        return;
    try {
        engine.call.studio_advance(performance.now());
        const result = calls();
        if (engine.call.studio_has_quit())
            stop('The studio has ended.');
        return result;
    } catch (error) {
        rescue(error);
    }
}

function wake() {
    frameRequest ??= requestAnimationFrame(() => run(frame));
}

// As run, and a picture follows.
function act(calls) {
    wake();
    return run(calls);
}

// The editor chooses its pixels by the screen's size, and from a screen of 1280x800 it takes the page's own.
function followWindow() {
    const { width, height } = stage.getBoundingClientRect();
    const size = [width, height, Math.max(screen.width, 1280), Math.max(screen.height, 800)]
        .map(length => Math.round(length * devicePixelRatio))
        .concat(Boolean(document.fullscreenElement));
    if (size.join() !== windowSize)
        engine.call.studio_resize(...size);
    windowSize = size.join();
}

function showFrame(address) {
    const [left, top, width, height] = Array.from(engine.view(Int32Array, address + 12, 4),
                                                  pixels => pixels / devicePixelRatio + 'px');
    Object.assign(canvas.style, { left, top, width, height });
    show(address);
}

function followEditor() {
    if (testing && !engine.call.studio_is_testing())
        voices.forEach(voice => voice.stop());
    testing = Boolean(engine.call.studio_is_testing());
    gameHasPointer = keyboard.readOnly = Boolean(engine.call.studio_game_has_pointer());
    document.body.classList.toggle('playing', gameHasPointer);
    const title = engine.string(engine.call.studio_title()), file = engine.string(engine.call.studio_file());
    if (title !== document.title)
        document.title = title;
    if (file !== history.state) // which outlasts a reload
        history.replaceState(file, '');
}

function frame() {
    frameRequest = undefined;
    followWindow();
    if (testing)
        pollGamepads();
    const picture = engine.call.studio_draw();
    if (picture)
        showFrame(picture);
    followEditor();
    const rest = testing ? 0 : engine.call.studio_rest();
    clearTimeout(restTimer);
    if (rest === 0)
        wake();
    else if (rest > 0)
        restTimer = setTimeout(wake, rest);
}

function autosaveAfterPause() {
    clearTimeout(autosaveTimer);
    autosaveTimer = setTimeout(autosave, AUTOSAVE_PAUSE_MS);
}

// It changes with the browser's zoom, and from one screen to another.
function watchDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, { once: true });
    wake();
}

function watchPage() {
    for (const type of ['keydown', 'pointerdown', 'pointerup'])
        addEventListener(type, allowSound, { capture: true });
    for (const type of ['keydown', 'keyup', 'input', 'pointerup', 'wheel', 'drop', 'change'])
        addEventListener(type, autosaveAfterPause, { capture: true });
    addEventListener('blur', () => {
        act(() => engine.call.studio_focus_lost());
        autosave();
    });
    document.addEventListener('visibilitychange', autosave);
    addEventListener('beforeunload', event => {
        autosave();
        if (unkeptFiles().length > 0)
            event.preventDefault();
    });
    new ResizeObserver(wake).observe(stage);
    document.addEventListener('fullscreenchange', wake); // which need not change the size
    watchDensity();
}

async function start() {
    otherTabs.onmessage = ({ data }) => data.changes ? hearOfChanges(data.changes) : clipboard = data.copied;
    const page = { ...fileCalls, ...transferCalls, page_lock, page_unlock, page_set_full_screen,
                   page_capture_mouse, page_play_sound, page_play_music, page_set_volumes,
                   page_store, page_fetch, page_date, page_spell_date };
    const module = unpack('studio', 'gzip').then(WebAssembly.compile);
    [engine] = await Promise.all([module.then(compiled => Engine.start(compiled, page)), openDatabase()]);
    await findLocks();
    engine.check(engine.call.studio_start(engine.putText(history.state ?? '')));
    running = true;
    if (database)
        notice(`Your work is kept in this browser, not on disk. ${DOWNLOAD_KEY} downloads it`);
    run(frame);
    listenToKeyboard();
    listenToMouse();
    listenToFiles();
    watchPage();
}

message.textContent = '';
start().catch(error => stop(`The studio cannot start: ${error.message}.`));
