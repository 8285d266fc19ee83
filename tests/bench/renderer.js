// renderer.js MODULE: prints the time of each row of the renderer's main table, as WebAssembly.
'use strict';
const fs = require('node:fs');

function clock_time_get(clock, precision, address) {
    new DataView(calls.memory.buffer).setBigUint64(address, process.hrtime.bigint(), true);
    return 0;
}

const unused = name => () => { throw new Error(name + ' was called'); };
const only = functions => new Proxy(functions, { get: (_, name) => functions[name] ?? unused(name) });
const calls = new WebAssembly.Instance(new WebAssembly.Module(fs.readFileSync(process.argv[2])),
                                       { env: only({}), wasi_snapshot_preview1: only({ clock_time_get }) }).exports;
calls._initialize();
for (let row = 0, milliseconds; (milliseconds = calls.time_row(row)); row++)
    console.log(milliseconds);
