// Passes the browser's events to the engine, which decides what they mean.

const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

// Returns where the event happened, from 0 to 1 across and down the element.
function placeIn(element, event) {
    const box = element.getBoundingClientRect();
    return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
}

function listenToKeys(engine) {
    const pass = event => {
        const down = event.type === 'keydown';
        if (down && (event.ctrlKey || event.metaKey || event.altKey))
            return;
        const code = engine.put(new TextEncoder().encode(event.code));
        const typed = /^[ -~]$/.test(event.key) ? event.key.charCodeAt(0) : 0;
        if (engine.call.web_key(down, code, typed, event.shiftKey, event.repeat))
            event.preventDefault();
    };
    addEventListener('keydown', pass);
    addEventListener('keyup', pass);
    addEventListener('blur', () => engine.call.web_focus_lost());
}

// A finger on the picture is the mouse with its left button down.
function listenToPointer(engine, canvas) {
    const pass = event => engine.call.web_pointer(...placeIn(canvas, event), event.movementX, event.movementY,
                                                  event.buttons);
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'])
        canvas.addEventListener(type, pass);
    canvas.addEventListener('pointerdown', event => {
        if (!document.pointerLockElement)
            canvas.setPointerCapture(event.pointerId);
    }, { capture: true });
    addEventListener('contextmenu', event => event.preventDefault());
}

// Calls `hold` with each event while a finger is on the element, and with null when it lifts.
function whileHeld(element, hold) {
    element.onpointerdown = event => {
        event.preventDefault();
        element.setPointerCapture(event.pointerId);
        element.classList.add('held');
        hold(event);
    };
    element.onpointermove = event => element.classList.contains('held') && hold(event);
    element.onpointerup = element.onpointercancel = () => {
        element.classList.remove('held');
        hold(null);
    };
}

function listenToTouch(engine) {
    const show = touched => document.body.classList.toggle('touched', touched);
    show(matchMedia('(pointer: coarse)').matches);
    addEventListener('pointerdown', event => event.pointerType === 'touch' && show(true));

    for (const button of document.querySelectorAll('[data-button]'))
        whileHeld(button, event => engine.call.web_pad_button(+button.dataset.button, event ? 1 : 0));
    for (const button of document.querySelectorAll('[data-position]'))
        whileHeld(button, event => engine.call.web_position_key(button.dataset.position === 'load', Boolean(event)));
    for (const stick of document.querySelectorAll('[data-axis]')) {
        whileHeld(stick, event => {
            const tilts = event ? placeIn(stick, event).map(part => clamp(2.5 * (part - 0.5), -1, 1)) : [0, 0];
            tilts.forEach((tilt, i) => engine.call.web_pad_axis(+stick.dataset.axis + i, tilt));
            stick.firstChild.style.transform = `translate(${50 * tilts[0]}%, ${50 * tilts[1]}%)`;
        });
    }
}

// Returns a function to call for each picture, since gamepads send no events.
function watchGamepad(engine) {
    let index = null, axes = [], buttons = [];
    const pass = (before, now, call) => {
        now.forEach((value, i) => value !== (before[i] ?? 0) && call(i, value));
        return now;
    };
    addEventListener('gamepadconnected', event => index = event.gamepad.index);
    return () => {
        const pad = index !== null && navigator.getGamepads()[index];
        axes = pass(axes, pad ? pad.axes : axes.map(() => 0), engine.call.web_pad_axis);
        buttons = pass(buttons, pad ? pad.buttons.map(button => button.value) : buttons.map(() => 0),
                       engine.call.web_pad_button);
    };
}
