// test.js PAGE BUILD [BROWSER [WORDS]]: tries vrstudio.html in Chromium and Firefox. BUILD has the native
// program and tests. WORDS choose the tests that have them in their names.
'use strict';
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const os = require('node:os');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { Browser } = require('./bidi.js');
const { replay } = require('./replay.js');

const [studio, build] = process.argv.slice(2, 4).map(folder => path.resolve(folder));
const [onlyBrowser, onlyWords = ''] = process.argv.slice(4);
const project = path.join(__dirname, '../../..');
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vrstudio-studio-'));
const lamps = fs.readFileSync(path.join(__dirname, '../lamps.vrw'), 'utf8');
const opened = new Set(); // the addresses that the tests themselves asked for
let browser;

function put(name, contents) {
    fs.writeFileSync(path.join(folder, name), contents);
    return path.join(folder, name);
}

// Each server is another site, with storage of its own.
async function newSite() {
    const server = http.createServer((request, response) => {
        opened.has(`http://${request.headers.host}${request.url}`) || browser.errors.push('Asked for ' + request.url);
        response.setHeader('Content-Type', 'text/html').end(fs.readFileSync(studio));
    }).listen(0, '127.0.0.1').unref();
    await once(server, 'listening');
    return `http://127.0.0.1:${server.address().port}/vrstudio.html`;
}

async function visit(address, before) {
    opened.add(address);
    const tab = await browser.newTab(before);
    await tab.go(address);
    return tab;
}

async function openStudio(address, before) {
    const tab = await visit(address ?? await newSite(), before);
    await tab.until('running');
    return tab;
}

async function reload(tab) {
    await tab.reload();
    await tab.until('running');
}

const titled = (tab, title) => tab.until(`document.title === ${JSON.stringify(title + ' - vrstudio')}`);
const stored = tab => tab.until('!storing && unstored.size === 0');
const autosaved = (tab, objects) => tab.until(`!storing && [...files].some(([path, file]) =>
    path.endsWith('/world.vrw') && new TextDecoder().decode(file.bytes).split('type: cuboid').length - 1 === ${objects})`);
const objectsIn = world => String(world).split('type: cuboid').length - 1;
const withoutId = world => String(world).replace(/^id: .*\n/m, '');
const addCube = tab => tab.press('Ins', '1', 'Esc');

async function worldOf(tab, name = 'untitled.vrw') {
    await tab.press('Ctrl+e');
    return String(await browser.downloaded(name));
}

// A new world has one object, its floor.
async function openWithCube(address, before) {
    const tab = await openStudio(address, before);
    await tab.press('Enter');
    await addCube(tab);
    return tab;
}

async function saveAs(tab, name) {
    await tab.press('Ctrl+s');
    await tab.type(name);
    await tab.press('Enter');
    await titled(tab, name + '.vrw');
}

async function drop(tab, ...paths) {
    const data = { items: [], files: paths, dragOperationsMask: 1 };
    if (browser.kind === 'chromium') {
        for (const type of ['dragEnter', 'dragOver', 'drop'])
            await tab.devTools('Input.dispatchDragEvent', { type, x: 320, y: 200, data });
    } else { // nothing can make Firefox start a drag from outside
        await tab.value(`(dataTransfer => {
            ${paths.map(file => `dataTransfer.items.add(
                new File([fromBase64('${fs.readFileSync(file, 'base64')}')], '${path.basename(file)}'));`).join('')}
            stage.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
        })(new DataTransfer())`);
    }
    await tab.until(`files.has(HOME + '/${path.basename(paths[0])}')`);
}

// Answers the browser's own file dialog, which the keys must bring up.
async function pick(tab, keys, file) {
    await tab.value('void (window.asked = false, picker.onclick = () => asked = navigator.userActivation.isActive)');
    await tab.press(...keys);
    await tab.until('asked');
    await tab.chooseFile(file);
    await tab.until(`files.has(HOME + '/${path.basename(file)}')`);
}

const menus = ['FILE', 'GENERAL', 'AREA', 'OBJECT', 'TOOLS'];

