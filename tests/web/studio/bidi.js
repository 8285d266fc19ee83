// Headless Chromium or Firefox, driven through WebDriver BiDi. Its keys and clicks are real ones to the page.
'use strict';
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const path = require('node:path');
const WebSocket = require('ws');
const { flags } = require('../browser.js');

const sleep = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));

// Returns the first true value of `look`.
async function eventually(what, look) {
    for (const patience = Date.now() + 60000; Date.now() < patience; await sleep(20)) {
        const found = await look();
        if (found)
            return found;
    }
    throw new Error('It never came about that ' + what);
}

// Each returns the command, what it prints with the port in it, and the capabilities to ask for.
const launchers = {
    chromium(profile, downloads) {
        const args = [...flags, '--user-data-dir=' + profile];
        const prefs = { 'download.default_directory': downloads,
                        'profile.default_content_setting_values.automatic_downloads': 1 };
        return [['chromedriver', '--port=0'], /successfully on port (\d+)/, { 'goog:chromeOptions': { args, prefs } }];
    },
    firefox(profile, downloads) {
        const prefs = { 'browser.download.dir': downloads, 'browser.download.folderList': 2,
                        'browser.download.alwaysOpenPanel': false, 'network.dns.disabled': true,
                        'media.volume_scale': '0.0', 'toolkit.startup.max_resumed_crashes': -1 };
        fs.writeFileSync(path.join(profile, 'user.js'),
                         Object.entries(prefs).map(pair => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`).join(''));
        return [['firefox-esr', '--headless', '--no-remote', '--profile', profile, '--remote-debugging-port=0'],
                /BiDi listening on ws:\S+:(\d+)/, {}];
    },
};

class Browser {
    requests = []; // the address of each one that a page has made
    errors = [];   // uncaught, or reported by the browser
    prompts = [];  // the type of each question that it has asked; all are answered yes
    #replies = new Map();
    #calls = 0;

    // The browser's own files and its downloads go in the folder, and are there still if it is started again.
    static async start(kind, folder) {
        const [profile, downloads] = ['profile', 'downloads'].map(name => path.join(folder, name));
        [profile, downloads].forEach(name => fs.mkdirSync(name, { recursive: true }));
        const [[command, ...args], announcement, capabilities] = launchers[kind](profile, downloads);
        const browser = Object.assign(new Browser(), { kind, downloads });
        const env = { ...process.env, HOME: folder, LC_ALL: 'C.UTF-8' }; // or files' names must be ASCII
        browser.process = spawn(command, args, { detached: true, env });
        process.on('exit', () => browser.kill());
        let printed = '';
        for (const stream of [browser.process.stdout, browser.process.stderr])
            stream.on('data', text => printed += text);
        const [, port] = await eventually(command + ' started', () => printed.match(announcement));

        browser.socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
        browser.socket.on('message', text => browser.#receive(JSON.parse(text)));
        await once(browser.socket, 'open');
        browser.socket.on('error', () => {}); // it is killed at the end
        const unhandledPromptBehavior = { default: 'accept', beforeUnload: 'accept', file: 'dismiss' };
        await browser.send('session.new', { capabilities: { alwaysMatch: { ...capabilities, unhandledPromptBehavior } } });
        await browser.send('session.subscribe', { events: ['network.beforeRequestSent', 'log.entryAdded',
                                                           'browsingContext.userPromptOpened'] });
        return browser;
    }

    #receive({ id, result, error, message, method, params }) {
        if (id)
            error ? this.#replies.get(id).reject(new Error(message)) : this.#replies.get(id).resolve(result);
        else if (method === 'network.beforeRequestSent')
            this.requests.push(params.request.url);
        else if (method === 'log.entryAdded' && params.level === 'error')
            this.errors.push(params.text);
        else if (method === 'browsingContext.userPromptOpened')
            this.prompts.push(params.type);
    }

    send(method, params) {
        const id = ++this.#calls;
        this.socket.send(JSON.stringify({ id, method, params }));
        return new Promise((resolve, reject) => this.#replies.set(id, { resolve, reject }));
    }

    // `before` is a function to run in the tab ahead of each page's own script.
    async newTab(before) {
        const { context } = await this.send('browsingContext.create', { type: 'tab' });
        if (before)
            await this.send('script.addPreloadScript', { functionDeclaration: String(before), contexts: [context] });
        const tab = new Tab(this, context);
        await tab.resize(640, 480, 1);
        return tab;
    }

    // Waits for a download, and returns its bytes. The name is then free again.
    async downloaded(name) {
        const file = path.join(this.downloads, name);
        await eventually(name + ' was downloaded', () => fs.existsSync(file) && fs.statSync(file).size > 0 &&
                         !fs.readdirSync(this.downloads).some(other => /\.(part|crdownload)$/.test(other)));
        const bytes = fs.readFileSync(file);
        fs.rmSync(file);
        return bytes;
    }

    // No page is told, as in a power cut.
    async kill() {
        if (this.killed)
            return;
        this.killed = true;
        process.kill(-this.process.pid, 'SIGKILL');
        await once(this.process, 'close');
    }
}

const keyCodes = { Backspace: 0x03, Tab: 0x04, Enter: 0x06, Shift: 0x08, Ctrl: 0x09, Alt: 0x0A, Esc: 0x0C, PgUp: 0x0E,
                   PgDn: 0x0F, End: 0x10, Home: 0x11, Left: 0x12, Up: 0x13, Right: 0x14, Down: 0x15, Ins: 0x16, Del: 0x17,
                   ...Object.fromEntries(Array.from({ length: 12 }, (_, i) => ['F' + (i + 1), 0x31 + i])) };
const keyAction = (type, name) => ({ type, value: name in keyCodes ? String.fromCharCode(0xE000 + keyCodes[name]) : name });

function strokesOf(keys) {
    return [...keys.map(key => keyAction('keyDown', key)), ...keys.reverse().map(key => keyAction('keyUp', key))];
}

class Tab {
    constructor(browser, context) {
        Object.assign(this, { browser, context });
    }

    send(method, params) {
        return this.browser.send(method, { context: this.context, ...params });
    }

    // A command of Chromium's own protocol, for what BiDi cannot do.
    async devTools(method, params) {
        const { session } = await this.send('goog:cdp.getSession');
        return this.browser.send('goog:cdp.sendCommand', { method, params, session });
    }

    go = url => this.send('browsingContext.navigate', { url, wait: 'complete' });
    reload = () => this.send('browsingContext.reload', { wait: 'complete' });
    raise = () => this.send('browsingContext.activate');
    close = () => this.send('browsingContext.close');
    resize = (width, height, devicePixelRatio) =>
        this.send('browsingContext.setViewport', { viewport: { width, height }, devicePixelRatio });

    #evaluate(expression) {
        return this.browser.send('script.evaluate', { expression, target: { context: this.context }, awaitPromise: true });
    }

    async value(expression) {
        const reply = await this.#evaluate(`(async () => JSON.stringify([await (${expression})]))()`);
        if (reply.exceptionDetails)
            throw new Error(`${expression}: ${reply.exceptionDetails.text}`);
        return JSON.parse(reply.result.value)[0];
    }

    until = expression => eventually(expression, () => this.value(expression).catch(() => false));

    async chooseFile(file) {
        const { result } = await this.#evaluate('document.querySelector("input[type=file]")');
        await this.send('input.setFiles', { element: { sharedId: result.sharedId }, files: [file] });
    }

    #perform = (type, actions) => this.send('input.performActions', { actions: [{ type, id: type, actions }] });

    key = (name, down) => this.#perform('key', [keyAction(down ? 'keyDown' : 'keyUp', name)]);
    // Each shortcut is such as 'Ctrl+s' or 'F5'.
    press = (...shortcuts) => this.#perform('key', shortcuts.flatMap(shortcut => strokesOf(shortcut.split('+'))));
    type = text => this.#perform('key', [...text].flatMap(character => strokesOf([character])));
    point = (x, y) => this.#perform('pointer', [{ type: 'pointerMove', x, y }]);
    // 0 is the left button and 2 the right.
    button = (button, down) => this.#perform('pointer', [{ type: down ? 'pointerDown' : 'pointerUp', button }]);
    scroll = (x, y, deltaY) => this.#perform('wheel', [{ type: 'scroll', x, y, deltaX: 0, deltaY }]);

    async click(x, y, button = 0) {
        await this.point(x, y);
        await this.button(button, true);
        await this.button(button, false);
    }
}

module.exports = { Browser, sleep };
