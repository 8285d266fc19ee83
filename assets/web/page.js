// Starts the game.

let engine;

async function start() {
    const [module, game] = await Promise.all(['engine', 'game'].map(id => unpack(id, 'deflate')));
    const page = { page_capture_mouse, page_play_sound, page_play_music, page_set_volumes,
                   page_store, page_fetch, page_date, page_spell_date };
    engine = await Engine.load(await WebAssembly.compile(module), game, page);
    engine.check(engine.call.web_start());

    for (const type of ['keydown', 'pointerdown', 'pointerup'])
        addEventListener(type, allowSound, { capture: true });
    listenToKeys();
    listenToPointer();
    listenToTouch();
    watchLeaving();
    let display = 0, shownIn = '';
    requestAnimationFrame(function frame(now) {
        pollGamepads();
        const fresh = engine.call.web_frame(now);
        document.body.classList.toggle('paused', engine.call.web_is_paused());
        const place = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio].join();
        if (fresh || place !== shownIn)
            show(display = fresh || display);
        shownIn = place;
        requestAnimationFrame(frame);
    });
    window.focus();
}

const message = document.getElementById('message');
message.textContent = '';
start().catch(error => message.textContent = 'The game cannot start: ' + error.message);
