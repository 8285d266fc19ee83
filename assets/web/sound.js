// Plays the engine's sounds. Browsers allow sound only once the player has done something.
const MUSIC_RATE = 44100;
let audio, jukebox; // the second is music.js's, which a game without music lacks
let volumes = { music: 50, effects: 100 };
const voices = new Map();

function allowSound() {
    audio ??= new AudioContext({ sampleRate: MUSIC_RATE });
    audio.resume();
}

function page_play_sound(channel, samples, count, rate) {
    if (!audio)
        return;
    const buffer = audio.createBuffer(1, count, rate), scale = volumes.effects / 100 / 32768;
    buffer.getChannelData(0).set(Float32Array.from(engine.view(Int16Array, samples, count), level => level * scale));
    voices.get(channel)?.stop();
    voices.set(channel, new AudioBufferSourceNode(audio, { buffer }));
    voices.get(channel).connect(audio.destination);
    voices.get(channel).start();
}

const page_play_music = (file, size) => jukebox?.play(engine.view(Uint8Array, file, size).slice());
const page_set_volumes = (music, effects) => volumes = { music, effects };
