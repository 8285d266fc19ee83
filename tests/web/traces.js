// traces.js FOLDER: plays each N.input there on the packed N.game with engine.wasm, and writes N.trace.
'use strict';
const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');

const Engine = vm.runInThisContext(fs.readFileSync(path.join(__dirname, '../../assets/web/engine.js')) + '; Engine');
const inFolder = name => path.join(process.argv[2], name);
const page = Object.fromEntries(['page_capture_mouse', 'page_play_sound', 'page_store', 'page_fetch', 'page_date',
                                 'page_spell_date', 'page_play_music', 'page_set_volumes']
    .map(name => [name, () => { throw new Error('A trace has no use for ' + name); }]));

async function main() {
    const module = await WebAssembly.compile(fs.readFileSync(inFolder('engine.wasm')));
    for (let n = 0; fs.existsSync(inFolder(n + '.game')); n++) {
        const engine = await Engine.load(module, fs.readFileSync(inFolder(n + '.game')), page);
        const input = fs.readFileSync(inFolder(n + '.input'));
        fs.writeFileSync(inFolder(n + '.trace'), engine.string(engine.call.web_trace(engine.put(input), input.length)));
    }
}

main();