// The items of a menu, from its table.
function itemsOf(menu) {
    const table = fs.readFileSync(path.join(project, `src/editor/menus/${menu.toLowerCase()}_menu.c`), 'utf8');
    return [...table.matchAll(/\{ "\w+\.\w+",\s+"([^"]+)"(.*?) \},\n/gs)]
        .map(([, label, rest]) => ({ label, submenu: rest.match(/submenu = "(.*)"/)?.[1] }));
}

function menuKeys(menu, label) {
    const items = itemsOf(menu), item = items.find(other => other.label === label);
    const choose = (list, chosen) => [...Array(list.indexOf(chosen)).fill('Down'), 'Enter'];
    const rows = [...new Set(items.map(other => other.submenu ?? other))];
    return ['Alt+' + menu[0].toLowerCase(), ...choose(rows, item.submenu ?? item),
            ...item.submenu ? choose(items.filter(other => other.submenu === item.submenu), item) : []];
}

const picture = tab => tab.value('new Promise(done => requestAnimationFrame(() => done(canvas.toDataURL())))');
const sounded = tab => tab.until('[...voices.values()].some(voice => voice.buffer.getChannelData(0).some(level => level > 0.1))');

const lit = lamp => `canvas.getContext('2d').getImageData(${40 * lamp + 16} * canvas.width / 640,
                                                          canvas.height / 50, 1, 1).data.join() === '255,255,255,255'`;

// In lamps.vrw each button lights a lamp.
async function shootAndUse(tab) {
    assert.equal(await tab.value(`${lit(1)} || ${lit(2)}`), false);
    await tab.click(320, 240);
    await tab.until(lit(1));
    await sounded(tab);
    await tab.click(320, 240, 2);
    await tab.until(lit(2));
}

function beep() {
    const wav = Buffer.from('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1F\0\0\x40\x1F\0\0\x01\0\x08\0data\x20\x03\0\0' +
                            '\xFF\xFF\xFF\xFF\0\0\0\0'.repeat(100), 'latin1');
    wav.writeUInt32LE(wav.length - 8, 4);
    return put('beep.wav', wav);
}

// A MOD of one note, on a square wave.
function tune() {
    const mod = Buffer.alloc(1084 + 1024 + 2048).fill('\x64'.repeat(16) + '\x9C'.repeat(16), 1084 + 1024, 'latin1');
    mod.set([4, 0, 0, 64, 0, 0, 0, 1], 42);
    mod.set([1, 127], 950);
    mod.write('M.K.\x01\xAC\x1F\x01', 1080, 'latin1');
    return put('theme.mod', mod);
}

const NOTE_PEAKS = `void (window.peak = 0, (start => AudioBufferSourceNode.prototype.start = function (when) {
    peak = Math.max(peak, ...this.buffer.getChannelData(0));
    start.call(this, when);
})(AudioBufferSourceNode.prototype.start))`;

const tests = {
    async 'the guided first game, from disk, makes the same world as the program does, and a game that plays'() {
        const log = path.join(folder, 'tutorial-' + browser.kind); // events are added to any that it has
        execFileSync(path.join(build, 'tests/editor_tutorial'), { env: { VRSTUDIO_EVENTS: log }, stdio: 'ignore' });
        const tab = await openStudio(pathToFileURL(studio).href);
        await replay(tab, fs.readFileSync(log + '.events', 'utf8'));
        const page = put('game.html', await browser.downloaded('game.html'));
        await stored(tab);
        await reload(tab);
        await titled(tab, 'untitled.vrw');
        assert.equal(withoutId(await worldOf(tab)), withoutId(fs.readFileSync(log + '.vrw')));

        const game = await visit(pathToFileURL(page).href);
        await game.until('engine && canvas.width > 300');
        const start = await picture(game);
        await game.key('Up', true);
        await sounded(game); // at the locked door
        await game.key('Up', false);
        assert.notEqual(await picture(game), start);
    },

    async 'a made page shoots, uses, and keeps a position'() {
        const page = path.join(folder, 'lamps.html');
        execFileSync(path.join(build, 'vrstudio'), ['make', put('lamps.vrw', lamps), page]);
        const tab = await visit(pathToFileURL(page).href);
        await tab.until('engine && canvas.width > 300');
        await shootAndUse(tab);
        await tab.reload();
        await tab.until('engine.call.web_is_paused()');
        await tab.press('Enter');
        await tab.until(`${lit(1)} && ${lit(2)}`);
    },

    async 'TEST has both buttons and sound, and takes the mouse and gives it back'() {
        const tab = await openStudio();
        await drop(tab, put('lamps.vrw', lamps));
        await tab.press('F5');
        await titled(tab, 'lamps.vrw - TEST');
        await shootAndUse(tab);
        await drop(tab, put('wasd.vrw', lamps + 'keys: wasd\n'));
        await tab.press('F5');
        await tab.click(320, 240);
        await tab.until('document.pointerLockElement === canvas');
        await tab.press('F1');
        await tab.until('!document.pointerLockElement && !testing');
    },

    async 'a tune is loaded and heard'() {
        const tab = await openWithCube();
        await tab.value(NOTE_PEAKS);
        await pick(tab, [...menuKeys('GENERAL', 'Music'), 'Tab', 'Enter'], tune());
        await tab.until('peak > 0.03');
    },

    async 'saved and unsaved work outlast a reload, and then a browser that is killed'() {
        const address = pathToFileURL(put('copy.html', fs.readFileSync(studio))).href;
        let tab = await openWithCube(address);
        await saveAs(tab, 'kept');
        await addCube(tab);
        await autosaved(tab, 3);
        browser.prompts.length = 0;
        await reload(tab);
        assert.deepEqual(browser.prompts, []);
        await tab.press('Enter'); // RECOVER
        await titled(tab, 'kept.vrw *');
        await addCube(tab);
        await autosaved(tab, 4);

        await restart();
        tab = await openStudio(address);
        await tab.press('Enter');
        await titled(tab, 'kept.vrw *');
        assert.equal(objectsIn(await worldOf(tab, 'kept.vrw')), 4);
    },

    async 'worlds, objects, pictures and sounds come in and go out'() {
        const tab = await openStudio();
        await pick(tab, menuKeys('FILE', 'Load data'), put('Замок.vrw', lamps));
        await titled(tab, 'Замок.vrw');
        await drop(tab, put('Замок.vrw', lamps + '# another\n'));
        await titled(tab, 'Замок (2).vrw');

        await drop(tab, path.join(project, 'assets/library/well.vro'));
        await tab.press(...menuKeys('FILE', 'Save object'));
        await tab.type('mine');
        await tab.press('Enter');
        assert.match(String(await browser.downloaded('mine.vro')), /Well/);
        await pick(tab, menuKeys('FILE', 'Load border'), path.join(project, 'assets/icon.png'));
        await pick(tab, [...menuKeys('GENERAL', 'Sounds'), 'Tab', 'Tab', 'Enter'], beep());
        await sounded(tab);
        await tab.press('Esc');
        const world = await worldOf(tab, 'Замок (2).vrw');
        for (const part of [/Well/, /^border:/m, /beep\.wav/])
            assert.match(world, part);

        await tab.press(...menuKeys('TOOLS', 'Save view as PNG'), 'Enter', 'Enter');
        assert.equal((await browser.downloaded('Замок (2).png')).toString('latin1', 1, 4), 'PNG');
        await tab.press(...menuKeys('TOOLS', 'Export area as OBJ'), 'Enter');
        const [, materials] = String(await browser.downloaded('Замок (2).obj')).match(/^mtllib (.*)/m);
        assert.match(String(await browser.downloaded(materials)), /newmtl/);
    },

    async 'a model is dropped together with its materials and texture'() {
        const tab = await openStudio();
        await drop(tab, put('yard.vrw', lamps));
        await titled(tab, 'yard.vrw');
        const texture = put('Old Brick.png', fs.readFileSync(path.join(project, 'assets/icon.png')));
        await drop(tab, path.join(project, 'tests/formats/hut.obj'), path.join(project, 'tests/formats/hut.mtl'), texture);
        const world = await worldOf(tab, 'yard.vrw');
        assert.match(world, /name: Walls/);
        assert.match(world, /name: Old Brick/);
        assert.doesNotMatch(world, /^border:/m);
    },

    async 'a zip that is dropped or picked asks which of its worlds'() {
        const tab = await openStudio();
        const zip = path.join(project, 'tests/formats/worlds.zip');
        await pick(tab, menuKeys('FILE', 'Load data'), put('more.zip', fs.readFileSync(zip)));
        await tab.press('Enter');
        await titled(tab, 'example.kit8');
        await tab.press(...menuKeys('FILE', 'Save for 1991'), 'Enter');
        assert.equal((await browser.downloaded('example.bin')).toString('latin1', 128, 132), 'KITA');
        await drop(tab, zip);
        await tab.press('Down', 'Enter');
        await titled(tab, 'yard.wld');
    },

    async 'with storage refused it says so, asks before closing, and downloads each save'() {
        const tab = await openWithCube(undefined, () => {
            IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };
        });
        assert.match(await tab.value('warning.innerText'), /refuses to keep your work/);
        browser.prompts.length = 0;
        await reload(tab);
        assert.deepEqual(browser.prompts, ['beforeunload']);

        await tab.press('Enter');
        await addCube(tab);
        await saveAs(tab, 'refused');
        assert.equal(objectsIn(await browser.downloaded('refused.vrw')), 2);
        await reload(tab);
        assert.deepEqual(browser.prompts, ['beforeunload']);
    },

    async 'with storage full a save is downloaded, and what was stored before stays'() {
        const tab = await openWithCube();
        await autosaved(tab, 2);
        await tab.value(`void (IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); })`);
        await addCube(tab);
        await saveAs(tab, 'full');
        assert.equal(objectsIn(await browser.downloaded('full.vrw')), 3);
        assert.match(await tab.value('warning.innerText'), /no room/);
        await reload(tab);
        await tab.press('Enter');
        assert.equal(objectsIn(await worldOf(tab)), 2);
    },

    async 'a second tab leaves the autosave of the first alone, and neither saves over the other'() {
        const address = await newSite();
        const first = await openWithCube(address);
        await autosaved(first, 2);
        const second = await openStudio(address, () => BroadcastChannel.prototype.postMessage = () => {});
        await second.press('Enter');
        assert.equal(objectsIn(await worldOf(second)), 1);
        await saveAs(second, 'shared');
        await stored(second);

        await first.raise(); // which has not heard of that save
        await saveAs(first, 'shared');
        await stored(first);
        await second.raise();
        await second.until('[...files.keys()].some(path => path.includes("other tab"))');
        await second.press('Ctrl+s', 'Esc'); // it asks, since the file has changed
        await stored(second);
        await reload(second);
        const worlds = await second.value(`[...files].filter(([path]) => path.startsWith(HOME + '/')).sort()
                                                     .map(([, file]) => new TextDecoder().decode(file.bytes))`);
        assert.deepEqual(worlds.map(objectsIn), [1, 2]);
    },

    async 'on a site without locks, a tab whose autosave is discarded makes another'() {
        const address = await newSite(), plainHttp = () => delete Navigator.prototype.locks;
        const first = await openWithCube(address, plainHttp);
        await autosaved(first, 2);
        const autosaves = '[...files.keys()].filter(path => path.endsWith("/world.vrw"))';
        const [before] = await first.value(autosaves);
        const second = await openStudio(address, plainHttp);
        await second.press('Tab', 'Enter'); // DISCARD
        await second.until(`${autosaves}.length === 1 && !files.has('${before}')`);
    },

    async 'the clipboard carries objects to another site, and text is typed in any layout'() {
        const from = await openWithCube();
        await from.press('Tab', 'Ctrl+c');
        const tab = await openStudio();
        await tab.press('Enter', 'Ctrl+v', 'Enter', 'F4');
        await tab.type('; é ß Ж');
        let typed = '; é ß Ж';
        if (browser.kind === 'chromium') {
            const key = (key, code, modifiers, text) =>
                tab.devTools('Input.dispatchKeyEvent', { type: 'keyDown', key, code, modifiers, text });
            await key('Dead', 'BracketLeft', 0);
            await tab.devTools('Input.imeSetComposition', { text: '^', selectionStart: 1, selectionEnd: 1 });
            await tab.devTools('Input.insertText', { text: 'ê' });
            await key('q', 'KeyA', 0, 'q'); // French
            await key('a', 'KeyQ', 2);
            await key('с', 'KeyC', 2); // Russian
            await tab.press('End', 'Ctrl+v');
            typed = (typed + 'êq').repeat(2);
        }
        await tab.press('Shift+Enter');
        const world = await worldOf(tab);
        assert.equal(objectsIn(world), 2);
        assert.ok(world.includes(typed), world);
    },

    async 'Alt stands in for the keys that the browser keeps'() {
        const tab = await openWithCube();
        await saveAs(tab, 'old');
        for (const state of ['document.fullscreenElement', '!document.fullscreenElement'])
            if (browser.kind === 'chromium') // Firefox allows it only after a plain key or a click
                await tab.press('Alt+Enter').then(() => tab.until(state)).then(() => picture(tab));
        await tab.press('Alt+n', 'Enter');
        await titled(tab, 'untitled');
        await tab.press('Alt+q');
        await tab.until('message.innerText.includes("has ended")');
    },

    async 'the editor fills any window, a dense screen gets its own pixels, and the pointer still lands'() {
        const tab = await openWithCube();
        await tab.resize(1000, 700, 1);
        await tab.until('canvas.width === 1000 && canvas.height === 700');
        await tab.resize(640, 480, 2);
        await tab.until('canvas.width === 1280 && canvas.height === 960 && canvas.clientWidth === 640');
        await tab.press('Esc');
        await tab.click(320, 200);
        await tab.press('Del');
        assert.equal(objectsIn(await worldOf(tab)), 1);
    },

    async 'every menu item runs'() {
        if (browser.kind !== 'chromium') // it is the same module
            return;
        const tab = await openWithCube();
        for (const menu of menus)
            for (const { label } of itemsOf(menu)) {
                await tab.press('Tab', ...menuKeys(menu, label));
                await picture(tab);
                await tab.press(...await tab.value('testing') ? ['F1'] : ['Esc', 'Esc']);
                assert.ok(await tab.value('running'), label + ': ' + await tab.value('message.innerText'));
            }
    },
};

