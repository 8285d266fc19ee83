// The engine as an object to call. It needs no browser, so the tests also run it under node.
'use strict';

class Engine {
    // `page` holds the functions of src/web/page.h.
    static async start(module, page) {
        // The C library mentions files, which the engine never touches.
        const noSystem = new Proxy({}, { get: () => () => -1 });
        const instance = await WebAssembly.instantiate(module, { env: page, wasi_snapshot_preview1: noSystem });
        const engine = new Engine(instance.exports);
        engine.call._initialize();
        return engine;
    }

    // `game` is a packed world and font.
    static async load(module, game, page) {
        const engine = await Engine.start(module, page);
        engine.check(engine.call.web_load(engine.put(game), game.length));
        return engine;
    }

    constructor(exports) {
        this.call = exports; // see src/web/entry.h
    }

    // Returns a view of the engine's memory, good until the engine is next called.
    view(Type, address, length) {
        return new Type(this.call.memory.buffer, address, length);
    }

    string(address) {
        const bytes = this.view(Uint8Array, address);
        return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
    }

    // Takes the result of a call that returns a message if it fails.
    check(problem) {
        if (problem)
            throw new Error(this.string(problem));
    }

    // Copies bytes in, with a zero after them, and returns their address, which is good until the next put.
    put(bytes) {
        const address = this.call.web_room(bytes.length);
        const room = this.view(Uint8Array, address, bytes.length + 1);
        room.set(bytes);
        room[bytes.length] = 0;
        return address;
    }

    putText(text) {
        return this.put(new TextEncoder().encode(text));
    }
}
