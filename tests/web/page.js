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
const [MOVED, SHOT, ACTIVATED, TURNED] = [0, 1, 2, 3];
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

async function open(page, width = 800, height = 600, mobile = false) {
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
    const box = await browser.value(`document.querySelector('${selector}').getBoundingClientRect().toJSON()`);
    const touchPoints = [{ x: box.left + across * box.width, y: box.top + down * box.height }];
    await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await browser.until(condition);
    await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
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
        await open(page);
        await press('Digit2', '2');
        await browser.until(`${lit(SHOT)} && ${lit(MOVED)}`);
    },

    async 'mouse-look locks the pointer until Esc'() {
        await open(make('wasd', world + 'keys: wasd\n'));
        await click('left', 400, 300);
        await browser.until('document.pointerLockElement === canvas');
        await browser.value(`canvas.dispatchEvent(new PointerEvent('pointermove', { movementX: 60 }))`);
        await browser.until(lit(TURNED));
        await press('Escape', 'Escape');
        await browser.until('!document.pointerLockElement');
    },

    async 'fingers move, fire, use, look and load'(page) {
        await open(page, 800, 400, true);
        await touchUntil('[data-button="7"]', 0.5, 0.5, lit(SHOT));
        await touchUntil('[data-button="6"]', 0.5, 0.5, lit(ACTIVATED));
        await touchUntil('#left .stick', 0.5, 0.1, lit(MOVED));
        await touchUntil('#right .stick', 0.9, 0.5, lit(TURNED));
        await touchUntil('[data-position=load]', 0.5, 0.5, `!(${lit(TURNED)})`);
        await open(page, 400, 800, true);
        await touchUntil('canvas', 0.5, 0.5, lit(SHOT));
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
