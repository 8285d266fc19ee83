// Unpacks the page's code. Only a made game has this, and it is among the few scripts that are not packed themselves.
'use strict';

// See src/formats/make/page_text.c.
function fromBase116(text) {
    const foreign = /[\0\b-\r\x1a\x1b <\x7f]/g;
    const values = [];
    for (let code = 0, value = 0; code < 128; code++)
        values[code] = String.fromCharCode(code).match(foreign) ? 0 : value++;
    const digits = text.replace(foreign, '');
    const bytes = new Uint8Array(digits.length - Math.ceil(digits.length / 7));
    for (let from = 0, to = 0; from < digits.length; from += 7) {
        let number = 0;
        for (let i = Math.min(from + 7, digits.length) - 1; i >= from; i--)
            number = number * 116 + values[digits.charCodeAt(i)];
        for (let i = 0; i < 6; i++, number = Math.floor(number / 256))
            bytes[to++] = number % 256;
    }
    return bytes;
}

// Undoes src/formats/make/mixing.c, which explains the sums.
function unmix(packed) {
    const chanceOf = new Int32Array(4095), oddsOf = new Int32Array(4096);
    for (let i = 0, odds = 65536; i < 2048; i++, odds += odds >> 8) {
        chanceOf[2047 + i] = 4096 * odds / (odds + 65536);
        chanceOf[2047 - i] = 4096 - chanceOf[2047 + i];
    }
    for (let chance = 0, i = 0; chance < 4096; chance++) {
        while (i < 4094 && chanceOf[i] < chance)
            i++;
        oddsOf[chance] = i - 2047;
    }
    const selections = Int32Array.of(0, 0xFF, 0xFFFF, 0xFFFFFF, 0xFFFFFFFF, 0xFF00FF00);
    const weights = new Int32Array(256 * 6).fill(16000), slots = new Uint16Array(1 << 22).fill(1);
    const chances = new Uint16Array(6 * 2048).fill(1 << 15);
    const places = new Int32Array(6), odds = new Int32Array(6), words = new DataView(packed.buffer);
    const bytes = new Uint8Array(words.getUint32(0));
    let low = 0, high = -1, code = words.getInt32(4), next = 8;
    for (let at = 0, recent = 0; at < bytes.length; recent = recent << 8 | bytes[at++]) {
        for (let i = 0; i < 6; i++)
            places[i] = Math.imul(Math.imul(recent & selections[i], 0x2F0B4A87) + i, 0x9E3779B1) >>> 10;
        let soFar = 1;
        while (soFar < 256) {
            let sum = 0;
            for (let i = 0; i < 6; i++)
                sum += (odds[i] = oddsOf[chances[i * 2048 + slots[places[i] ^ soFar]] >> 4]) * weights[soFar * 6 + i];
            const chance = chanceOf[2047 + Math.max(-2047, Math.min(sum / 65536 | 0, 2047))];
            const middle = low + Math.imul(high - low >>> 12, chance) | 0;
            const bit = +(code >>> 0 <= middle >>> 0);
            if (bit)
                high = middle;
            else
                low = middle + 1 | 0;
            for (; low >>> 24 === high >>> 24; low <<= 8) {
                high = high << 8 | 255;
                code = code << 8 | packed[next++];
            }
            for (let i = 0; i < 6; i++) {
                const place = places[i] ^ soFar, known = i * 2048 + slots[place], past = 2 * slots[place] + bit;
                weights[soFar * 6 + i] += odds[i] * (bit * 4096 - chance) / 2048 | 0;
                chances[known] += (bit * 65535 - chances[known]) / 128 | 0;
                slots[place] = past < 2048 ? past : past & 1023 | 1024;
            }
            soFar += soFar + bit;
        }
        bytes[at] = soFar;
    }
    return bytes;
}

const unpackDense = element => unmix(fromBase116(element.textContent));
