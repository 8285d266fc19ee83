// Makes pages with the program named on the command line, and plays them in Chromium.
'use strict';
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { Browser } = require('./browser.js');

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vrstudio-page-'));
const world = fs.readFileSync(path.join(__dirname, 'lamps.vrw'), 'utf8');
const [MOVED, SHOT, ACTIVATED, TURNED, KEYED] = [0, 1, 2, 3, 4];
const made = new Set(['data:,']);
let browser;

function make(name, text) {
    const [source, page] = ['.vrw', '.html'].map(extension => path.join(folder, name + extension));
    fs.writeFileSync(source, text);
    execFileSync(process.argv[2], ['make', source, page]);
    made.add(pathToFileURL(page).href);
    return page;
}

// An expression for the colour of a pixel of the 320x200 screen.
const pixel = (x, y) =>
    `canvas.getContext('2d').getImageData(${x} * canvas.width / 320, ${y} * canvas.height / 200, 1, 1).data.join()`;
const lit = lamp => `${pixel(20 * lamp + 8, 4)} === '255,255,255,255'`;

const paused = 'engine.call.web_is_paused()';
const sleep = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));
const frames = () => browser.value('new Promise(done => setTimeout(() => requestAnimationFrame(done), 200))');
const boxOf = selector => browser.value(`document.querySelector('${selector}').getBoundingClientRect().toJSON()`);

// Opens a page as if for the first time.
async function open(page, ...device) {
    await browser.value('engine.call.web_focus_lost(), engine.call.web_put_by(), localStorage.clear()');
    await reopen(page, ...device);
}

async function reopen(page, width = 800, height = 600, mobile = false) {
    await browser.value('window.stale = true');
    await browser.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor: 1, mobile });
    await browser.send('Emulation.setTouchEmulationEnabled', { enabled: mobile });
    await browser.send('Page.navigate', { url: pathToFileURL(page).href });
    await browser.until(`!window.stale && ${pixel(4, 14)} === '96,164,236,255'`);
    for (const lamp of [MOVED, SHOT, ACTIVATED, TURNED])
        assert.equal(await browser.value(lit(lamp)), false);
}

const key = (type, code, key) => browser.send('Input.dispatchKeyEvent', { type, code, key });
const mouse = (type, button, x, y) => browser.send('Input.dispatchMouseEvent', { type, button, x, y, clickCount: 1 });

async function press(code, character) {
    await key('keyDown', code, character);
    await key('keyUp', code, character);
}

async function click(button, x, y) {
    await mouse('mousePressed', button, x, y);
    await mouse('mouseReleased', button, x, y);
}

