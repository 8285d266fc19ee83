// Headless Chromium, driven through the DevTools protocol on a pair of pipes.
'use strict';
const { spawn } = require('node:child_process');
const { once } = require('node:events');

const flags = ['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
               '--disable-component-update', '--disable-sync',
               '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
               '--mute-audio', ...process.getuid() === 0 ? ['--no-sandbox'] : []];

class Browser {
    requests = []; // the address of each one that a page has made
    errors = [];   // uncaught, or reported by the browser
    #replies = new Map();
    #calls = 0;
    #session;

    // `profile` is a folder for the browser's own files.
    static async start(profile) {
        const browser = new Browser(profile);
        const { targetId } = await browser.send('Target.createTarget', { url: 'about:blank' });
        browser.#session = (await browser.send('Target.attachToTarget', { targetId, flatten: true })).sessionId;
        for (const domain of ['Network', 'Runtime', 'Log'])
            await browser.send(domain + '.enable');
        return browser;
    }

    constructor(profile) {
        this.process = spawn(process.env.CHROMIUM ?? 'chromium',
                             [...flags, '--remote-debugging-pipe', '--user-data-dir=' + profile],
                             { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] });
        let unread = '';
        this.process.stdio[4].setEncoding('utf8').on('data', text => {
            const messages = (unread + text).split('\0');
            unread = messages.pop();
            messages.forEach(message => this.#receive(JSON.parse(message)));
        });
    }

    #receive({ id, result, error, method, params }) {
        if (id)
            error ? this.#replies.get(id).reject(new Error(error.message)) : this.#replies.get(id).resolve(result);
        else if (method === 'Network.requestWillBeSent')
            this.requests.push(params.request.url);
        else if (method === 'Runtime.exceptionThrown')
            this.errors.push(params.exceptionDetails.exception.description);
        else if (method === 'Log.entryAdded' && params.entry.level === 'error')
            this.errors.push(params.entry.text);
    }

    send(method, params = {}) {
        const id = ++this.#calls;
        this.process.stdio[3].write(JSON.stringify({ id, method, params, sessionId: this.#session }) + '\0');
        return new Promise((resolve, reject) => this.#replies.set(id, { resolve, reject }));
    }

    // Returns the value of an expression in the page, or undefined if it throws.
    async value(expression) {
        const reply = await this.send('Runtime.evaluate', { expression, returnByValue: true, awaitPromise: true });
        return reply.exceptionDetails ? undefined : reply.result.value;
    }

    async until(expression) {
        const patience = Date.now() + 60000;
        while (!await this.value(expression).catch(() => false)) {
            if (Date.now() > patience)
                throw new Error(`Never true: ${expression}\n${this.errors.join('\n')}`);
            await new Promise(resolve => setTimeout(resolve, 20));
        }
    }

    async close() {
        this.#session = undefined;
        this.send('Browser.close');
        await once(this.process, 'close');
    }
}

module.exports = { Browser, flags };
