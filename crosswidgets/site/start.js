// JupyterLite's kernel takes this for Pyodide. It starts Pyodide, with libraries and large files that are
// fetched when Python first imports or opens them, and with a folder for where JupyterLite can give none.

import { loadPyodide as start } from "./pyodide.mjs";

const at = (path) => new URL(path, import.meta.url);
const READ_ONLY = 0o555;

const FINDER = `
import sys

class FirstUse:
    def find_spec(self, name, path=None, target=None):
        if path is None and (problem := install(name)):
            raise OSError(problem)
        if name == "multiprocessing.synchronize":
            raise OSError("Python in a browser has no processes. Leave out the executor, or use JupyterLab.")

    def invalidate_caches(self):
        pass

sys.meta_path.insert(0, FirstUse())
`;

export async function loadPyodide(options) {
  const [pyodide, later] = await Promise.all([start(options), fetch(at("later.json")).then((r) => r.json())]);
  importOnFirstUse(pyodide);
  for (const [path, name] of Object.entries(later.data)) {
    openOnFirstUse(pyodide, `${pyodide._api.sitePackages}/${path}`, at(`data/${name}`));
  }
  await ownFolder(pyodide, later.files);
  const { mount } = pyodide.FS;
  pyodide.FS.mount = (system, ...rest) => {
    if (system.API) mendDrive(pyodide, system);
    return mount(system, ...rest);
  };
  return pyodide;
}

/** A file's bytes, or null. An import or an open cannot wait for a promise, but a worker may block. */
function download(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return null;
  }
  return request.status === 200 ? new Uint8Array(request.response) : null;
}

/** JupyterLite loads what a cell imports. This loads what a module does. */
function importOnFirstUse(pyodide) {
  const packages = Object.values(pyodide.lockfile.packages);
  const install = (module) => {
    const wanted = packages.find((each) => each.imports.includes(module));
    if (!wanted || wanted.name in pyodide.loadedPackages) return "";
    const wheel = download(at(wanted.file_name));
    if (!wheel)
      return `${wanted.name} cannot be fetched from the site. Check the connection, or reload the page.`;
    pyodide.unpackArchive(wheel, "wheel", { extractDir: pyodide._api.sitePackages });
    pyodide.loadedPackages[wanted.name] = "default channel";
    pyodide.pyimport("importlib").invalidate_caches();
    return "";
  };
  pyodide.runPython(FINDER, { globals: pyodide.toPy({ install }), filename: "<frozen site>" });
}

/** Make an empty file that fills itself when it is first opened. */
function openOnFirstUse({ FS, PATH, ERRNO_CODES }, path, url) {
  FS.mkdirTree(PATH.dirname(path));
  const node = FS.create(path, READ_ONLY);
  const usual = node.stream_ops;
  const open = (stream) => {
    const bytes = download(url);
    if (!bytes) {
      FS.closeStream(stream.fd);
      throw new FS.ErrnoError(ERRNO_CODES.ENETDOWN);
    }
    node.stream_ops = stream.stream_ops = usual;
    usual.write(stream, bytes, 0, bytes.length, 0, true);
  };
  node.stream_ops = { ...usual, open };
}

/**
 * JupyterLite's drive never answers a request that fails, and the kernel then waits for ever. So make none
 * about a file that has gone, as when a teacher deletes it, or whose name has a %, which it would decode.
 */
function mendDrive({ FS, ERRNO_CODES }, drive) {
  const { lookupNode } = FS;
  const { mknod, rename } = drive.node_ops;
  const { write, close } = drive.stream_ops;
  const fresh = new Set(); // Each is asked after once, until Python next has nothing to do.
  const known = (parent, name) => {
    let node = FS.nameTable[FS.hashName(parent.id, name)];
    while (node && !(node.parent === parent && node.name === name)) node = node.name_next;
    return node;
  };
  const plain = (name) => {
    if (name.includes("%")) throw new FS.ErrnoError(ERRNO_CODES.EINVAL);
    return name;
  };
  FS.lookupNode = (parent, name) => {
    if (parent.mount.type !== drive) return lookupNode(parent, name);
    const old = known(parent, name);
    if (old && !fresh.has(old) && !drive.API.lookup(drive.realPath(old)).ok) FS.destroyNode(old);
    const node = lookupNode(parent, name);
    if (!fresh.size) setTimeout(() => fresh.clear());
    fresh.add(node);
    return node;
  };
  drive.node_ops.mknod = (parent, name, ...rest) => mknod(parent, plain(name), ...rest);
  drive.node_ops.rename = (node, folder, name) => {
    const replaced = known(folder, name);
    rename(node, folder, plain(name));
    if (replaced) FS.destroyNode(replaced);
  };
  // It writes back every file that could have been written to, and SQLite opens each so even to read it.
  drive.stream_ops.write = (stream, ...rest) => {
    stream.file.changed = true;
    return write.call(drive.stream_ops, stream, ...rest);
  };
  drive.stream_ops.close = (stream) => stream.file?.changed && close.call(drive.stream_ops, stream);
}

/**
 * JupyterLite lends Python its files only over https or on localhost, and then moves there. Elsewhere Python
 * stays in this folder, which has the site's files and keeps whatever is saved in the browser's database.
 */
async function ownFolder(pyodide, files) {
  const { FS, PATH } = pyodide;
  const { IDBFS } = FS.filesystems;
  const site = at("../../");
  const home = `/home/${encodeURIComponent(site.pathname)}`;
  FS.mkdirTree(home);
  const { mount } = FS.mount(IDBFS, { autoPersist: true }, home);
  const { syncfs } = IDBFS;
  let stored;
  // IDBFS would make the database match this folder, and so undo what another notebook has saved since.
  IDBFS.syncfs = (_mount, _populate, done) => {
    const db = IDBFS.dbs[home];
    if (!db || !stored) return done();
    IDBFS.getLocalSet(mount, (_error, local) => {
      const before = stored;
      stored = local.entries;
      IDBFS.reconcile(local, { type: "remote", db, entries: before }, done);
    });
  };
  await new Promise((done) => syncfs(mount, true, done));
  for (const name of files) {
    const path = `${home}/${name}`;
    openOnFirstUse(pyodide, `/site/${name}`, new URL(`files/${encodeURI(name)}`, site));
    FS.mkdirTree(PATH.dirname(path));
    if (!FS.analyzePath(path).exists) FS.symlink(`/site/${name}`, path);
  }
  for (const name of files) FS.chmod(PATH.dirname(`/site/${name}`), READ_ONLY); // A change would not be kept.
  IDBFS.getLocalSet(mount, (_error, local) => {
    stored = local.entries;
  });
  FS.chdir(home);
}
