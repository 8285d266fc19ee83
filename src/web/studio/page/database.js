// Keeps the files in the browser's IndexedDB, which other tabs share, and which may refuse.

const DOWNLOAD_KEY = 'Ctrl+E';
const otherTabs = new BroadcastChannel('vrstudio');
let database;
const stamps = new Map();    // of the version that this tab believes to be stored
const unstored = new Set();  // the paths that have changed since
const justSaved = new Set(); // of those, the worlds whose designer waits to hear
let storing;                 // a promise, while a store is under way

const outcomeOf = request => new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request[request instanceof IDBTransaction ? 'onabort' : 'onerror'] = () => reject(request.error);
});

function warnOf(error) {
    const cause = error?.name === 'QuotaExceededError' ? 'has no room for' : 'refuses to keep';
    warn(`This browser ${cause} your work. Nothing is autosaved, and Ctrl+S downloads the world.`);
}

function believe(path, file) {
    stamps.set(path, file?.stamp);
    file ? files.set(path, file) : files.delete(path);
}

async function openDatabase() {
    try {
        const request = indexedDB.open('vrstudio');
        request.onupgradeneeded = () => request.result.createObjectStore('files');
        database = await outcomeOf(request);
        const store = database.transaction('files').objectStore('files');
        const [paths, found] = await Promise.all([store.getAllKeys(), store.getAll()].map(outcomeOf));
        paths.forEach((path, i) => believe(path, found[i]));
        database.onclose = () => { // the site's data has been cleared
            stamps.forEach((stamp, path) => unstored.add(path));
            warnOf();
        };
    } catch (error) {
        warnOf(error);
    }
}

// Another tab may have stored a design that this one has not heard of. It is neither deleted nor written over.
async function storeOne(store, path, file, done) {
    const theirs = isDesign(path) && !isSetting(path) && await outcomeOf(store.get(path));
    if (theirs && theirs.stamp !== stamps.get(path)) {
        const aside = numbered(path, 'other tab ' + theirs.stamp.toString(36));
        store.put(theirs, aside);
        done.set(aside, theirs);
    }
    file ? store.put(file, path) : store.delete(path);
}

// Stores all or none, so an autosave is not deleted unless the save that replaces it is kept.
async function storeTogether(paths) {
    const changes = new Map(paths.map(path => [path, files.get(path)])), done = new Map(changes);
    const transaction = database.transaction('files', 'readwrite', { durability: 'strict' });
    const store = transaction.objectStore('files');
    const written = [...changes].map(([path, file]) => storeOne(store, path, file, done).catch(error => {
        transaction.abort();
        throw error;
    }));
    await Promise.all([outcomeOf(transaction), ...written]);
    for (const [path, file] of done) {
        stamps.set(path, file?.stamp);
        if (!changes.has(path))
            files.set(path, file);
        else if (files.get(path) === file)
            unstored.delete(path);
    }
    otherTabs.postMessage({ changes: done });
}

function reportSaves(paths, stored) {
    for (const path of paths.filter(path => files.has(path))) {
        if (!stored)
            download(nameOf(path), files.get(path).bytes);
        notice(stored ? `Saved ${nameOf(path)} in this browser. ${DOWNLOAD_KEY} downloads it`
                      : `Downloaded ${nameOf(path)}, since this browser cannot keep it`);
        navigator.storage?.persist(); // or the browser may clear it when the disk is short of room
    }
}

let storeAgain;

async function storeAll() {
    await null; // the editor's call ends first
    while (storeAgain) {
        storeAgain = false;
        const saved = [...justSaved];
        justSaved.clear();
        try {
            await storeTogether([...unstored]);
            warn('');
            reportSaves(saved, true);
        } catch (error) {
            warnOf(error);
            reportSaves(saved, false);
            // These make room for the next try.
            await storeTogether([...unstored].filter(path => !files.has(path) && !isSetting(path))).catch(() => {});
        }
    }
    storing = undefined;
}

function storeSoon(path) {
    unstored.add(path);
    storeAgain = true;
    storing ??= storeAll();
}

// The worlds and objects, autosaved ones too, of which the only copy is in this page.
const unkeptFiles = () => [...unstored].filter(path => isDesign(path) && files.has(path) &&
                                                       !onComputer.has(files.get(path).bytes));

function hearOfChanges(changes) {
    for (const [path, file] of changes) {
        if (locks.has(folderOf(path)))
            giveUpFolder(folderOf(path));
        else if (!unstored.has(path))
            believe(path, file);
    }
}
