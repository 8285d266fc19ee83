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

const namesOthers = name => /\.(obj|wld)(,|$)/i.test(name);

// Worlds and objects stay in the browser; the rest last as long as the page. A file takes the place of no other, except
// that one which a model names must keep its name, and so replaces an earlier copy.
async function bringIn(file, named) {
    if (file.size > MOST_FILE_BYTES)
        throw new Error(`It is larger than the limit of ${MOST_FILE_BYTES >> 20} MB`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const wanted = `${HOME}/${file.name.replace(/[/\0\r\n]/g, '_')}`;
    let path = wanted;
    if (named && !isDesign(path))
        files.delete(path);
    for (let n = 2; files.has(path) && !sameBytes(files.get(path).bytes, bytes); n++)
        path = numbered(wanted, n);
    onComputer.add(bytes);
    if (!files.has(path))
        isDesign(path) ? changeFile(path, newFile(bytes)) : files.set(path, newFile(bytes));
    if (!named)
        act(() => engine.call.studio_drop(engine.putText(path)));
}

// What comes with an OBJ or a Morfit world is its materials and pictures, which must be there first.
async function bringInAll(list) {
    const models = [...list].filter(file => namesOthers(file.name));
    const others = [...list].filter(file => !models.includes(file));
    for (const file of [...others, ...models])
        await bringIn(file, models.length && others.includes(file)).catch(error => notice(`Cannot read ${file.name}: ${error.message}`));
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
        const accept = engine.string(extensions).replaceAll(' ', ','), multiple = namesOthers(accept);
        Object.assign(picker, { accept: multiple ? '' : accept, multiple, value: '' }).click();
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