// Holds a finger on an element, so far across and down it, until the condition holds.
async function touchUntil(selector, across, down, condition) {
    const box = await boxOf(selector);
    const touchPoints = [{ x: box.left + across * box.width, y: box.top + down * box.height }];
    await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await browser.until(condition);
    await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

// Taps a tile of a menu that has so many rows of them.
async function tapTile(column, row, rows) {
    await sleep(450);
    await touchUntil('canvas', 0.25 + column / 2, (216 + 86 * (row + 0.5 - rows / 2)) / 400, 'true');
    await frames();
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

async function assertLayout(width, height) {
    const boxes = selector =>
        browser.value(`[...document.querySelectorAll('${selector}')].map(e => e.getBoundingClientRect().toJSON())`);
    const parts = await boxes('canvas, [data-button], .stick, #keys');
    const size = `${width}x${height}`;
    assert.ok(Math.abs(parts[0].width * 3 / 4 - parts[0].height) < 1 && parts[0].width >= 228, size);
    for (const [i, box] of parts.entries()) {
        assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height, size);
        assert.ok(!parts.slice(0, i).some(other => overlap(box, other)), size);
    }
    for (const box of await boxes('button, .stick'))
        assert.ok(box.width >= 44 && box.height >= 44, size);
}

const tests = {
    async 'a page is small, 4:3 and shows its name as text'(page) {
        assert.ok(fs.statSync(page).size < 200000, 'half of 400 KB is left for the game');
        await open(page, 1000, 450);
        assert.deepEqual(await browser.value('[canvas.clientWidth, canvas.clientHeight]'), [600, 450]);
        assert.equal(await browser.value('document.title'), world.match(/^name: '(.*)'$/m)[1]);
        assert.equal(await browser.value('typeof hacked'), 'undefined');
    },

    async 'keys move, a click shoots aloud, and a position outlives the page'(page) {
        await open(page);
        await click('left', 400, 300);
        await browser.until(lit(SHOT));
        await browser.until('voices.get(4).buffer.getChannelData(0).some(level => level > 0.1)');
        await click('right', 400, 300);
        await browser.until(lit(ACTIVATED));
        await key('keyDown', 'KeyO', 'щ');
        await browser.until(lit(MOVED));
        await key('keyUp', 'KeyO', 'щ');

        await press('Digit1', '1');
        await browser.until('localStorage.length === 1');
        await press('Numpad1', 'End');
        await frames();
        assert.equal(await browser.value('localStorage.length'), 1);
        await reopen(page);
        await press('Digit2', '2');
        await browser.until(`${lit(SHOT)} && ${lit(MOVED)}`);
    },

    async 'a closed page is offered as Continue, and losing focus pauses'(page) {
        await open(page);
        await click('left', 400, 300);
        await browser.until(lit(SHOT));
        await reopen(page);
        assert.ok(await browser.value(paused));
        await browser.send('Emulation.setTimezoneOverride', { timezoneId: 'Asia/Kolkata' });
        assert.equal(await browser.value('engine.string(page_spell_date(1e9))'), '2001-09-09 07:16');
        await press('Enter', 'Enter');
        await browser.until(`${lit(SHOT)} && !${paused}`);
        await browser.value(`dispatchEvent(new Event('blur'))`);
        assert.ok(await browser.value(paused));
    },

    async 'the browser keeps the keys that the world has no use for, and Alt+Enter fills the screen'(page) {
        await open(page);
        const taken = code =>
            browser.value(`!dispatchEvent(new KeyboardEvent('keydown', { code: '${code}', cancelable: true }))`);
        assert.deepEqual([await taken('Tab'), await taken('F5'), await taken('F6')], [false, false, true]);
        for (const state of ['document.fullscreenElement !== null', 'document.fullscreenElement === null']) {
            await browser.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'Enter', key: 'Enter', modifiers: 1 });
            await browser.until(state);
        }
    },

    async 'every standard gamepad is read, and no other'(page) {
        await open(page);
        await browser.value(`window.pads = [{ mapping: 'standard', axes: [0, -1, 0, 0], buttons: [] }, null,
                                            { mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] },
                                            { mapping: '', axes: [0, 0, 1, 1], buttons: [] }];
                             navigator.getGamepads = () => pads`);
        await browser.until(lit(MOVED));
        assert.equal(await browser.value(lit(TURNED)), false);
    },

    async 'mouse-look waits for the lock, which comes even after a touch, and lasts until Esc'() {
        await open(make('wasd', world + 'keys: wasd\n'));
        await touchUntil('canvas', 0.5, 0.02, 'document.body.matches(".touched")');
        for (const x of [300, 400])
            await mouse('mouseMoved', 'none', x, 300);
        await click('left', 400, 300);
        await browser.until('document.pointerLockElement === canvas');
        await frames();
        assert.equal(await browser.value(`${lit(SHOT)} || ${lit(TURNED)}`), false);
        await browser.value(`canvas.dispatchEvent(new PointerEvent('pointermove', { pointerType: 'mouse', movementX: 60 }))`);
        await browser.until(lit(TURNED));
        await press('Escape', 'Escape');
        await browser.until('!document.pointerLockElement');
    },

    async 'fingers move, fire, use, look, press keys, save and load'(page) {
        await open(page, 800, 400, true);
        await touchUntil('canvas', 0.1, 0.2, 'true');
        await frames();
        await touchUntil('[data-button="7"]', 0.5, 0.5, lit(SHOT));
        await touchUntil('[data-button="6"]', 0.5, 0.5, lit(ACTIVATED));
        await touchUntil('#move', 0.5, 0.1, lit(MOVED));
        await touchUntil('#keys button', 0.5, 0.5, lit(KEYED));
        await touchUntil('#menu button', 0.5, 0.5, paused);
        await tapTile(1, 0, 3);
        await tapTile(0, 0, 3);
        await touchUntil('#look', 0.9, 0.5, lit(TURNED));
        await touchUntil('#menu button', 0.5, 0.5, paused);
        await tapTile(0, 1, 3);
        await tapTile(0, 0, 1);
        await browser.until(`${lit(KEYED)} && !(${lit(TURNED)})`);
        await open(page, 400, 800, true);
        await touchUntil('canvas', 0.5, 0.5, lit(SHOT));
    },

    async 'the controls keep off the picture and each other, and on the screen'() {
        const manyKeys = world.replace('VAR=? (V15,90) OR', 'VAR>? (V15,64) AND VAR<? (V15,91) OR');
        await open(make('keys', manyKeys), 400, 800, true);
        for (const size of [[320, 454], [375, 553], [293, 802], [412, 915], [600, 600], [820, 1180]])
            for (const [width, height] of [size, [...size].reverse()]) {
                await browser.send('Emulation.setDeviceMetricsOverride',
                                   { width, height, deviceScaleFactor: 1, mobile: true });
                await browser.until(`innerWidth === ${width} && innerHeight === ${height}`);
                await assertLayout(width, height);
            }
    },

    async 'no request left the page, and nothing went wrong in it'() {
        assert.ok(browser.requests.length > 0);
        assert.deepEqual(browser.requests.filter(address => !made.has(address)), []);
        assert.deepEqual(browser.errors, []);
    },
};

async function main() {
    process.exitCode = 1;
    browser = await Browser.start(path.join(folder, 'profile'));
    try {
        const page = make('lamps', world);
        for (const [name, test] of Object.entries(tests)) {
            console.log(name);
            await test(page);
        }
        process.exitCode = 0;
    } finally {
        await browser.close();
        fs.rmSync(folder, { recursive: true, maxRetries: 5 });
    }
}

main();
