// A lock on a folder tells other tabs that its autosave is in use. The browser drops it however the tab ends.
// Pages on plain http have no locks; there a tab that finds its folder taken makes another.

const locks = new Map(); // from each folder that this tab holds to what releases it
let lockedByOthers = [];

async function findLocks() {
    const found = await navigator.locks?.query().catch(() => {});
    lockedByOthers = found?.held.map(lock => lock.name) ?? [];
}

function page_lock(address) {
    const folder = engine.string(address);
    if (locks.has(folder) || lockedByOthers.includes(folder))
        return false;
    const released = new Promise(release => locks.set(folder, release));
    navigator.locks?.request(folder, { mode: 'shared' }, () => released).catch(() => {});
    return true;
}

function page_unlock(address) {
    locks.get(engine.string(address))?.();
    locks.delete(engine.string(address));
}

// Another tab has recovered or discarded it. The editor sees it gone, and autosaves anew.
function giveUpFolder(folder) {
    for (const path of [...files.keys()].filter(path => path === folder || folderOf(path) === folder)) {
        files.delete(path);
        unstored.delete(path);
    }
    autosave();
}
