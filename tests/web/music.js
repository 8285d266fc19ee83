// music.js PAGE...: opens each in Chromium, and listens to the tune with which it starts.
'use strict';
const assert = require('node:assert/strict');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { Browser } = require('./browser.js');

// Notes when each piece is to start and how loud it is, and the node that it goes through.
const LISTEN = `{
    window.pieces = [];
    const { start, connect } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.connect = function (to) {
        window.outlet = to;
        connect.call(this, to);
    };
    AudioBufferSourceNode.prototype.start = function (when) {
        pieces.push({ when, peak: Math.max(...this.buffer.getChannelData(0)) });
        start.call(this, when);
    };
}`;

async function listen(browser, page) {
    const press = async (...codes) => {
        for (const code of codes)
            for (const type of ['keyDown', 'keyUp'])
                await browser.send('Input.dispatchKeyEvent', { type, code, key: code.replace('Key', '') });
    };
    await browser.value('window.stale = true, localStorage.clear()');
    await browser.send('Page.navigate', { url: pathToFileURL(page).href });
    await browser.until('!window.stale && canvas.width > 300');
    await browser.value('addEventListener("pagehide", () => localStorage.clear())');
    await browser.value(LISTEN);
    await press('KeyY');

    // A piece is a fifth of a second, and the tune sounds for a quarter of every 1.28.
    await browser.until('pieces.length >= 9');
    const pieces = await browser.value('pieces.slice(0, 9)');
    assert.equal(pieces.map(({ peak }) => peak > 0.03 ? '#' : '.').join(''), '##....##.', page);
    assert.ok(Math.abs(pieces[4].when - pieces[0].when - 0.8) < 1e-9, 'the pieces join');
    assert.equal(await browser.value('outlet.gain.value'), 0.5);

    await press('Escape', 'ArrowUp', 'ArrowUp', 'Enter', 'ArrowLeft', 'ArrowLeft');
    await browser.until('Math.abs(outlet.gain.value - 0.32) < 0.001');
    assert.ok(await browser.value('"vrstudio-volumes" in localStorage'));

    await press('Escape', 'Escape', 'KeyS');
    await browser.until('new Promise(done => setTimeout(n => done(n === pieces.length), 600, pieces.length))');
}

async function main() {
    const pages = process.argv.slice(2);
    process.exitCode = 1;
    const browser = await Browser.start(path.join(path.dirname(pages[0]), 'profile'));
    try {
        for (const page of pages)
            await listen(browser, page);
        assert.deepEqual(browser.errors, []);
        process.exitCode = 0;
    } finally {
        await browser.close();
    }
}

main();
