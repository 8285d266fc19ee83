// browser.js PAGE: how large vrstudio.html is, how soon it shows, and how long an edit takes in a crowded area.
'use strict';
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { Browser } = require('../web/studio/bidi.js');

const page = path.resolve(process.argv[2]);
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vrstudio-bench-'));
const [OBJECTS, ACROSS, LOADS, EDITS] = [1000, 32, 5, 31];
const median = times => times.sort((a, b) => a - b)[times.length >> 1];

function crowdedWorld() {
    const object = i => `      - {id: ${i + 1}, type: cuboid, pos: [${i % ACROSS * 192 + 1024}, 0, ` +
                        `${Math.floor(i / ACROSS) * 192 + 1024}], size: [128, ${64 + i * 7 % 3 * 64}, 128]}\n`;
    return 'vrstudio: 1\nareas:\n  - id: 1\n    entrances: [{id: 1, pos: [4096, 1500, 0], rot: [20, 0, 0]}]\n    objects:\n' +
           Array.from({ length: OBJECTS }, (_, i) => object(i)).join('');
}

// Runs in the page.
function countPictures() {
    const put = CanvasRenderingContext2D.prototype.putImageData;
    window.pictures = [];
    CanvasRenderingContext2D.prototype.putImageData = function (...values) {
        put.apply(this, values);
        pictures.push(performance.now());
    };
}

// Runs in the page. All that a key causes goes through `run`, the picture too.
function timeWork() {
    const untimed = run;
    run = calls => {
        const start = performance.now(), result = untimed(calls);
        window.work += performance.now() - start;
        return result;
    };
}

async function timeEdits(tab, width, height) {
    await tab.resize(width, height, 1);
    const times = [];
    for (let i = 0; i < EDITS; i++) {
        await tab.until('frameRequest === undefined');
        await tab.value('(window.work = pictures.length = 0)');
        await tab.key(i % 2 ? 'Down' : 'Up', true);
        await tab.until('pictures.length > 0');
        times.push(await tab.value('work'));
        await tab.key(i % 2 ? 'Down' : 'Up', false);
    }
    return median(times).toFixed(1);
}

async function measure(kind) {
    const browser = await Browser.start(kind, path.join(folder, kind));
    const firsts = [];
    let tab;
    for (let i = 0; i < LOADS; i++) {
        await tab?.close();
        tab = await browser.newTab(countPictures);
        await tab.go(pathToFileURL(page).href);
        firsts.push(await tab.until('pictures[0]'));
    }
    await tab.chooseFile(path.join(folder, 'crowd.vrw'));
    await tab.until('document.title.startsWith("crowd")');
    await tab.press('Tab', 'Enter', 'Up');
    await tab.until('document.title.includes("*")');
    await tab.value(`(${timeWork})()`);
    const cold = firsts[0];
    const edits = [await timeEdits(tab, 640, 480), await timeEdits(tab, 1920, 1080)];
    console.log(`| ${[kind, cold.toFixed(), median(firsts).toFixed(), ...edits].join(' | ')} |`);
    await browser.kill();
}

async function main() {
    fs.writeFileSync(path.join(folder, 'crowd.vrw'), crowdedWorld());
    console.log(`## The studio in a browser\n\n\`vrstudio.html\` is ${(fs.statSync(page).size / 1e6).toFixed(2)} MB. An edit ` +
                `moves one of ${OBJECTS} objects, and is timed from key to picture, less the wait for the display.\n`);
    console.log('| Milliseconds | First picture, new profile | First picture, median | Edit, 640x480 | Edit, 1920x1080 |');
    console.log('|---|---|---|---|---|');
    for (const kind of ['chromium', 'firefox'])
        await measure(kind);
    fs.rmSync(folder, { recursive: true, maxRetries: 5 });
}

main();
