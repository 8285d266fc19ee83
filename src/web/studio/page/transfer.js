// Moves files and the clipboard's text between the page and the computer.

const MOST_FILE_BYTES = 1 << 29;
const picker = document.getElementById('picker');
const onComputer = new WeakSet(); // the bytes that came from there or went there

function download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 600000); // the browser may first ask where to put it
    onComputer.add(bytes);
}

const sameBytes = (a, b) => a?.length === b.length && a.every((byte, i) => byte === b[i]);

// A file never takes the place of another. Worlds and objects stay in the browser; the rest last as long as the page.
async function bringIn(file) {
    if (file.size > MOST_FILE_BYTES)
        throw new Error(`It is larger than the limit of ${MOST_FILE_BYTES >> 20} MB`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const wanted = `${HOME}/${file.name.replace(/[/\0\r\n]/g, '_')}`;
    let path = wanted;
    for (let n = 2; files.has(path) && !sameBytes(files.get(path).bytes, bytes); n++)
        path = numbered(wanted, n);
    onComputer.add(bytes);
    if (!files.has(path))
        isDesign(path) ? changeFile(path, newFile(bytes)) : files.set(path, newFile(bytes));
    act(() => engine.call.studio_drop(engine.putText(path)));
}

async function bringInAll(list) {
    for (const file of [...list])
        await bringIn(file).catch(error => notice(`Cannot read ${file.name}: ${error.message}`));
}

// A page may read the clipboard only as it is pasted. So the Paste of a menu has what was last pasted, or copied in
// any of the studio's tabs.
let clipboard = '';

function copy(text) {
    clipboard = text;
    otherTabs.postMessage({ copied: text });
    document.oncopy = event => {
        event.clipboardData.setData('text/plain', text);
        event.preventDefault();
    };
    document.execCommand('copy'); // navigator.clipboard is missing on plain http
    document.oncopy = null;
}

const transferCalls = {
    page_download: (name, data, size) => download(engine.string(name), bytesAt(data, size)),
    page_pick_file(extensions) {
        Object.assign(picker, { accept: engine.string(extensions).replaceAll(' ', ','), value: '' }).click();
    },
    page_get_clipboard: () => engine.putText(clipboard),
    page_set_clipboard: text => copy(engine.string(text)),
};

function listenToFiles() {
    picker.onchange = () => bringInAll(picker.files);
    addEventListener('dragover', event => event.preventDefault());
    addEventListener('drop', event => {
        event.preventDefault();
        bringInAll(event.dataTransfer.files);
    });
}
