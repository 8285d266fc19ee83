// Passes the mouse to the engine. A finger on the picture is a mouse with its left button down.

// Returns where the event happened, from 0 to 1 across and down the element.
function placeIn(element, event) {
    const box = element.getBoundingClientRect();
    return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
}

// A browser may refuse. The engine then asks again at the next click in the view.
function page_capture_mouse(captured) {
    if (!captured)
        document.exitPointerLock?.();
    else if (!document.pointerLockElement)
        canvas.requestPointerLock?.()?.catch(() => {});
}

// Pointer events do not say which press is the second of a double tap. Returns a function that does.
function clickCounter(reach) {
    let last, clicks = 0;
    return event => {
        const again = last && event.timeStamp - last.timeStamp < 400 &&
                      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < reach;
        last = event;
        return clicks = again ? clicks + 1 : 1;
    };
}

function listenToPointer() {
    const countClicks = clickCounter(32);
    let clicks = 0;
    addEventListener('pointerdown', event => clicks = countClicks(event), { capture: true });
    canvas.addEventListener('pointerdown', event => {
        if (!document.pointerLockElement)
            canvas.setPointerCapture(event.pointerId);
    });
    const pass = event => engine.call.web_pointer(...placeIn(canvas, event), event.movementX, event.movementY,
                                                  event.buttons, clicks, event.pointerType !== 'mouse');
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'])
        canvas.addEventListener(type, pass);
    document.addEventListener('pointerlockchange',
                              () => engine.call.web_mouse_captured(document.pointerLockElement === canvas));
    addEventListener('contextmenu', event => event.preventDefault());
}
