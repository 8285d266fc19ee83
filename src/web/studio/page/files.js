// The files of platform/browser.c. The editor cannot wait, so all are in memory, and database.js stores what changes.

const HOME = '/In this browser', SETTINGS = '/.settings';

// From a full path to { bytes, date, stamp }. A folder has no bytes. The stamp tells one version from another.
const files = new Map(['/', HOME, SETTINGS].map(path => [path, {}]));

const nameOf = path => path.slice(path.lastIndexOf('/') + 1);
const folderOf = path => path.slice(0, path.lastIndexOf('/')) || '/';
const isSetting = path => path.startsWith(SETTINGS + '/');
const isDesign = path => /\.vr[wo]$/i.test(path);
const random = () => crypto.getRandomValues(new Uint32Array(1))[0];
const newFile = bytes => ({ bytes, date: page_date(), stamp: random() });
const numbered = (path, mark) => path.replace(/(\.[^./]*)?$/, extension => ` (${mark})${extension}`);

// No file deletes it.
function changeFile(path, file) {
    file ? files.set(path, file) : files.delete(path);
    storeSoon(path);
}

function writeFile(path, bytes) {
    changeFile(path, newFile(bytes));
    if (isSetting(path) || !isDesign(path))
        return;
    // An object is saved in order to be taken elsewhere.
    /\.vro$/i.test(path) ? download(nameOf(path), bytes) : justSaved.add(path);
}

const fileAt = address => files.get(engine.string(address));
const bytesAt = (data, size) => engine.view(Uint8Array, data, size).slice();

const fileCalls = {
    page_file_kind: path => !fileAt(path) ? 0 : fileAt(path).bytes ? 1 : 2, // FileKind
    page_file_size: path => fileAt(path).bytes.length,
    page_file_date: path => fileAt(path).date,
    page_file_read: (path, offset, count, out) =>
        engine.view(Uint8Array, out, count).set(fileAt(path).bytes.subarray(offset, offset + count)),
    page_file_write: (path, data, size) => writeFile(engine.string(path), bytesAt(data, size)),
    page_file_delete: path => changeFile(engine.string(path)),
    page_folder_create: folder => changeFile(engine.string(folder), newFile()),
    page_folder_list(address) {
        const folder = engine.string(address);
        const inside = [...files.keys()].filter(path => path !== '/' && folderOf(path) === folder);
        return engine.putText(inside.map(path => nameOf(path) + '\0').join(''));
    },
    page_random: random,
    page_clock: () => performance.now(),
};
