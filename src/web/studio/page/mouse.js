// Passes the mouse to the editor. A finger or a pen is a mouse with its left button down.

const stage = document.getElementById('stage');

function passPointer(event, clicks) {
    const [x, y] = [event.clientX, event.clientY].map(at => Math.floor(at * devicePixelRatio));
    act(() => engine.call.studio_pointer(x, y, event.movementX, event.movementY, event.buttons, clicks,
                                         modifiersOf(event)));
}

// A notch of a wheel comes alone, in any unit. A touch pad sends a stream of small steps, which are added up.
const NOTCH_PIXELS = 50, WHEEL_PAUSE_MS = 150;
const wheel = { time: -Infinity, X: 0, Y: 0 };

function notchesOf(event, axis) {
    const step = event['delta' + axis];
    if (event.deltaMode || Math.abs(step) >= NOTCH_PIXELS || event.timeStamp - wheel.time > WHEEL_PAUSE_MS) {
        wheel[axis] = 0;
        return Math.sign(step);
    }
    const notches = Math.trunc((wheel[axis] += step) / NOTCH_PIXELS);
    wheel[axis] -= notches * NOTCH_PIXELS;
    return notches;
}

function takeWheel(event) {
    event.preventDefault();
    const across = notchesOf(event, 'X'), up = -notchesOf(event, 'Y');
    wheel.time = event.timeStamp;
    // Browsers turn the wheel sideways while Shift is held.
    const [dx, dy] = event.shiftKey && !up ? [0, -across] : [across, up];
    if (dx || dy)
        act(() => engine.call.studio_wheel(dx, dy, modifiersOf(event)));
}

// Only mouse events count clicks as the system does, and only pointer events follow a finger.
function listenToMouse() {
    const countTaps = clickCounter(12);
    stage.onmousedown = event => {
        event.preventDefault(); // the text box keeps the keyboard
        keyboard.focus();
        passPointer(event, event.detail);
    };
    addEventListener('mousemove', event => passPointer(event, 0));
    addEventListener('mouseup', event => passPointer(event, 0));
    stage.onpointerdown = stage.onpointermove = stage.onpointerup = stage.onpointercancel = event => {
        if (event.pointerType === 'mouse')
            return;
        event.preventDefault(); // or mouse events would follow
        passPointer(event, event.type === 'pointerdown' ? countTaps(event) : 0);
    };
    stage.addEventListener('wheel', takeWheel, { passive: false });
    stage.oncontextmenu = event => event.preventDefault();
    document.addEventListener('pointerlockchange', () =>
        act(() => engine.call.studio_mouse_captured(document.pointerLockElement === canvas)));
}
