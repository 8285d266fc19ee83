// Does in a tab what tests/support/editor_driver.c wrote down, with real keys and clicks.
'use strict';

const { sleep } = require('./bidi.js');

// As in base/event.h.
const [KEY_DOWN, KEY_UP, TEXT, MOVE, BUTTON_DOWN, BUTTON_UP, WHEEL] = [1, 2, 3, 4, 5, 6, 7];
const modifierBits = { Shift: 1 << 8, Ctrl: 1 << 9, Alt: 1 << 10 };
const lowKeys = { 8: 'Backspace', 9: 'Tab', 13: 'Enter', 27: 'Esc' };
const highKeys = 'Del Ins Home End PgUp PgDn Left Right Up Down F1 F2 F3 F4 F5 F6 F7 F8 F9 F10'.split(' ');
const keyName = key => lowKeys[key] ?? highKeys[key - 128] ?? String.fromCharCode(key).toLowerCase();
const mouseButtons = { 1: 0, 2: 2, 4: 1 };

function stepOf(line) {
    const words = line.split(' ');
    const [time, type, modifiers, x, y, key, button, dy] = words.map(Number);
    return { time, type, modifiers, x, y, key, button, dy, text: words.slice(8).join(' ') };
}

function joinTexts(steps) {
    const joined = [];
    for (const step of steps) {
        if (step.type === TEXT && joined.at(-1).type === TEXT)
            joined.at(-1).text += step.text;
        else
            joined.push(step);
    }
    return joined;
}

async function turnWheel(tab, { x, y, dy }) {
    for (let i = 0; i < Math.abs(dy); i++)
        await tab.scroll(x, y, -120 * Math.sign(dy));
}

const doers = {
    [KEY_DOWN]: (tab, { key }) => tab.key(keyName(key), true),
    [KEY_UP]: (tab, { key }) => tab.key(keyName(key), false),
    [TEXT]: (tab, { text }) => tab.type(text.replace(/^\/.*\//, '')), // the browser has no such folder
    [MOVE]: (tab, { x, y }) => tab.point(x, y),
    [BUTTON_DOWN]: (tab, { button }) => tab.button(mouseButtons[button], true),
    [BUTTON_UP]: (tab, { button }) => tab.button(mouseButtons[button], false),
    [WHEEL]: turnWheel,
};

// The lock on the pointer comes and goes a little after TEST does, and a click meanwhile lands elsewhere.
// Returns whether TEST is running.
async function settle(tab, wasTesting) {
    const testing = await tab.value('new Promise(requestAnimationFrame).then(() => testing)');
    if (testing !== wasTesting)
        await sleep(500);
    await tab.until('testing || !document.pointerLockElement');
    return testing;
}

// The page's clock is held at the recorded times, or a busy machine would make a click a long press.
async function replay(tab, log) {
    const steps = joinTexts(log.trim().split('\n').map(stepOf));
    let held = 0, testing = false, time = steps[0].time;
    await tab.value('void (window.realNow = performance.now.bind(performance), window.now = realNow(), performance.now = () => now)');
    await tab.point(steps[0].x, steps[0].y);
    for (const step of [...steps, { modifiers: 0, time }]) {
        if (step.time > time)
            await tab.value(`now += ${step.time - time}`);
        time = step.time;
        for (const [name, bit] of Object.entries(modifierBits))
            if ((held ^ step.modifiers) & bit)
                await tab.key(name, step.modifiers & bit);
        held = step.modifiers;
        await doers[step.type]?.(tab, step);
        if (step.type !== MOVE)
            testing = await settle(tab, testing);
    }
    await tab.value('void (now -= realNow(), performance.now = () => now + realNow())');
}

module.exports = { replay };
