// Gamepads send no events, so they are read for each picture. All act as one. Only the standard mapping says
// which axis is which; on others a pedal or a trigger at rest would turn the view.

const padState = { axes: [], buttons: [] };

function passFurthest(before, readings, count, call) {
    for (let i = 0; i < count; i++) {
        const value = readings.reduce((most, values) => Math.abs(values[i]) > Math.abs(most) ? values[i] : most, 0);
        if (value !== (before[i] ?? 0))
            call(i, before[i] = value);
    }
}

// Insecure pages have no such function, and in some frames it throws.
function standardPads() {
    try {
        return [...navigator.getGamepads()].filter(pad => pad?.mapping === 'standard');
    } catch {
        return [];
    }
}

function pollGamepads() {
    const pads = standardPads();
    passFurthest(padState.axes, pads.map(pad => pad.axes), 4, engine.call.web_pad_axis);
    passFurthest(padState.buttons, pads.map(pad => pad.buttons.map(button => button.value)), 16,
                 engine.call.web_pad_button);
}
