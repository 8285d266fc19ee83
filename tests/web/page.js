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
const sample = path.join(__dirname, '../../assets/worlds/mill');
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

const forgetPlay = () => browser.value('engine.call.web_focus_lost(), engine.call.web_put_by(), localStorage.clear()');

// Opens a page as if for the first time.
async function open(page, ...device) {
    await forgetPlay();
    await reopen(page, ...device);
}

async function visit(page, width = 800, height = 600, mobile = false) {
    await browser.value('window.stale = true');
    await browser.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor: 1, mobile });
    await browser.send('Emulation.setTouchEmulationEnabled', { enabled: mobile });
    await browser.send('Page.navigate', { url: pathToFileURL(page).href });
}

async function reopen(page, ...device) {
    await visit(page, ...device);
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

// Runs in a page before its own scripts. The date, which seeds RANDOM, is 0, and time passes only in `playFrames`.
function holdClock() {
    const FRAME_MILLISECONDS = 40, MOST_AT_ONCE = 6; // the game catches up by 250 ms at most
    let now = 0;
    Date.now = () => 0;
    window.requestAnimationFrame = callback => window.nextFrame = callback;
    window.playFrames = count => {
        for (; count > 0; count -= MOST_AT_ONCE)
            nextFrame(now += Math.min(count, MOST_AT_ONCE) * FRAME_MILLISECONDS);
        return true;
    };
}

const playFrames = async count => assert.ok(await browser.value(`playFrames(${count})`));

// Opens the sample with its clock held after the first frame.
async function openSample(...device) {
    await forgetPlay();
    await browser.send('Page.enable');
    const script = await browser.send('Page.addScriptToEvaluateOnNewDocument', { source: `(${holdClock})()` });
    await visit(make('mill', fs.readFileSync(sample + '.vrw')), ...device);
    await browser.until('!window.stale && Boolean(window.nextFrame)');
    await browser.send('Page.removeScriptToEvaluateOnNewDocument', script);
    await playFrames(1);
}

// Runs in the page: presses the keys of an input file, which must not overlap. Returns the last frame's number.
function playKeys(input) {
    const named = { SPACE: ['Space', ' '], UP: ['ArrowUp'], LEFT: ['ArrowLeft'], RIGHT: ['ArrowRight'] };
    const send = (type, name) => {
        const [code, key = code] = named[name] ?? [(/\d/.test(name) ? 'Digit' : 'Key') + name, name.toLowerCase()];
        document.body.dispatchEvent(new KeyboardEvent(type, { code, key, bubbles: true, cancelable: true }));
    };
    let played = 1;
    const playTo = frame => {
        playFrames(frame - played);
        played = frame;
    };
    for (const [, first, last = first, name] of input.matchAll(/^(\d+)(?:-(\d+))? key (\w+)$/gm)) {
        playTo(first - 1);
        send('keydown', name);
        playTo(+last);
        send('keyup', name);
    }
    playTo(+input.match(/^(\d+) end$/m)[1]);
    return played;
}

// Runs in the page: counts the pixels of a 320x200 PNG file that the canvas does not show. It looks only at the
// lower part, which has a screen's words and is clear of the pointer.
async function countDifferences(base64) {
    const pixelsOf = picture => {
        const context = new OffscreenCanvas(320, 200).getContext('2d');
        context.imageSmoothingEnabled = false;
        context.drawImage(picture, 0, 0, 320, 200);
        return new Uint32Array(context.getImageData(0, 110, 320, 90).data.buffer);
    };
    const expected = pixelsOf(await createImageBitmap(new Blob([fromBase64(base64)])));
    return pixelsOf(canvas).filter((colour, i) => colour !== expected[i]).length;
}

// Returns whether the page shows the screen on which `vrstudio run` ends, given a world and an input file as text.
async function showsEndOf(text, keys) {
    const [source, input, picture] = ['.vrw', '.input', '.png'].map(extension => path.join(folder, 'end' + extension));
    fs.writeFileSync(source, text);
    fs.writeFileSync(input, keys);
    execFileSync(process.argv[2], ['run', source, '--input', input, '--screenshot', picture]);
    return await browser.value(`(${countDifferences})('${fs.readFileSync(picture, 'base64')}')`) === 0;
}

// With VRSTUDIO_PICTURES set to a folder, saves the browser's window there.
async function keepPicture(name) {
    if (process.env.VRSTUDIO_PICTURES)
        fs.writeFileSync(path.join(process.env.VRSTUDIO_PICTURES, name + '.png'),
                         (await browser.send('Page.captureScreenshot')).data, 'base64');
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

    async 'the sample is won with the keyboard'() {
        const [text, input] = ['.vrw', '.input'].map(extension => fs.readFileSync(sample + extension, 'utf8'));
        const wonAtOnce = text.replace('INVIS (loaf)', 'WIN');
        await openSample(640, 480);
        assert.ok(await browser.value(`(${playKeys})(${JSON.stringify(input)})`));
        await keepPicture('page-won');
        assert.ok(await showsEndOf(wonAtOnce, '1 key SPACE\n10 end'));
    },

    async 'the sample is begun on a phone: past the title, up to Pip, and through his talk'() {
        const text = fs.readFileSync(sample + '.vrw', 'utf8');
        const hold = async (selector, across, down, count) => {
            await touchUntil(selector, across, down, `playFrames(${count})`);
            await playFrames(2);
        };
        const talking = () => browser.value(`${pixel(10, 145)} === '255,255,255,255' && ${pixel(11, 145)} === '0,0,0,255'`);
        const asking = () => browser.value(`${pixel(14, 120)} === '252,224,76,255'`);
        await openSample(390, 844, true);
        await playFrames(29);
        assert.ok(await showsEndOf(text, '30 end'));
        await assertLayout(390, 844);
        await hold('canvas', 0.5, 0.5, 10);
        assert.ok(!await showsEndOf(text, '30 end'));

        await hold('#look', 0.9, 0.5, 1);
        await hold('#move', 0.5, 0.05, 43); // at the rim, close to the buttons above
        await hold('#look', 0.1, 0.5, 1);
        await hold('#move', 0.5, 0.1, 15);
        await hold('#look', 0.9, 0.5, 6);
        assert.equal(await talking(), false);
        await hold('[data-button="6"]', 0.5, 0.5, 40);
        await keepPicture('page-phone');
        assert.deepEqual([await talking(), await asking()], [true, true]);
        await hold('canvas', 0.5, 133 / 200, 40);
        assert.deepEqual([await talking(), await asking()], [true, false]);
        await hold('canvas', 0.2, 0.7, 1);
        assert.equal(await talking(), false);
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
