// Plays a tune, a little ahead of the ear, with the functions of src/web/music/music.h. A game's page has them in a module
// for each decoder that it needs; the studio has them in its own.
class Jukebox {
    static PIECE = MUSIC_RATE / 5; // moments
    static AHEAD = 1;              // seconds
    #decoders;
    #file;
    #decoder; // the one that has the tune open
    #outlet;
    #due;     // the moment of the audio's clock at which the next piece starts
    #timer;

    static #load() {
        const modules = Array.from(document.querySelectorAll('.decoder'), async ({ id }) =>
            Engine.start(await WebAssembly.compile(await unpack(id, 'deflate')), {}));
        return Promise.all(modules.length > 0 ? modules : [engine]);
    }

    // An empty file is silence.
    async play(file) {
        this.#file = file;
        clearInterval(this.#timer);
        this.#outlet?.disconnect();
        this.#outlet = undefined;
        this.#due = 0;
        const decoders = await (this.#decoders ??= Jukebox.#load());
        if (file !== this.#file)
            return;
        this.#decoder?.call.music_close();
        this.#decoder = decoders.find(({ call }) => {
            const room = call.music_room(file.length);
            new Uint8Array(call.memory.buffer, room).set(file);
            return call.music_open();
        });
        if (this.#decoder)
            this.#timer = setInterval(() => this.#feed(), 50);
    }

    // A page that is out of sight falls silent.
    #feed() {
        if (audio?.state !== 'running')
            return;
        this.#outlet ??= new GainNode(audio);
        this.#outlet.connect(audio.destination);
        this.#outlet.gain.value = document.hidden ? 0 : volumes.music / 100;
        this.#due = Math.max(this.#due, Math.ceil((audio.currentTime + 0.05) * MUSIC_RATE));
        for (; !document.hidden && this.#due / MUSIC_RATE < audio.currentTime + Jukebox.AHEAD;
             this.#due += Jukebox.PIECE) {
            const source = new AudioBufferSourceNode(audio, { buffer: this.#nextPiece() });
            source.connect(this.#outlet);
            source.start(this.#due / MUSIC_RATE);
        }
    }

    #nextPiece() {
        const levels = this.#decoder.view(Int16Array, this.#decoder.call.music_next(Jukebox.PIECE), 2 * Jukebox.PIECE);
        const buffer = audio.createBuffer(2, Jukebox.PIECE, MUSIC_RATE);
        for (const ear of [0, 1]) {
            const channel = buffer.getChannelData(ear);
            for (let i = 0; i < channel.length; i++)
                channel[i] = levels[2 * i + ear] / 32768;
        }
        return buffer;
    }
}

jukebox = new Jukebox();
