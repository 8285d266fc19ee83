// Plays the engine's sounds. Browsers allow sound only once the player has done something.
let audio;
const voices = new Map();

function allowSound() {
    audio ??= new AudioContext();
    audio.resume();
}

function page_play_sound(channel, samples, count, rate) {
    if (!audio)
        return;
    const buffer = audio.createBuffer(1, count, rate);
    buffer.getChannelData(0).set(Float32Array.from(engine.view(Int16Array, samples, count), level => level / 32768));
    voices.get(channel)?.stop();
    voices.set(channel, new AudioBufferSourceNode(audio, { buffer }));
    voices.get(channel).connect(audio.destination);
    voices.get(channel).start();
}