function assertQuiet() {
    assert.deepEqual(browser.errors, []);
    assert.deepEqual(browser.requests.filter(address => !opened.has(address) && !/^(data|blob):/.test(address)), []);
}

async function restart() {
    assertQuiet();
    await browser.kill();
    browser = await Browser.start(browser.kind, path.join(folder, browser.kind));
}

// If VRSTUDIO_PICTURES names a folder, a picture of the last one is saved there.
async function closeTabs(name) {
    const { contexts } = await browser.send('browsingContext.getTree', {});
    const ours = contexts.filter(tab => opened.has(tab.url));
    if (process.env.VRSTUDIO_PICTURES && ours.length > 0) {
        const { context } = ours.at(-1);
        await browser.send('browsingContext.activate', { context });
        const { data } = await browser.send('browsingContext.captureScreenshot', { context });
        fs.writeFileSync(path.join(process.env.VRSTUDIO_PICTURES, `${browser.kind} ${name}.png`), data, 'base64');
    }
    for (const { context } of ours)
        await browser.send('browsingContext.close', { context });
}

async function main() {
    let failures = 0;
    for (const kind of onlyBrowser ? [onlyBrowser] : ['chromium', 'firefox']) {
        browser = await Browser.start(kind, path.join(folder, kind));
        for (const [name, test] of Object.entries(tests).filter(([name]) => name.includes(onlyWords))) {
            console.log(`${kind}: ${name}`);
            await test().then(assertQuiet).catch(error => {
                failures++;
                console.error(error, browser.errors.splice(0));
            });
            await closeTabs(name);
        }
        await browser.kill();
    }
    return failures;
}

main().catch(error => console.error(error)).then(async failures => {
    await browser?.kill();
    fs.rmSync(folder, { recursive: true, maxRetries: 5 });
    process.exit(failures === 0 ? 0 : 1);
});
