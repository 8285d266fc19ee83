// The sticks and buttons for fingers. They come with a touch, and go when the mouse is used.

const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

// Calls `hold` with each event while a finger is on the element, and with null when it lifts.
function whileHeld(element, hold) {
    element.onpointerdown = event => {
        element.setPointerCapture(event.pointerId);
        element.classList.add('held');
        hold(event);
    };
    element.onpointermove = event => element.matches('.stick.held') && hold(event);
    element.onlostpointercapture = () => {
        element.classList.remove('held');
        hold(null);
    };
}

function addKeyButtons() {
    for (let key = 1; key < 256; key++) {
        const name = engine.call.web_key_button(key);
        if (!name)
            continue;
        const button = document.getElementById('keys').appendChild(document.createElement('button'));
        button.textContent = engine.string(name);
        whileHeld(button, event => engine.call.web_hold_key(key, Boolean(event)));
    }
}

function useTouch(touch) {
    document.body.classList.toggle('touched', touch);
    engine.call.web_touch(touch);
}

function listenToTouch() {
    // These come after the picture's own listeners, so a press lands on what the player saw.
    useTouch(matchMedia('(pointer: coarse)').matches);
    addEventListener('pointerdown', event => useTouch(event.pointerType !== 'mouse'));
    addEventListener('pointermove', event => event.pointerType === 'mouse' && event.movementX && useTouch(false));

    addKeyButtons();
    for (const button of document.querySelectorAll('[data-button]'))
        whileHeld(button, event => engine.call.web_pad_button(+button.dataset.button, event ? 1 : 0));
    for (const stick of document.querySelectorAll('[data-axis]')) {
        stick.onclick = () => {}; // or the browser gives a touch near the rim to the buttons beside it
        whileHeld(stick, event => {
            const tilts = event ? placeIn(stick, event).map(part => clamp(2.5 * (part - 0.5), -1, 1)) : [0, 0];
            tilts.forEach((tilt, i) => engine.call.web_pad_axis(+stick.dataset.axis + i, tilt));
            stick.firstChild.style.transform = `translate(${50 * tilts[0]}%, ${50 * tilts[1]}%)`;
        });
    }
}
