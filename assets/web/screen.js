// Shows the engine's picture.

const canvas = document.getElementById('screen');

// The picture is enlarged by whole factors here and the browser smooths the last small step, so that pixels are
// both sharp and even at any size.
const small = document.createElement('canvas');
let image = new ImageData(1, 1);

function resize(element, width, height) {
    if (element.width !== width || element.height !== height)
        Object.assign(element, { width, height });
}

function show(display) {
    const [pixels, width, height] = engine.view(Uint32Array, display, 3);
    if (image.width !== width || image.height !== height)
        image = new ImageData(width, height);
    const from = engine.view(Uint32Array, pixels, width * height), to = new Uint32Array(image.data.buffer);
    for (let i = 0; i < to.length; i++)
        to[i] = from[i] & 0xFF00FF00 | from[i] >> 16 & 0xFF | (from[i] & 0xFF) << 16;

    // The browser rounds the size that it tells, so a little over is taken as exact.
    const multiple = (size, shown) => size * Math.max(1, Math.ceil((shown - 1) * devicePixelRatio / size));
    resize(canvas, multiple(width, canvas.clientWidth), multiple(height, canvas.clientHeight));
    const context = canvas.getContext('2d');
    if (canvas.width === width && canvas.height === height)
        return context.putImageData(image, 0, 0);
    resize(small, width, height);
    small.getContext('2d').putImageData(image, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(small, 0, 0, canvas.width, canvas.height);
}
